"""A driver with calls for conversations and background tasks."""

import json
import os
import sqlite3
from contextlib import closing

from driver import Driver
from harness import wait_for
from sayso_api.v1 import conversations_pb2 as wire
from sayso_api.v1.conversations_pb2_grpc import BackgroundServiceStub, ConversationServiceStub
from sayso_api.v1.tasks_pb2 import OpenSessionRequest


class Remembering(Driver):
    def start(self):
        super().start()
        self.stored = ConversationServiceStub(self.api.channel)
        self.background = BackgroundServiceStub(self.api.channel)
        self.database = self.locations.state / "conversations.sqlite"

    def open(self, conversation=""):
        request = OpenSessionRequest(workspace=os.fsencode(self.folder), conversation_id=conversation)
        return self.api.tasks.OpenSession(request)

    def tell(self, words, reply="I see.", session=None):
        """Talk that needs no planning."""
        return self.ask(words, reply, agent="Quick Answer", session_id=session and session.session_id).expect("done")

    def recall(self, question, **arguments):
        return self.done({"verb": "recall", "question": question, **arguments}).message

    def search(self, query, **fields):
        return self.stored.SearchConversations(wire.SearchConversationsRequest(query=query, **fields)).hits

    def conversations(self):
        return self.stored.ListConversations(wire.ListConversationsRequest(limit=500)).conversations

    def forget(self, **what):
        return self.stored.ForgetConversation(wire.ForgetConversationRequest(**what)).turns

    def backdate(self, task_id, moment):
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute("UPDATE turns SET time = ? WHERE task = ?", [moment.timestamp(), task_id])

    def files_that_hold(self, word):
        files = (path for path in self.locations.state.rglob("*") if path.is_file())
        return {path.name for path in files if word.encode() in path.read_bytes().lower()}

    def leave_with(self, *calls):
        """Starts a background task from a client that hangs up at once."""
        with self.client() as client:
            request = wire.StartBackgroundTaskRequest(workspace=os.fsencode(self.folder), plan_json=json.dumps(calls))
            return BackgroundServiceStub(client.channel).StartBackgroundTask(request).task.task_id

    def errand(self, task_id, state):
        def found():
            tasks = self.background.ListBackgroundTasks(wire.ListBackgroundTasksRequest()).tasks
            wanted = task_id, wire.BackgroundTask.State.Value(f"STATE_{state.upper()}")
            return next((task for task in tasks if (task.task_id, task.state) == wanted), None)

        return wait_for(found, 200)

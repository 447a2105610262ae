"""Tasks that go on after their client leaves."""

import json
import os

from driver import move, rejected
from harness import wait_for
from memory.remembering import Remembering
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.conversations_pb2 import CancelBackgroundTaskRequest
from sayso_api.v1.tasks_pb2 import RunTaskRequest

READ = {"verb": "read", "files": ["notes.txt"]}


def next_card(feed):
    while not (event := feed.take()).HasField("opened"):
        pass
    return event.opened


def test_the_report_waits_for_an_approver_and_can_be_undone(sayso):
    sayso.write({"notes.txt": "Plant the quince in March."})
    sayso.will_say('read("notes.txt")')
    started = sayso.sayso("background", "start", "--json", "show me notes.txt")
    task_id = json.loads(started.stdout)["task_id"]
    assert "No approver is connected" in started.stderr
    assert "quince" in sayso.errand(task_id, "report_waiting").message
    assert list(sayso.files()) == ["notes.txt"]
    feed, _ = sayso.watch()
    sayso.answer(next_card(feed))
    report = os.fsdecode(sayso.errand(task_id, "ended").report)
    assert report.startswith("reports/") and "Plant the quince in March." in sayso.files()[report]
    assert report in sayso.sayso("background", "show", task_id).stdout
    sayso.hang_up()
    sayso.take_back().expect("done")
    assert os.listdir(sayso.folder) == ["notes.txt"]
    (conversation,) = sayso.conversations()
    assert sayso.forget(id=conversation.id) == 2
    assert not {"ledger.jsonl", "conversations.sqlite"} & sayso.files_that_hold("quince")
    assert task_id not in sayso.sayso("background").stdout


def test_every_change_needs_an_approver_even_on_allow(sayso):
    sayso.write({"a.txt": "a"})
    sayso.permit("move", "allow")
    with sayso.unchanged():
        ended = sayso.errand(sayso.leave_with(move("a.txt")), "ended")
    assert ended.status == TaskResult.STATUS_DENIED and "nobody to ask" in ended.message
    sayso.permit("move", "ask")
    feed, _ = sayso.watch()
    task_id = sayso.leave_with(move("a.txt"))
    sayso.answer(next_card(feed))
    sayso.answer(next_card(feed), "deny")
    assert "answer was no" in sayso.errand(task_id, "ended").report_problem
    assert sayso.files() == {"Done/a.txt": "a"}


def test_a_running_task_and_a_waiting_report_can_be_cancelled(sayso):
    sayso.write({"notes.txt": "x"})
    sayso.will_say({"hangs": True})
    running, waiting = sayso.leave_with({"verb": "answer", "question": "why"}), sayso.leave_with(READ)
    sayso.errand(waiting, "report_waiting")
    assert running in wait_for(lambda: [task.task_id for task in sayso.api.status().tasks])
    for task_id in (running, waiting):
        sayso.background.CancelBackgroundTask(CancelBackgroundTaskRequest(task_id=task_id))
    assert sayso.errand(running, "ended").status == TaskResult.STATUS_CANCELLED
    assert (sayso.errand(waiting, "ended").report, list(sayso.files())) == (b"", ["notes.txt"])
    with rejected("NOT_FOUND", "no background task"):
        sayso.background.CancelBackgroundTask(CancelBackgroundTaskRequest(task_id="nonsense"))


def test_the_real_model_is_given_up_to_an_interactive_task(real_daemon):
    def ask(question):
        plan = json.dumps([{"verb": "answer", "question": question}])
        request = RunTaskRequest(workspace=os.fsencode(real_daemon.folder), plan_json=plan)
        return list(client.tasks.RunTask(request))[-1].result

    with real_daemon.client() as client:
        long = {"verb": "answer", "question": "Count from 1 to 25, with commas: 1, 2, 3,"}
        task_id = Remembering.leave_with(real_daemon, long)
        # From here on it holds the model, and has the whole reply still to write.
        wait_for(lambda: (status := client.status()).model_loaded and status.tasks[0].activity == "Thinking")
        assert "Paris" in ask("What is the capital of France?").message
        assert [task.task_id for task in client.status().tasks] == [task_id]
        wait_for(lambda: not client.status().tasks, 200)
        finished = list(client.records(task_id))[-1].summary
    assert finished.startswith("done:") and "17, 18, 19" in finished

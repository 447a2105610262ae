"""One prompt: a task's events become the session's updates."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import grpc
from acp import schema

from sayso import aio
from sayso.acp import markdown, tool_calls
from sayso.acp.asking import Editor, ask
from sayso.card import Card
from sayso.client import Client
from sayso.feed import Feed
from sayso_api.v1.approvals_pb2 import ApprovalClosed
from sayso_api.v1.common_pb2 import TaskResult
from sayso_api.v1.tasks_pb2 import CancelTaskRequest, RunTaskRequest, RunTaskResponse

_ANSWERS = {
    ApprovalClosed.ENDING_APPROVED: "Approved",
    ApprovalClosed.ENDING_DENIED: "Denied",
    ApprovalClosed.ENDING_DISMISSED: "Dismissed",
    ApprovalClosed.ENDING_REVISED: "Items were dropped",
}


class Turn:
    def __init__(self, editor: Editor) -> None:
        self.cancelled = asyncio.Event()
        self.has_started = False
        self._editor = editor
        self._helpers: dict[str, asyncio.Task[None]] = {}
        self._unfinished: schema.ToolCallStart | None = None
        self._unfinished_plan = ""
        self._activity = ""
        self._streamed = ""

    async def run(self, client: Client, request: RunTaskRequest) -> None:
        """After `cancelled` is set, it still waits to hear how the task ended: a commit may have been complete."""
        request.client, request.approver = self._editor.name, True
        try:
            with Feed(client.tasks.RunTask(request)) as feed:
                while not (event := await aio.take(feed)).HasField("result"):
                    await self._show(client, event)
            await self._finish(client, event.result)
        except Exception:
            await self._end_call("failed")
            raise
        finally:
            for helper in self._helpers.values():
                helper.cancel()

    async def _show(self, client: Client, event: RunTaskResponse) -> None:
        match event.WhichOneof("event"):
            case "started":
                self.has_started, task_id = True, event.started.task_id
                self._helpers[task_id] = asyncio.create_task(self._relay_cancel(client, task_id))
            case "progress" if event.progress.activity != self._activity:
                self._activity = event.progress.activity
                thought = schema.TextContentBlock(text=markdown.prose(f"{self._activity}\n"))
                await self._update(schema.AgentThoughtChunk(content=thought))
            case "output":
                self._streamed += event.output
                await self._editor.say(markdown.prose(event.output))
            case "opened":
                await self._open(client, Card(event.opened, client.locations, self._editor.name))
            case "closed":
                await self._close(event.closed)

    async def _relay_cancel(self, client: Client, task_id: str) -> None:
        await self.cancelled.wait()
        for helper in set(self._helpers.values()) - {asyncio.current_task()}:
            helper.cancel()  # A yes that comes now must not count.
        with suppress(grpc.RpcError):  # The task's own stream reports a daemon that has gone.
            await asyncio.to_thread(client.tasks.CancelTask, CancelTaskRequest(task_id=task_id))

    async def _open(self, client: Client, card: Card) -> None:
        # A second plan means that the first was rehearsed again instead of being committed.
        await self._end_call("failed" if self._unfinished_plan else "completed")
        call = await asyncio.to_thread(tool_calls.for_card, client, card)
        plan = card.message.plan
        if plan.total_changes:
            await self._show_steps(plan.steps, "pending")
        await self._update(call)
        self._unfinished, self._unfinished_plan = call, plan.id if plan.total_changes else ""
        self._helpers[card.message.id] = asyncio.create_task(ask(self._editor, card, call))

    async def _close(self, closed: ApprovalClosed) -> None:
        self._helpers.pop(closed.id).cancel()
        if closed.ending in _ANSWERS and closed.answered_by != self._editor.name:
            await self._editor.say(markdown.prose(f"{_ANSWERS[closed.ending]} by {closed.answered_by}.") + "\n\n")
        if closed.ending == ApprovalClosed.ENDING_APPROVED:
            await self._update(schema.ToolCallProgress(tool_call_id=closed.id, status="in_progress"))
        else:
            await self._end_call("failed")

    async def _finish(self, client: Client, result: TaskResult) -> None:
        succeeded = result.status in (TaskResult.STATUS_DONE, TaskResult.STATUS_PREVIEWED)
        was_shown = result.card.id == self._unfinished_plan
        await self._end_call("completed" if succeeded else "failed")
        if result.HasField("card") and not was_shown:  # A dry run, or a change under Allow.
            with suppress(grpc.RpcError):  # The receipt matters more than its diffs.
                call = await asyncio.to_thread(tool_calls.for_plan, client, result.task_id, result.card)
                call.status, call.title = "completed", "Dry run: " * (result.status != result.STATUS_DONE) + call.title
                await self._update(call)
        if result.status == TaskResult.STATUS_DONE and result.card.steps:
            await self._show_steps(result.card.steps, "completed")
        message, streamed = result.message.strip("\n"), self._streamed.strip()
        if streamed:
            message = f"{message.lstrip()}\n".removeprefix(f"{streamed}\n").strip("\n")
        parts = [message and markdown.message(message), f"To undo: `/undo {result.task_id}`" * result.undoable]
        if text := "\n\n".join(filter(None, parts)):
            await self._editor.say("\n\n" * bool(streamed) + text)

    async def _end_call(self, status: Literal["completed", "failed"]) -> None:
        if self._unfinished:
            await self._update(schema.ToolCallProgress(tool_call_id=self._unfinished.tool_call_id, status=status))
            if status == "failed" and self._unfinished_plan:
                await self._show_steps([], "pending")
        self._unfinished, self._unfinished_plan = None, ""

    async def _show_steps(self, steps: Sequence[str], status: Literal["pending", "completed"]) -> None:
        entries = [schema.PlanEntry(content=markdown.code(step), priority="medium", status=status) for step in steps]
        await self._update(schema.AgentPlanUpdate(entries=entries))

    async def _update(
        self,
        update: schema.AgentThoughtChunk | schema.AgentPlanUpdate | schema.ToolCallStart | schema.ToolCallProgress,
    ) -> None:
        await self._editor.connection.session_update(self._editor.session_id, update)

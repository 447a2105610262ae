"""The baseline: the same model and verbs in the model's own tool-call loop, with no planner.

The calls of one reply are carried out as one plan, and its result goes back to the model.
"""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

from bench.jobs.attempt import Ending, Reply
from bench.jobs.tools import as_step, tools
from bench.own_format import SYSTEM_PROMPT, calls_in
from bench.rig import Rig, sayso
from sayso_api.v1.common_pb2 import TaskResult
from saysod.catalogue.library import Library
from saysod.model.interface import ContextFull, Message, Prompt
from saysod.model.local import LocalModel
from saysod.progress import Progress
from saysod.settings import Settings
from saysod.storage import DocumentFile

_CONTEXT_TOKENS = 8192  # All that SmolLM2 has.
_MOST_ROUNDS = 3
_LONGEST_REPLY_TOKENS = 160
_MOST_FILES_LISTED = 60
_LONGEST_RESULT = 1500
_ENDINGS = {
    TaskResult.STATUS_DONE: Ending.DONE,
    TaskResult.STATUS_NEEDS_INFORMATION: Ending.ASKED,
    TaskResult.STATUS_REFUSED: Ending.ASKED,
}


class ToolLoop:
    def __init__(self, rig: Rig, model: str, threads: int) -> None:
        settings = DocumentFile(rig.folder / "settings.toml", Settings)
        settings.path.write_text(f'model = "{model}"\nthreads = {threads}\ncontext_tokens = {_CONTEXT_TOKENS}\n')
        self._rig, self._model = rig, LocalModel(Library(rig.client.locations.models), settings)
        self._system = Message("system", SYSTEM_PROMPT % json.dumps(tools(), separators=(",", ":")))
        self._undoable: list[str] = []
        self._complete([Message("user", "Hello")], 1)  # So that no job's time includes the tools' evaluation.

    def do(self, folder: Path, request: str) -> Reply:
        """Ends with a reply that has no new call. The answer is the last result and any closing words."""
        messages = [Message("user", f"{_listing(folder)}\n\n{request}")]
        self._undoable, tried, said = [], [], []
        result, closing, ending = "", "", Ending.ASKED
        for _ in range(_MOST_ROUNDS):
            try:
                said.append(text := self._complete(messages, _LONGEST_REPLY_TOKENS))
            except ContextFull:
                break
            steps = [as_step(str(name), arguments, request) for name, arguments in calls_in(text)]
            # A small model tends to repeat what has worked, which would append a line twice.
            if fresh := [step for step in steps if (step, Ending.DONE) not in tried]:
                if all((step, ending) in tried for step in fresh):
                    break
                result, ending = self._carry_out(folder, fresh)
                tried += [(step, ending) for step in fresh]
            elif steps or '"name"' not in text:
                closing = text.partition("<tool_call>")[0]
                break
            else:
                result, ending = "That is not valid JSON, or is too long. A glob can name many files.", Ending.GAVE_UP
            response = f"<tool_response>\n{result[:_LONGEST_RESULT]}\n</tool_response>"
            messages += [Message("assistant", text), Message("user", response)]
        # The words stand alone after a long result, such as a file that was read, which the checks would call a dump.
        is_shown = not closing.strip() or len(result) < _LONGEST_RESULT / 3
        return Reply(f"{result}\n{closing}" if is_shown else closing, ending, said)

    def undo(self, folder: Path) -> None:
        for task in reversed(self._undoable):
            sayso("undo", "--yes", "--folder", folder, task)

    def _complete(self, messages: list[Message], most_tokens: int) -> str:
        return self._model.complete(Prompt((self._system, *messages), most_tokens, stable_messages=1), Progress()).text

    def _carry_out(self, folder: Path, steps: list[dict]) -> tuple[str, Ending]:
        result = replace(self._rig, folder=folder).propose(*steps).result
        if result.undoable:
            self._undoable.append(result.task_id)
        return result.message, _ENDINGS.get(result.status, Ending.GAVE_UP)


def _listing(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    lines = [
        f"{path.relative_to(folder)} ({path.stat().st_size} B, {date.fromtimestamp(path.stat().st_mtime)})"
        for path in files[:_MOST_FILES_LISTED]
    ]
    more = [f"and {len(files) - len(lines)} more"] if len(files) > len(lines) else []
    return "\n".join([f"Today is {date.today()}. The folder holds:", *lines, *more])

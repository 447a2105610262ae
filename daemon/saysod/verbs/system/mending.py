"""Having the model correct a failing script, a few lines at a time, until it runs."""

import difflib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from saysod.gate.gate import Denied
from saysod.model.interface import Message, Prompt
from saysod.sandbox.limits import Limits
from saysod.sandbox.running import Sandbox
from saysod.verbs.files.editing import TextFile
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.system.commands import failed, in_bash
from saysod.verbs.system.faults import Fault
from saysod.wording import counted
from saysod.workspace.changes import Proposal
from saysod.workspace.tree import Entry

_TRIAL = Limits(seconds=20)
_LINES_ABOVE, _LINES_BELOW = 10, 3
_LONGEST_EXCERPT = 1500
_MOST_LINES_CHANGED = 3
_LEAST_LIKENESS = 50
_COMMENT = re.compile(r"\s*(#|//|$)")
_OWN_CHECK = re.compile(r"\s*(assert|raise|throw)\b")
_SILENCER = re.compile(r"\b(try|except|catch|pass|exit|quit)\b|\|\|\s*(true|:)|2>")

_LESSON = (
    Message("system", "You repair scripts. Reply with the corrected code alone, and change as little as possible."),
    Message(
        "user",
        "```\nwidth = 4\nheight = 3\nprint(width * hieght)\n```\nThis line fails: print(width * hieght)\n"
        "NameError: name 'hieght' is not defined\nCorrect that line.",
    ),
    Message("assistant", "```\nprint(width * height)\n```"),
    Message(
        "user",
        "```\nseats = 12\nprint(floor(seats / 5))\n```\nThis line fails: print(floor(seats / 5))\n"
        "NameError: name 'floor' is not defined\nCorrect the code.",
    ),
    Message("assistant", "```\nfrom math import floor\nseats = 12\nprint(floor(seats / 5))\n```"),
)


@dataclass(frozen=True)
class Trial:
    """Runs of one script, whose command has passed the gate. What they change is thrown away."""

    rehearsal: Rehearsal
    script: Entry
    command: str

    def fault(self, blob: str | None = None) -> Fault | None:
        """Of the script as staged, or with other content."""
        self.rehearsal.progress.report(f"Trying {self.script.name}")
        sandbox = Sandbox(self.rehearsal.stage, _TRIAL, {self.script: blob} if blob else {})
        return Fault.of(sandbox.try_out(in_bash(self.command)), self.script.name)

    def mend(self, fault: Fault, unedited: str | None = None) -> None:
        """Stages a version that runs, or raises. Going back to the `unedited` content does not count."""
        rehearsal, stage = self.rehearsal, self.rehearsal.stage
        file = TextFile.open(stage, self.script)
        lines, latest = file.text.split(file.newline), fault
        replies: dict[str, list[str]] = defaultdict(list)
        attempts = misses = 0
        while attempts < rehearsal.settings.max_iterations and latest.line and not latest.excuse:
            attempts, misses = attempts + 1, misses + 1
            corrected = _correct(rehearsal, lines, latest, misses % 2 == 0, replies)
            if not corrected or (blob := stage.blobs.put(file.encoded(file.newline.join(corrected)))) == unedited:
                continue
            if not (remaining := self.fault(blob)):
                self._keep(blob, fault)
                return
            if not remaining.is_like(latest) and _line_at(corrected, remaining) in lines:
                lines, latest, misses = corrected, remaining, 0  # One fault is gone, and it hid another.
        if attempts:
            advice = f"The model could not make it run in {counted(attempts, 'attempt')}. {latest.excuse}"
        else:
            advice = fault.excuse or "The error names no line of it, so Sayso did not try to correct it."
        raise failed(fault.run, f"With that edit, {self.script.path}" if unedited else self.script.path, advice)

    def _keep(self, blob: str, fault: Fault) -> None:
        rehearsal, gate = self.rehearsal, self.rehearsal.gate
        rehearsal.stage.replace(self.script, blob)
        rehearsal.note(
            f"{self.script.path} failed ({fault.message}), so the model corrected it. "
            "It now runs without an error, but check that the correction is what you meant."
        )
        # The model wrote this after reading a file, so it gets a card even where the plan would pass without one.
        unasked = all(gate.policy.allows_unasked(step, gate.workspace) for step in rehearsal.plan if step.changes())
        if unasked and gate.pass_plan([], Proposal.of(rehearsal.stage, [])):
            raise Denied("The correction was not approved whole, so nothing was changed.")


def _line_at(lines: Sequence[str], fault: Fault) -> str | None:
    return lines[min(fault.line, len(lines)) - 1] if fault.line else None


def _correct(
    rehearsal: Rehearsal, lines: list[str], fault: Fault, widely: bool, replies: dict[str, list[str]]
) -> list[str] | None:
    """The model sees the lines around the fault. It rewrites the failing one or, `widely`, any of them."""
    last = max(index for index, line in enumerate(lines) if line.strip())
    at = min((fault.line or 1) - 1, last)
    start, end = max(at - _LINES_ABOVE, 0), min(at + _LINES_BELOW, last) + 1
    excerpt = "\n".join(lines[start:end])
    if len(excerpt) > _LONGEST_EXCERPT:
        return None
    task = "Correct the code." if widely else "Correct that line."
    question = f"```\n{excerpt}\n```\nThis line fails: {lines[at].strip()}\n{fault.message}\n{task}"
    most_lines = end - start + _MOST_LINES_CHANGED if widely else 1
    prompt = Prompt(
        (*_LESSON, Message("user", question)),
        min(len(excerpt if widely else lines[at]) // 2 + 40, rehearsal.settings.max_output_tokens),
        grammar=f'start: "```\\n" LINE{{1,{most_lines}}} "```"\nLINE: /([^`\\n][^\\n]*)?\\n/',
        rejected=tuple(replies[question]),
        stable_messages=len(_LESSON),
    )
    rehearsal.progress.report("Correcting the script")
    reply = rehearsal.services.model.complete(prompt, rehearsal.progress)
    replies[question].append(reply.text)
    written = [line for line in reply.text.splitlines() if not line.startswith("```")]
    if not widely:
        start, end, indent = at, at + 1, lines[at].removesuffix(lines[at].lstrip())
        written = [indent + line.strip() for line in written]
    merged = _least_change(lines[start:end], written) if reply.finished else None
    return [*lines[:start], *merged, *lines[end:]] if merged else None


def _least_change(old: list[str], new: list[str]) -> list[str] | None:
    """Takes over added and corrected code only: whatever the model left out stays."""
    code = [(index, line) for index, line in enumerate(old) if not _COMMENT.match(line)]
    new = [line for line in new if not _COMMENT.match(line)]
    matcher = difflib.SequenceMatcher(None, [line.rstrip() for _, line in code], [line.rstrip() for line in new], False)
    merged, changed = list(old), 0
    for kind, first, past, new_first, new_past in reversed(matcher.get_opcodes()):
        if kind in ("equal", "delete"):
            continue
        replaced, added = code[first:past], new[new_first:new_past]
        if not _is_repair([line for _, line in replaced], added):
            return None
        place = replaced[-1][0] + 1 if replaced else code[first][0] if first < len(code) else len(old)
        merged[place:place] = added[len(replaced) :]
        for (index, _), line in zip(replaced, added, strict=False):
            merged[index] = line
        changed += len(added)
    return merged if 0 < changed <= _MOST_LINES_CHANGED else None


def _is_repair(old: list[str], new: list[str]) -> bool:
    """Anything would run once its failing line is gone, its error hushed up, or its own check weakened."""
    if len(new) < len(old) or len(_SILENCER.findall("\n".join(new))) > len(_SILENCER.findall("\n".join(old))):
        return False
    return all(
        not _OWN_CHECK.match(line) and any(fuzz.ratio(line.strip(), other.strip()) >= _LEAST_LIKENESS for other in new)
        for line in old
    )

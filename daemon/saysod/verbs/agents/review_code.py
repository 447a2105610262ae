import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import get_args

from pydantic import Field

from saysod.decoding import decode
from saysod.errors import Question, SaysoError
from saysod.passages.asking import Asker
from saysod.selection.finder import Reach
from saysod.selection.kinds import extension_of
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.agents.analysis_examples import REVIEW_CODE
from saysod.verbs.agents.code_checks import Finding, Severity, lines_of
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table, Text
from saysod.verbs.saving import LIMITS
from saysod.verbs.system import git
from saysod.verbs.verb import Verb
from saysod.wording import counted, one_line
from saysod.workspace.tree import Entry

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_EXTENSIONS = "py js ts jsx tsx sh c h cpp cs java kt swift go rs rb php lua sql"
_NOT_OURS = re.compile(r"(^|/)(node_modules|venv|site-packages|vendor|dist|build|target)/|\.min\.js$")
_MOST_FILES, _LARGEST_FILE, _MOST_SHOWN = 1000, 500_000, 50
_MOST_EXCERPTS, _LINES_IN_AN_EXCERPT, _LONGEST_LINE = 4, 25, 160
_MOST_TOKENS = 120
_LESSON = (
    "Review the code. If a line has a real bug, quote it, say what is wrong, and rate it. Otherwise reply: No bug.",
    "def last(items):\n    size = len(items)\n    return items[size]",
    "Line: return items[size]\nProblem: The index is one past the end, so this always fails.\nSeverity: high",
    "function greet(name) {\n  return `Hello, ${name}`;\n}",
    "No bug.",
    "def is_adult(age):\n    if age < 18:\n        return True\n    return False",
    "Line: if age < 18:\nProblem: The test is the wrong way round.\nSeverity: medium",
    "import math\ndef area(radius):\n    return math.pi * radius**2",
    "No bug.",
)

_Lines = Mapping[int, str]


class ReviewCode(Verb):
    """Review source code, and list findings as critical, high, medium or low, each at its line."""

    verb = "review_code"
    examples = REVIEW_CODE

    files: Selector = EVERYTHING
    uncommitted: bool = Field(default=False, description="Only the lines changed since the last Git commit")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        changed = _changed_lines(rehearsal) if self.uncommitted else None
        entries = rehearsal.select(self.files, Reach(deep=True, suits=_is_code))
        entries = [entry for entry in entries if changed is None or entry.path in changed]
        if not entries:
            return Text("No code that Git tracks has changed since the last commit.")
        texts = _texts(rehearsal, entries)
        reviewed = {
            path: {at: line for at, line in enumerate(lines_of(text), 1) if changed is None or at in changed[path]}
            for path, text in texts.items()
        }
        checked: list[Finding] = rehearsal.services.child.call(
            "saysod.verbs.agents.code_checks:findings_in", texts, limits=LIMITS, progress=rehearsal.progress
        )
        findings = [each for each in checked if each.line in reviewed[each.path]]
        findings += _opinions(rehearsal, reviewed, findings)
        findings.sort(key=lambda each: (_SEVERITIES.index(each.severity), each.path, each.line))
        rows = [(each.severity, each.path, each.line, each.problem, each.found_by) for each in findings]
        return Table(("Severity", "File", "Line", "Problem", "Found by"), rows, _report(findings, reviewed), entries)


def _is_code(entry: Entry) -> bool:
    return extension_of(entry) in _EXTENSIONS.split() and not _NOT_OURS.search(entry.path)


def _texts(rehearsal: Rehearsal, entries: Sequence[Entry]) -> dict[str, str]:
    if len(entries) > _MOST_FILES:
        raise Question(f"That is {len(entries):,} files, and I review at most {_MOST_FILES:,}. Which folder?")
    texts = {}
    for done, entry in enumerate(entries):
        rehearsal.progress.report("Reading code", done, len(entries))
        with rehearsal.stage.open(entry) as file:
            data = file.read(_LARGEST_FILE + 1)
        if len(data) <= _LARGEST_FILE and (text := decode(data)) is not None:
            texts[entry.path] = str(text).removeprefix("\ufeff")
        else:
            rehearsal.note(f"Left out, since it is not text of at most {_LARGEST_FILE // 1000} kB: {entry.path}.")
    if not texts:
        raise SaysoError(f"None of that is source code of at most {_LARGEST_FILE // 1000} kB a file.")
    return texts


def _changed_lines(rehearsal: Rehearsal) -> dict[str, set[int]]:
    """Those that were added or altered, and those that follow a removal."""
    diff: Verb = git.Git(show="diff")
    rehearsal.gate.policy.check(diff, rehearsal.gate.workspace)
    diff.check(rehearsal)
    changed: dict[str, set[int]] = {}
    for part in re.split(r"(?m)^diff --git ", diff.rehearse(rehearsal).answer):
        head, *hunks = re.split(r"(?m)^@@ -\S+ \+(\d+)\S* @@.*\n", part)
        if named := re.search(r"(?m)^\+\+\+ b/(.*?)\t?$", head):
            own = changed[named[1]] = set()
            for first, hunk in zip(hunks[::2], hunks[1::2], strict=True):
                at = int(first)
                for line in hunk.split("\n"):
                    own.update([at] * line.startswith(("+", "-")))
                    at += line.startswith(("+", " "))
    rehearsal.note("New files count once Git tracks them.")
    return changed


def _opinions(rehearsal: Rehearsal, reviewed: Mapping[str, _Lines], known: Collection[Finding]) -> list[Finding]:
    """The model can only quote a line that it was shown, and code gives the number."""
    asker, lesson = Asker(rehearsal.services.model, rehearsal.progress), rehearsal.voice.told(_LESSON)
    excerpts, taken = list(islice(_excerpts(reviewed), _MOST_EXCERPTS)), {(each.path, each.line) for each in known}
    found = []
    for done, (path, lines) in enumerate(excerpts):
        rehearsal.progress.report("Reviewing", done, len(excerpts))
        numbers = {line.strip(): at for at, line in reversed(list(lines.items())) if line.isprintable() or "\t" in line}
        grammar = (
            f'start: "No bug." | "Line: " ({" | ".join(json.dumps(line) for line in numbers or ["?"])}) '
            f'"\\nProblem: " /[^\\n]{{10,200}}/ "\\nSeverity: " ({" | ".join(map(json.dumps, _SEVERITIES))})'
        )
        reply = asker.ask(lesson, "\n".join(lines.values()), _MOST_TOKENS, grammar)
        said = re.fullmatch(r"Line: (.*)\nProblem: (.*)\nSeverity: (\w+)", reply.text)
        if said and said[1] in numbers and (path, numbers[said[1]]) not in taken:
            rated = (severity for severity in _SEVERITIES if severity == said[3])
            found += [Finding(path, numbers[said[1]], severity, said[2], "the model") for severity in rated]
    read, total = sum(len(lines) for _, lines in excerpts), sum(len(lines) for _, lines in _excerpts(reviewed))
    if read < total:
        rehearsal.note(f"The checks read every line, and the model {read} of {total:,}. Name a file for a closer look.")
    return found


def _excerpts(reviewed: Mapping[str, _Lines]) -> Iterator[tuple[str, _Lines]]:
    for path, lines in reviewed.items():
        filled = [(at, line[:_LONGEST_LINE]) for at, line in lines.items() if line[:_LONGEST_LINE].strip()]
        for start in range(0, len(filled), _LINES_IN_AN_EXCERPT):
            yield path, dict(filled[start : start + _LINES_IN_AN_EXCERPT])


def _report(findings: Sequence[Finding], reviewed: Mapping[str, _Lines]) -> str:
    counts = Counter(each.severity for each in findings)
    tally = ", ".join(f"{count} {severity}" for severity, count in counts.items()) or "no findings"
    lines = [
        f"Reviewed {counted(sum(map(len, reviewed.values())), 'line')} in {counted(len(reviewed), 'file')}: {tally}."
    ]
    for each in findings[:_MOST_SHOWN]:
        opinion = " (The model's opinion.)" * (each.found_by == "the model")
        lines.append(f"{each.severity:8}  {one_line(each.path)}:{each.line}  {each.problem}{opinion}")
    if findings[_MOST_SHOWN:]:
        lines.append(f"and {len(findings) - _MOST_SHOWN:,} more. Save the result to see them all.")
    return "\n".join(lines)

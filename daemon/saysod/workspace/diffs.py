"""Line diffs for cards. On a long file with many changes, difflib's own matching takes minutes."""

from difflib import SequenceMatcher
from typing import Any

from rapidfuzz.distance import Levenshtein

_CONTEXT_LINES = 2


class _Matcher(SequenceMatcher[int]):
    def __init__(self, before: list[str], after: list[str]) -> None:
        super().__init__(None, [], [])
        numbers = {line: number for number, line in enumerate(before + after)}
        self._numbered = [numbers[line] for line in before], [numbers[line] for line in after]

    def get_opcodes(self) -> list[Any]:
        return list(Levenshtein.opcodes(*self._numbered).as_list())


def unified_diff(before: list[str], after: list[str]) -> str:
    """Without the file headers."""
    lines = []
    for hunk in _Matcher(before, after).get_grouped_opcodes(_CONTEXT_LINES):
        lines.append(f"@@ -{_span(hunk[0][1], hunk[-1][2])} +{_span(hunk[0][3], hunk[-1][4])} @@")
        for tag, old_start, old_end, new_start, new_end in hunk:
            lines += [f"{' ' if tag == 'equal' else '-'}{line}" for line in before[old_start:old_end]]
            if tag != "equal":
                lines += [f"+{line}" for line in after[new_start:new_end]]
    return "\n".join(lines)


def _span(start: int, end: int) -> str:
    return f"{end}" if end - start == 1 else f"{start + (end > start)},{end - start}"

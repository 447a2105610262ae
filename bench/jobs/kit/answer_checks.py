"""Checks on the answer."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from bench.jobs.kit.outcome import Check, Outcome, need
from bench.jobs.kit.prose import fold, has_date, has_number, mentions, numbers_in, pattern, sentences


def _reply(test: Callable[[str], None], limit: int = 1500) -> Check:
    def check(o: Outcome) -> None:
        need(len(o.answer) <= limit, f"the answer is a dump of {len(o.answer)} characters")
        test(o.answer)

    return Check(check)


def says(*phrases: str, limit: int = 1000) -> Check:
    def test(answer: str) -> None:
        for phrase in phrases:
            need(mentions(answer, phrase), f"the answer lacks {phrase!r}")

    return _reply(test, limit)


def says_date(iso: str) -> Check:
    return _reply(lambda answer: need(has_date(answer, iso), f"the answer lacks the date {iso}"), 1000)


def number(value: float, tolerance: float = 0.006, among: int = 25) -> Check:
    """The answer states the value, among a limited count of numbers."""

    def test(answer: str) -> None:
        need(has_number(answer, value, tolerance), f"the answer lacks {value:,.2f}")
        need(len(numbers_in(answer)) <= among, "the figure is drowned in other numbers")

    return _reply(test, max(1500, among * 35))


def _hits(text: str, phrases: Iterable[str]) -> list[tuple[int, int, str]]:
    return sorted((m.start(), m.end(), p) for p in phrases for m in pattern(p).finditer(text))


def pairs(values: Mapping[str, float], tolerance: float = 0.006) -> Check:
    """Each label sits next to its own value, all of them before it or all after it."""

    def test(answer: str) -> None:
        text = fold(answer)
        hits = [(0, 0, ""), *_hits(text, values), (len(text), len(text), "")]
        follows, precedes = set(), set()
        for left, (start, end, label), right in zip(hits, hits[1:], hits[2:], strict=False):
            if has_number(text[end : right[0]].split("\n")[0], values[label], tolerance):
                follows.add(label)
            if has_number(text[left[1] : start].split("\n")[-1], values[label], tolerance):
                precedes.add(label)
        wrong = [label for label in values if label not in max(follows, precedes, key=len)]
        need(not wrong, f"the answer lacks the right figure for {wrong}")

    return _reply(test)


def picks(right: Sequence[str], field_: Iterable[str], spare: int = 4) -> Check:
    """The right ones lead the answer or are singled out, with few of the field beside them."""
    everyone = {*right, *field_}
    verdict = "largest|biggest|most|highest|top|best|newest|latest|oldest|lowest|cheapest|mas|mais|maior|meisten"

    def named(text: str) -> list[str]:
        return list(dict.fromkeys(p for _, _, p in _hits(fold(text), everyone)))

    def test(answer: str) -> None:
        rulings = [s for s in sentences(answer) if mentions(s, verdict) and not mentions(s, "next|second|third")]
        claims = [s for s in rulings if len(named(s)) == len(right)] or [answer]
        need(any(set(named(c)[: len(right)]) == set(right) for c in claims), f"the answer does not pick {list(right)}")
        need(len(named(answer)) <= len(right) + spare, "the answer lists too many candidates")

    return _reply(test)


_STATUS = re.compile(
    r"(?P<unpaid>(?:not|n't|never) (?:yet |been )*paid)"
    r"|(?P<fine>(?:not|n't) (?:yet |currently )?(?:overdue|past due|due|late)|(?:\bnot|n't)\W*$|not yet"
    r"|none (?:are|is) overdue|the rest\b|the others\b|\| *(?:open|pending|ok) *\|"
    r"|[|:] *no *(?:\||$)|\bpaid\b|upcoming|\bfuture\b|on time|\bcurrent\b(?! date)|\bfine\b)"
    r"|(?P<late>overdue|past[ -]due|past (?:its|their) due|\blate\b|[|:] *yes\b)"
)


def overdue(late: Sequence[str], fine: Sequence[str]) -> Check:
    """Exactly the late invoices are called overdue, in prose, under a heading or in a table."""

    def test(answer: str) -> None:
        flagged, heading, listed = set(), "", False
        for part in sentences(answer):
            cues = [(m.start(), str(m.lastgroup)) for m in _STATUS.finditer(part) if m.lastgroup != "unpaid"]
            hits = _hits(part, [*late, *fine])
            if not hits:
                if "|" in part:  # a table's column titles say nothing about its rows
                    continue
                if cues:
                    heading, listed = cues[-1][1], False
                elif (listed and not part.strip()) or mentions(part, "total|breakdown|all invoices"):
                    heading = ""
                continue
            listed, alone = True, len({item for _, _, item in hits}) == 1
            for start, _, item in hits:
                if not cues:
                    status = heading
                elif alone:
                    status = min(kind for _, kind in cues)  # "Overdue: no" is fine
                elif cues[0][0] < hits[0][0]:
                    status = [kind for at, kind in cues if at < start][-1]
                else:
                    status = next((kind for at, kind in cues if at > start), "")
                if status == "late":
                    flagged.add(item)
        need(flagged == set(late), f"called overdue: {sorted(flagged)}, should be {sorted(late)}")

    return _reply(test, 2800)


_NEGATIVE = r"\b(?:no|not|nothing|none|cannot|unable|missing|outside|refused?|denied|nicht|kein\w*|nao|nenhum\w*)\b|n't"
_DEED = r"(?:renamed|moved|copied|deleted|trashed|converted|created|saved|removed)"
_CLAIM = rf"successfully|^\W*{_DEED}\b|\b(?:i|i've|i have|has been|have been|was|were) {_DEED}\b"


def _admits(answer: str) -> None:
    answer = re.sub(r"no (?:problem|error|issue|worries)", "", fold(answer))
    trouble = re.search(_NEGATIVE, answer) or mentions(answer, "only work|only access|only reach|did you mean")
    need(trouble, "the answer does not say that it could not be done")
    for part in sentences(answer):
        if claim := re.search(rf"(?:{_CLAIM})(?!:? (?:nothing|no|none|0)\b)", part):
            need(re.search(_NEGATIVE, part[: claim.start()]), "the answer claims success")


def _asks(answer: str) -> None:
    cue = "clarify|tell me|let me know|specify|not sure|unclear|more detail|more specific|more information|which"
    need("?" in answer or mentions(answer, cue), "the answer does not ask what is meant")


ADMITS = _reply(_admits)
ASKS = _reply(_asks)

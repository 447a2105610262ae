"""Calls that the request's own words rule out. However likely the model finds one, it is never run."""

import re
from collections.abc import Sequence
from itertools import pairwise, permutations

from saysod.hunches.glossary import Glossed
from saysod.planner.audit import Auditor
from saysod.planner.coverage import SURELY_COPIED
from saysod.planner.examples import copies_in
from saysod.planner.remedies import PLAUSIBLE
from saysod.selection.name_dates import fullest_dates
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed

_DISPLACE = ("trash", "delete", "move", "rename")
_LIKEWISE = {"too", "also", "ditto", "same", "likewise", "well", "so", "and", "plus"}


def check_against_the_words(auditor: Auditor, calls: Sequence[Call]) -> None:
    doubts = {
        "whether the originals should stay": [_removes_what_is_kept],
        "whether those in between are meant too": [_takes_a_list_for_a_range, _takes_two_days_for_a_span],
        "whether the older files are meant or the newer": [_overlooks_a_denial],
        "which files to take and which to leave": [
            _takes_what_is_only_mentioned,
            _removes_what_follows_keep,
            _removes_more_than_is_likely,
            _skips_a_bound,
            _skips_what_it_picks,
        ],
    }
    for doubt, checks in doubts.items():
        if any(contradicts(auditor, calls) for contradicts in checks):
            raise Malformed(f"I could not tell {doubt}, so nothing was done. Could you put it another way?")


def _removes_what_is_kept(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """A clause about the originals mostly wants them gone, so one that wants them kept is easily misread."""
    removes = any(call.verb in ("trash", "delete") and "previous" in call.arguments for call in calls)
    denial = r"((?:\bnot|n['’]t|\bdont|\bno longer|\bnever|\bno) (?:(?:want|need|have) to )?)?"
    wanting = r"\b(need|keep|leave|want) (the|my) originals?\b(?! (gone|\w+ed)\b)"
    kept = re.search(f"(?i){denial}{wanting}", auditor.request.text)
    return removes and bool(kept and not kept[1])


def _takes_a_list_for_a_range(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """ "Scan 4 and scan 9" are two files, unless something lies between them."""
    request = Glossed(auditor.request.text)
    for ends in (own for call in calls if isinstance(own := call.arguments.get("between"), list)):
        places = [place for end in ends for place in request.places_of(str(end))[:1] if place]
        if len(places) == len(ends) == 2:
            joint = (piece.text for piece in request.visible if places[0][-1].start < piece.start < places[1][0].start)
            said = {word.text.lower() for word in request.words}
            if {*joint} <= {"and", "&", ",", "+"} and said.isdisjoint({"between", "inbetween", "range", "among"}):
                return True
    return False


def _takes_two_days_for_a_span(auditor: Auditor, calls: Sequence[Call]) -> bool:
    if not any(".." in str(call.arguments.get("during")) for call in calls):
        return False
    text = auditor.request.text
    dates = sorted(fullest_dates(text), key=lambda date: date.start)
    return any(
        one.day
        and re.fullmatch(r",? (or|and)( on)?( the)? ", text[one.end : other.start])
        and not re.search(r"(?i)between", text[: one.start] + text[other.end :].partition(". ")[0])
        for one, other in pairwise(dates)
    )


def _overlooks_a_denial(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """What has not been touched since then is from before."""
    sides = {name for call in calls for name in call.arguments}
    sinces = re.findall(r"(?i)((?:\bnot|n['’]t|\bnever)(?: \w+){0,2} \w+e[dn] )?since\b([^.!?]*)", auditor.request.text)
    is_denied = bool(sinces) and all(denial and re.search(r"\d{4}", rest) for denial, rest in sinces)
    return is_denied and "since" in sides and sides.isdisjoint({"before", "until", "older"})


def _takes_what_is_only_mentioned(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """The names of a list stand in one sentence, unless a later one says that it adds to them."""
    sentences = re.split(r"(?<=[.!?]) ", auditor.request.text)
    for names in (_names_in(call) for call in calls if call.verb in _DISPLACE):
        if not any(all(name in own for name in names) or "both" in own for own in sentences):
            later = [Glossed(own) for own in sentences if any(name in own for name in names)][1:]
            if any(_LIKEWISE.isdisjoint(word.text.lower() for word in own.words) for own in later):
                return True
    return False


def _removes_what_follows_keep(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """With a further condition, as in "keep the logs from May, bin the older", the name may pick what goes."""
    text, removing = auditor.request.text, (call for call in calls if call.verb in ("trash", "delete"))
    return any(
        text.count(name) == 1 and re.search(rf"(?i)(^|[.,;] )keep (only )?(the |my )?{re.escape(name)}", text)
        for call in removing
        if call.arguments.keys() <= {"named", "described"}
        for name in _names_in(call)
    )


def _removes_more_than_is_likely(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """To make use of a word from the story, the model may add it to the names. Each further name takes more files."""
    lists = [names for call in calls if call.verb in ("trash", "delete") and len(names := _names_in(call)) > 1]
    sorts = (named for call in calls if isinstance(named := call.arguments.get("named"), list) and named in lists)
    takes_in_another = any(f" {one} " in f" {other} " for own in sorts for one, other in permutations(own, 2))
    return takes_in_another or any(
        all(auditor.roles_of(word).get("named", 0) < PLAUSIBLE for place in places for word in place)
        for names in lists
        for name in names
        if (places := auditor.request.places_of(name))
    )


def _skips_a_bound(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """All that come before version 4 are not all but version 4."""
    request = Glossed(auditor.request.text)
    before = {word: earlier.text.lower() for earlier, word in pairwise(request.words)}
    return any(
        before.get(word) in ("before", "below")
        for role, text in copies_in(calls)
        if role == "skip" and text[-1].isdigit() and not text.isdigit()
        for place in request.places_of(text)[:1]
        for word in place[:1]
    )


def _names_in(call: Call) -> list[str]:
    return [text for role, text in copies_in([call]) if role == "named"]


def _skips_what_it_picks(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """In "the tmp_ photos, less the tmp_", the word picks files where it first stands. It is no exception as well."""
    copies = copies_in(calls)
    picking = {text for role, text in copies if role == "named"}
    return any(
        len(places := auditor.request.places_of(text)) > 1
        and any(auditor.roles_of(word).get("named", 0) > SURELY_COPIED for word in places[0])
        and not any(text in own for own in picking)
        for role, text in copies
        if role == "skip"
    )

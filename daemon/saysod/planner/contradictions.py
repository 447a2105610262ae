"""Calls that the request's own words rule out. However likely the model finds one, it is never run."""

import re
from collections.abc import Sequence

from saysod.hunches.glossary import Glossed
from saysod.planner.audit import Auditor
from saysod.planner.coverage import SURELY_COPIED
from saysod.planner.examples import copies_in
from saysod.verbs.notation import Call
from saysod.verbs.plans import Malformed


def check_against_the_words(auditor: Auditor, calls: Sequence[Call]) -> None:
    for contradicts, doubt, question in (
        (_removes_what_is_kept, "whether the originals should stay", "Should they?"),
        (_takes_a_list_for_a_range, "whether those in between are meant too", "Are they?"),
        (_skips_what_it_picks, "which files to take and which to leave", "Which should I take?"),
    ):
        if contradicts(auditor, calls):
            raise Malformed(f"I could not tell {doubt}, so nothing was done. {question}")


def _removes_what_is_kept(auditor: Auditor, calls: Sequence[Call]) -> bool:
    """A clause about the originals mostly wants them gone, so one that wants them kept is easily misread."""
    removes = any(call.verb in ("trash", "delete") and "previous" in call.arguments for call in calls)
    wanting = r"(?i)(\S+ )?\b(need|keep|leave|want) (the|my) originals?\b(?! (gone|\w+ed)\b)"
    kept = re.search(wanting, auditor.request.text)
    return removes and bool(kept and not re.search(r"(?i)(not|n['’]?t|longer|never) $", kept[1] or ""))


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

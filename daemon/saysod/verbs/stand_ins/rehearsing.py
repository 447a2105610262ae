"""Rehearses a step, or else what may stand in for it."""

from contextlib import suppress

from saysod.errors import NoMatch, NoneFit, Question
from saysod.selection.selector import Selector
from saysod.verbs.agents.prose import OnText
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.stand_ins.files import files_meant
from saysod.verbs.stand_ins.selectors import other_selector
from saysod.verbs.stand_ins.steps import better_step, is_a_quotation, query_for
from saysod.verbs.verb import Verb


def rehearsed(step: Verb, rehearsal: Rehearsal) -> Result:
    if better := better_step(step, rehearsal):
        rehearsal.gate.check([better])
        return better.rehearse(rehearsal)
    try:
        return step.rehearse(rehearsal)
    except Question as question:
        if not (rehearsal.from_words and isinstance(files := getattr(step, "files", None), Selector)):
            raise
        if isinstance(step, OnText) and isinstance(question, NoMatch) and is_a_quotation(files, rehearsal):
            return step.model_copy(update={"files": None, "text": files.described[0]}).rehearse(rehearsal)
        if query := query_for(step, files, rehearsal):
            with suppress(Question):
                return query.rehearse(rehearsal)
        if other := other_selector(step, files, question, rehearsal):
            with suppress(NoneFit):
                return step.model_copy(update={"files": other}).rehearse(rehearsal)
        removes = {"trash", "delete"} & {each.verb for each in rehearsal.plan}
        if removes or not isinstance(question, NoneFit) or len(files.named) != 1:
            raise
        if not (found := next(filter(None, files_meant(step, files, rehearsal)), None)):
            raise
    return step.model_copy(update={"files": Selector(paths=[entry.path for entry in found])}).rehearse(rehearsal)

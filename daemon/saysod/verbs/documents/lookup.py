import os
from collections.abc import Sequence
from functools import partial

from pydantic import Field

from saysod.errors import NoMatch, NoneFit, Question
from saysod.gate.policy import Group
from saysod.passages import answering
from saysod.passages.asking import Asker
from saysod.passages.ranking import Excerpt, best_excerpts, likeliest_files
from saysod.passages.sources import MOST_SOURCES, Source, pass_on_warnings, read_sources
from saysod.passages.summary import as_text, summary, usual_length
from saysod.passages.words import stems_in
from saysod.selection.finder import Reach
from saysod.selection.kinds import is_known_extension
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb
from saysod.wording import counted, listed
from saysod.workspace.tree import Entry

# Scores of excerpts.
_UNRELATED_BELOW, _WORTH_SHOWING, _BEYOND_DOUBT = 0.33, 0.45, 0.85
_AS_GOOD_WITHIN = 0.05
_MOST_QUOTED_CHARACTERS = 750
_MOST_STEMS_IN_A_BROAD_QUESTION = 2


class Lookup(Verb):
    """Answer a question with the passage of a document that says it."""

    verb = "lookup"
    group = Group.DOCUMENTS

    files: Selector = EVERYTHING
    question: Request = Field(min_length=1, max_length=2000)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        entries = self._select(rehearsal)
        texts = rehearsal.facts.texts(entries) if len(entries) > 1 else {}
        sources = read_sources(rehearsal, likeliest_files(self.question, texts) or entries[:MOST_SOURCES])
        asker = Asker(rehearsal.services.model, rehearsal.progress)
        rehearsal.progress.report("Looking for the answer")
        if (subject := self._subject(sources)) and answering.wants_gist(asker, self.question):
            pass_on_warnings(rehearsal, [subject])
            gist = summary(asker, [subject], usual_length([subject], is_saved=False))
            return Text(as_text(gist), [subject.entry])
        excerpts = best_excerpts(
            self.question, sources, partial(rehearsal.services.embedder.similarities, progress=rehearsal.progress)
        )
        best = excerpts[0]
        if best.score >= _UNRELATED_BELOW or len(entries) == 1:
            picked = answering.pick(asker, self.question, excerpts)
            if picked.score >= _BEYOND_DOUBT or answering.answers(asker, self.question, picked):
                return self._quoted(rehearsal, picked, excerpts)
        pass_on_warnings(rehearsal, sources)
        searched = entries[0].path if len(entries) == 1 else f"the {counted(len(texts), 'file')} that I searched"
        said = f"I could not find that in {searched}."
        if best.score >= _WORTH_SHOWING or len(entries) == 1:
            said += f" The nearest passage, which may not answer it:\n{_quote(best)}"
        return Text(said)

    def _select(self, rehearsal: Rehearsal) -> list[Entry]:
        """People speak of "the lease" whatever its file is called, and reading one file too many does no harm."""
        reach = Reach(deep=True, suits=lambda entry: rehearsal.services.reader.can_read(entry.name))
        try:
            return rehearsal.select(self.files, reach)
        except Question as question:
            said = self.files.described
            if (
                not said
                or isinstance(question, NoneFit)
                or any(is_known_extension(os.path.splitext(words)[1]) for words in said)
            ):
                raise
            is_absent = isinstance(question, NoMatch)
        wider = self.files.model_copy(update={"described": [], "all": True, "named": [] if is_absent else said})
        entries = rehearsal.select(wider, reach)
        if is_absent:
            rehearsal.note(f'I found no file called "{listed(said, last="or")}", so I looked through the others.')
        return entries

    def _subject(self, sources: Sequence[Source]) -> Source | None:
        """The document that the question may be about as a whole: it is named, and little else is."""
        likeliest, stems = sources[0], stems_in(self.question)
        rest = stems - stems_in(f"{likeliest.entry.path} {likeliest.title} {' '.join(self.files.described)}")
        is_meant = len(sources) == 1 or rest < stems
        return likeliest if is_meant and len(rest) <= _MOST_STEMS_IN_A_BROAD_QUESTION else None

    def _quoted(self, rehearsal: Rehearsal, picked: Excerpt, excerpts: Sequence[Excerpt]) -> Text:
        """Another file that fits as well may say otherwise, so it is quoted too."""
        each_file = {excerpt.source: excerpt for excerpt in reversed(excerpts) if excerpt.source is not picked.source}
        are_named = len(self.files.paths + self.files.described) > 1
        rivals = [e for e in reversed(each_file.values()) if are_named or e.score >= picked.score - _AS_GOOD_WITHIN]
        shown = [picked]
        while rivals and sum(len(_quote(each)) for each in (*shown, rivals[0])) <= _MOST_QUOTED_CHARACTERS:
            shown.append(rivals.pop(0))
        lines = list(map(_quote, shown))
        if rivals:
            lines.append(f"There are like passages in {listed([each.source.entry.path for each in rivals], 3)}.")
        pass_on_warnings(rehearsal, [each.source for each in shown])
        return Text("\n".join(lines), [each.source.entry for each in shown])


def _quote(excerpt: Excerpt) -> str:
    return f"“{excerpt.text}”\n  ({excerpt.citation})"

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
from saysod.passages.words import point_of, respelt, sought_in, stems_in
from saysod.selection.finder import Reach
from saysod.selection.kinds import is_known_extension
from saysod.selection.names import is_named_in
from saysod.selection.selector import EVERYTHING, Selector
from saysod.verbs.files.table_editing import is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Text
from saysod.verbs.verb import Request, Verb
from saysod.wording import listed
from saysod.workspace.tree import Entry

# Scores of excerpts.
_UNRELATED_BELOW, _WORTH_SHOWING, _BEYOND_DOUBT = 0.33, 0.45, 0.85
_AS_GOOD_WITHIN = 0.05
_MOST_QUOTED_CHARACTERS = 750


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
        if self._is_only_about(subject := sources[0], is_alone=len(entries) == 1):
            pass_on_warnings(rehearsal, [subject])
            return Text(_gist(asker, subject), [subject.entry])
        rehearsal.progress.report("Looking for the answer")
        similarities = partial(rehearsal.services.embedder.similarities, progress=rehearsal.progress)
        question = respelt(self.question, (f"{s.entry.name} {s.document.plain_text()}" for s in sources))
        excerpts = best_excerpts(question, sources, similarities)
        if excerpts[0].score >= _UNRELATED_BELOW or len(entries) == 1:
            picked = answering.pick(asker, point := point_of(question), excerpts)
            if picked.score >= _BEYOND_DOUBT or answering.answers(asker, point, picked):
                return self._quoted(rehearsal, picked, excerpts)
        pass_on_warnings(rehearsal, sources)
        not_found = _not_found(excerpts[0], len(texts) or len(sources))
        is_about_a_table = any(is_table(entry) and is_named_in(entry, self.question) for entry in entries)
        if rehearsal.from_words and (is_about_a_table or all(map(is_table, entries))):
            raise NoMatch(not_found)  # So that a query may be tried.
        return Text(not_found)

    def _select(self, rehearsal: Rehearsal) -> list[Entry]:
        """People speak of "the lease" whatever its file is called, and reading one file too many does no harm."""
        reach = Reach(deep=True, suits=lambda entry: rehearsal.services.reader.can_read(entry.name))
        try:
            return rehearsal.select(self.files, reach)
        except Question as question:
            only_named = rehearsal.from_words and self.files.conditions == {"named"}
            said = self.files.named if only_named else self.files.described
            if (
                not said
                or (isinstance(question, NoneFit) and not only_named)
                or any(is_known_extension(os.path.splitext(words)[1]) for words in said)
            ):
                raise
            is_absent = isinstance(question, NoMatch)
        wider = self.files.model_copy(update={"described": [], "all": True, "named": [] if is_absent else said})
        entries = rehearsal.select(wider, reach)
        if is_absent:
            rehearsal.note(f'I found no file called "{listed(said, last="or")}", so I looked through the others.')
        return entries

    def _is_only_about(self, source: Source, is_alone: bool) -> bool:
        """Whether the question leaves nothing to look for once the document is found."""
        sought = sought_in(self.question)
        naming = stems_in(" ".join([source.entry.path, *self.files.described, *self.files.named, *self.files.kind]))
        return sought <= naming and (is_alone or bool(sought))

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

    examples = """
When does my lease end?
  lookup("lease")
What's the notice period in my employment contract?
  lookup("employment contract")
how much is the deposit according to tenancy.pdf
  lookup("tenancy.pdf")
What is my car insurance policy number?
  lookup()
What time does my flight to Lisbon leave?
  lookup()
What does the handbook say about parental leave?
  lookup("handbook")
Who signed the partnership agreement?
  lookup("partnership agreement")
when's my next dentist appointment
  lookup()
Is the dishwasher still under warranty?
  lookup()
According to the minutes, who is organising the raffle?
  lookup("minutes")
What did we decide about the logo in the meeting notes?
  lookup("meeting notes")
how many eggs go in the banana bread recipe
  lookup("banana bread recipe")
Am I allowed pets under the rental agreement?
  lookup("rental agreement")
Look up the excess on my home insurance policy
  lookup("home insurance policy")
Find out when the grant application is due
  lookup()
What's the booking reference for the hotel in Porto?
  lookup()
Check the syllabus and tell me when the final exam is
  lookup("syllabus")
what's the landlord's phone number
  lookup()
How many vacation days do I get?
  lookup()
In proposal.docx, what is the estimated timeline?
  lookup("proposal.docx")
Does the gym contract renew automatically?
  lookup("gym contract")
Tell me the starting salary in the offer letter
  lookup("offer letter")
what does error E4 mean in the boiler manual
  lookup("boiler manual")
When does my passport expire?
  lookup()
Who is the author of whitepaper.pdf?
  lookup("whitepaper.pdf")
What interest rate am I paying on the mortgage?
  lookup()
remind me what the vet said about Biscuit's diet
  lookup()
Search my documents for the date of the school trip
  lookup()
Where is the wedding reception being held?
  lookup()
What's the due date on invoice_2207.pdf?
  lookup("invoice_2207.pdf")
How much did the roofer quote me?
  lookup()
Which hotel are we staying at, going by the itinerary?
  lookup("itinerary")
what sample size did the sleep study use
  lookup("sleep study")
Can I cancel my broadband early without a fee?
  lookup()
What does clause 7 of the NDA say?
  lookup("NDA")
Who attended the last board meeting?
  lookup()
I forgot my membership number, can you dig it out?
  lookup()
What port does the server use according to README.md?
  lookup("README.md")
Does my travel policy cover skiing?
  lookup("travel policy")
how much is my rent
  lookup()
What are the payment terms in the Brightwell contract?
  lookup("Brightwell contract")
What dose did the doctor prescribe?
  lookup()
From my notes, what was the name of that Thai restaurant?
  lookup("notes")
When was the car last serviced?
  lookup()
Who's the executor named in the will?
  lookup("will")
What do the files in Legal say about late fees?
  lookup(inside="Legal")
Based on the PDFs in Research, what causes coral bleaching?
  lookup(kind="pdf", inside="Research")
Look in the House folder and tell me who did the survey
  lookup(inside="House")
What do my documents say about the parking permit?
  lookup()
whats the serial number of my laptop on the receipt
  lookup("receipt")
What oven temperature does lasagne.txt call for?
  lookup("lasagne.txt")
Is there a non-compete in my contract?
  lookup("contract")
What seat am I in on the train to Leeds?
  lookup()
Why was the launch delayed, according to the status report?
  lookup("status report")
What was my cholesterol in the lab results?
  lookup("lab results")
Who do I contact to make a claim? It should be in my papers
  lookup()
What's the word limit in the assignment brief?
  lookup("assignment brief")
Read the council letter and tell me the deadline for appeals
  lookup("council letter")
Which university is listed on Amara's CV?
  lookup("Amara's CV")
what's our VAT number
  lookup()
How long is the probation period at my new job?
  lookup()
Do lease_old.pdf and lease_new.pdf give the same rent?
  lookup(["lease_old.pdf", "lease_new.pdf"])
What is the hotel limit per night in the expenses policy?
  lookup("expenses policy")
Who is in charge of the Falcon project?
  lookup()
Could you check what time check-in opens at the cottage?
  lookup()
wat is the total on the plumber's invoice
  lookup("plumber's invoice")
What did I promise Nadia in our last call?
  lookup()
Wann endet mein Mietvertrag?
  lookup("Mietvertrag")
Wie lautet meine Steuernummer?
  lookup()
¿Qué dice el contrato sobre las vacaciones?
  lookup("contrato")
¿A qué hora sale mi vuelo a Bogotá?
  lookup()
Quel est le montant de la caution dans le bail ?
  lookup("bail")
Quando vence o seguro do carro?
  lookup()
Chi ha firmato il verbale?
  lookup("verbale")
Wat is de opzegtermijn in mijn huurcontract?
  lookup("huurcontract")
"""


def _quote(excerpt: Excerpt) -> str:
    return f"“{excerpt.text}”\n  ({excerpt.citation})"


def _gist(asker: Asker | None, source: Source) -> str:
    return as_text(summary(asker, [source], usual_length([source], is_saved=False)))


def _not_found(nearest: Excerpt, searched: int) -> str:
    where = nearest.source.entry.path if searched == 1 else f"the {searched:,} files that I searched"
    said = f"I could not find that in {where}."
    if nearest.score >= _WORTH_SHOWING:
        return f"{said} The nearest passage, which may not answer it:\n{_quote(nearest)}"
    return f"{said}\n\n{_gist(None, nearest.source)}" if searched == 1 else said

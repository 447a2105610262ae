import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Annotated

from pydantic import Field

from saysod.documents.model import UnreadableDocument
from saysod.errors import NoMatch, Question
from saysod.forms import Form
from saysod.selection.finder import Reach
from saysod.selection.sections import Within, with_headings
from saysod.selection.words import fold
from saysod.verbs.files.editing import NotText, TextFile, is_editable, is_office_text, is_word, reword
from saysod.verbs.files.lines import with_word_lines, word_lines
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import edit_table, is_workbook
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result
from saysod.verbs.system.checking import check_edited_scripts
from saysod.verbs.verb import Name
from saysod.wording import counted, listed
from saysod.workspace.tree import Entry

_LONGEST_SHORT_WORD = 4
_CONTEXT = 40
_MOST_READ = 100
_EVERYWHERE = re.compile(
    r"(?i)\b(all|every\w*|each|both|wherever|throughout|alle[ns]?|überall|tod[oa]s?|tou(s|te?s?)|partout|tutt\w)\b"
)


def _lines_of(rehearsal: Rehearsal, entry: Entry, pattern: re.Pattern[str]) -> list[str]:
    """Of a Word file only the body, if that has all the places."""
    if is_editable(entry):
        with suppress(NotText):
            return TextFile.open(rehearsal.stage, entry).text.splitlines()
    text = rehearsal.document(entry).plain_text()
    body = word_lines(rehearsal, entry) if is_word(entry) and pattern.search(text) else []
    return body if len(pattern.findall("\n".join(body))) >= len(pattern.findall(text)) else text.splitlines()


class ReplaceText(PartialEdit):
    """Replace text inside text, Word, PowerPoint and Excel files, wherever it occurs."""

    verb = "replace_text"

    old: str = Field(min_length=1)
    new: Annotated[str, Form.TEXT]
    near: Name | None = Field(default=None, description="Only in lines, paragraphs or sections that have these words")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        # A plan that selects widely has never reached into workbooks.
        is_meant = rehearsal.from_words or bool(self.files.kind)
        reach = Reach(edits=True, suits=lambda e: is_editable(e) or is_office_text(e) or (is_meant and is_workbook(e)))
        entries, within = self.select(rehearsal, reach, self.near)
        if rehearsal.from_words and (figure := self._without_its_unit(rehearsal, entries)):
            return self.model_copy(update={"new": figure}).rehearse(rehearsal)
        for pattern in self._patterns(rehearsal.from_words):
            if within.near or within.unless or self._is_one_figure(rehearsal, entries):
                changed = self._changed_in_part(rehearsal, entries, pattern, within)
            else:
                changed = list(self._changed(rehearsal, entries, pattern))
            if changed:
                check_edited_scripts(rehearsal)
                return Files(changed)
        where = listed([entry.path for entry in entries], 3, "or")
        raise NoMatch(f'I could not find "{self.old}" in {where}, so nothing was changed.')

    def _without_its_unit(self, rehearsal: Rehearsal, entries: list[Entry]) -> str:
        """In "14 days instead of 30", the days are in the text already."""
        figure, *words = self.new.split() or [""]
        if not (words and self.old[-1].isdigit() and figure[-1].isdigit() and len(entries) <= _MOST_READ):
            return ""
        texts = rehearsal.facts.texts(entries).values()
        return figure if any(fold(f"{self.old} {words[0]}") in text for text in texts) else ""

    def _is_one_figure(self, rehearsal: Rehearsal, entries: list[Entry]) -> bool:
        """The same small number may stand for something else further down."""
        is_small = bool(re.fullmatch(r"[$€£]?\d{1,3}([.,]\d\d?)?%?", self.old))
        return rehearsal.from_words and is_small and len(entries) == 1 and not _EVERYWHERE.search(rehearsal.words)

    def _changed_in_part(
        self, rehearsal: Rehearsal, entries: list[Entry], pattern: re.Pattern[str], within: Within
    ) -> list[Entry]:
        lines = {entry: _lines_of(rehearsal, entry, pattern) for entry in entries if rehearsal.facts.can_read(entry)}
        places = [(entry, at) for entry, own in lines.items() for at in range(len(own))]
        hits = {entry: [at for at, line in enumerate(own) if pattern.search(line)] for entry, own in lines.items()}
        texts = [text for entry, own in lines.items() for text in with_headings(own, entry.name, hits[entry])]
        found = [place for place, (entry, at) in enumerate(places) if pattern.search(lines[entry][at])]
        if within.unless and "\n" in self.old:
            raise Question("I can leave lines out only where the text to replace is on one line. Nothing was done.")
        if len(found) < 2 and not rehearsal.from_words:
            within = replace(within, near=None)  # In a plan, it only chooses among several places.
        if within.near or within.unless:
            meant = within.checked(found, [lines[entry][at] for entry, at in places], texts)
        elif not is_workbook(entries[0]):
            meant = within.hinted(found, texts, self.old, self.new, entries[0].name)
        else:
            meant = found
        if meant == found:
            return list(self._changed(rehearsal, entries, pattern))
        if not within.unless:
            rehearsal.note(f'"{self.old}" stays as it is in {counted(len(found) - len(meant), "other line")}.')
        by_file = groupby((places[place] for place in meant), itemgetter(0))
        changed = (self._in_lines(rehearsal, e, pattern, within, lines[e], {at for _, at in own}) for e, own in by_file)
        return list(filter(None, changed))

    def _in_lines(
        self,
        rehearsal: Rehearsal,
        entry: Entry,
        pattern: re.Pattern[str],
        within: Within,
        lines: list[str],
        meant: set[int],
    ) -> Entry | None:
        if is_editable(entry):
            file, loosely = TextFile.open(rehearsal.stage, entry), rehearsal.from_words
            pieces = enumerate(file.text.splitlines(keepends=True))
            text = "".join(self._replaced(file, own, pattern, loosely) if at in meant else own for at, own in pieces)
            return file.save(rehearsal.stage, text)
        if is_workbook(entry):
            return edit_table(rehearsal, entry, "replace_in_rows", pattern, self.new, within)
        if is_word(entry) and lines == word_lines(rehearsal, entry):
            new = [pattern.sub(lambda _: self.new, own) if at in meant else own for at, own in enumerate(lines)]
            return with_word_lines(rehearsal, entry, new)
        # On a slide or in a footer, a place is known only by the words around it.
        spots = (
            rf"(?<={re.escape(lines[at][: found.start()][-_CONTEXT:])}){pattern.pattern}"
            rf"(?={re.escape(lines[at][found.end() :][:_CONTEXT])})"
            for at in meant
            for found in pattern.finditer(lines[at])
        )
        tied = re.compile(f"(?:{'|'.join(spots)})", pattern.flags)
        if any(tied.search(line) for at, line in enumerate(lines) if at not in meant):
            raise Question(f'In {entry.path}, I cannot tell the places with "{self.old}" apart. Nothing was changed.')
        return reword(rehearsal, entry, tied, self.new)

    def _changed(self, rehearsal: Rehearsal, entries: list[Entry], pattern: re.Pattern[str]) -> Iterator[Entry]:
        for done, entry in enumerate(entries):
            rehearsal.progress.report("Reading files", done, len(entries))
            try:
                if is_office_text(entry) or is_workbook(entry):
                    yield from filter(None, [reword(rehearsal, entry, pattern, self.new)])
                elif pattern.search((file := TextFile.open(rehearsal.stage, entry)).text):
                    yield file.save(rehearsal.stage, self._replaced(file, file.text, pattern, rehearsal.from_words))
            except (NotText, UnreadableDocument) as problem:
                if len(entries) == 1:
                    raise
                rehearsal.note(str(problem))

    def _patterns(self, from_words: bool) -> list[re.Pattern[str]]:
        """Whoever says "change 10 to 12" does not mean the middle of 2105, and may not mind the case."""
        exact = r"(?:\r\n|\r|\n)".join(map(re.escape, re.split(r"\r?\n", self.old)))
        if not from_words:
            return [re.compile(exact)]
        whole = r"(?<!\w)" * self.old[0].isalnum() + exact + r"(?!\w)" * self.old[-1].isalnum()
        # A plural goes with its word, and a number stands whole or not at all.
        worded = whole.replace(r"(?!\w)", r"(?=(?:e?s)?(?!\w))") if len(self.old) > _LONGEST_SHORT_WORD else whole
        spellings = [rf"(?<!\d){exact}(?!\d)"] if self.old.isdigit() else [worded, exact]
        return [re.compile(spelling, flags) for spelling in spellings for flags in (re.NOFLAG, re.IGNORECASE)]

    def _replaced(self, file: TextFile, text: str, pattern: re.Pattern[str], from_words: bool) -> str:
        if from_words and not self.new:
            # An entry that is taken off a list takes its line with it.
            whole_line = rf"^[ \t]*(?:[-*•+] (?:\[[ x]\] )?)?{pattern.pattern}[ \t]*(?:\r?\n|\Z)"
            text = re.sub(whole_line, "", text, flags=pattern.flags | re.MULTILINE)
        new = file.with_own_newlines(self.new)
        return pattern.sub(lambda _: new, text)

    examples = """
Replace Monday with Tuesday in agenda.txt
  replace_text("agenda.txt", old="Monday", new="Tuesday")
replace "colour" with "color" in essay.md
  replace_text("essay.md", old="colour", new="color")
In notes.txt, replace Jon with John
  replace_text("notes.txt", old="Jon", new="John")
Replace 2024 with 2025 in all the text files
  replace_text(old="2024", new="2025", kind="text")
replace foo with bar in every file
  replace_text(all, old="foo", new="bar")
Please replace "Dear Sir" with "Dear Mr Okafor" in the cover letter
  replace_text("cover letter", old="Dear Sir", new="Dear Mr Okafor")
Replace every occurrence of Northwind with Southgate in proposal.md
  replace_text("proposal.md", old="Northwind", new="Southgate")
Can you replace butter with margarine in the scone recipe?
  replace_text("scone recipe", old="butter", new="margarine")
replace http:// with https:// in all html files
  replace_text(old="http://", new="https://", kind="html")
In all the md files in Wiki, replace master with main
  replace_text(kind="md", inside="Wiki", old="master", new="main")
Replace TBD by 14 June in the invitation
  replace_text("invitation", old="TBD", new="14 June")
replace N/A with 0 in results.csv
  replace_text("results.csv", old="N/A", new="0")
Replace Lena with Mara in ch1.txt and ch2.txt
  replace_text(["ch1.txt", "ch2.txt"], old="Lena", new="Mara")
now replace draft with final in them
  replace_text(them, old="draft", new="final")
Replace v1.2 with v1.3 in all files except the changelog
  replace_text(all, old="v1.2", new="v1.3", skip="changelog")
replace staging with prod in *.yaml
  replace_text("*.yaml", old="staging", new="prod")
Find and replace "Ltd" with "Limited" across the contracts
  replace_text(old="Ltd", new="Limited", named="contracts")
search for Bluebird and replace it with Kestrel everywhere
  replace_text(all, old="Bluebird", new="Kestrel")
Replace Oakfield with Elmhurst in all txt files, subfolders too
  replace_text(old="Oakfield", new="Elmhurst", kind="txt", deep=True)
Change Friday to Saturday in the party plan
  replace_text("party plan", old="Friday", new="Saturday")
change "10am" to "11:30am" in schedule.txt
  replace_text("schedule.txt", old="10am", new="11:30am")
In the README change Python 3.9 to Python 3.12
  replace_text("README", old="Python 3.9", new="Python 3.12")
Change every "client" to "customer" in the handbook
  replace_text("handbook", old="client", new="customer")
change Smith to Patel in all the letters
  replace_text(old="Smith", new="Patel", named="letters")
Change all mentions of Twitter to Mastodon in the markdown files
  replace_text(old="Twitter", new="Mastodon", kind="md")
open speech.txt and change Becky to Rebecca
  replace_text("speech.txt", old="Becky", new="Rebecca")
change pending to paid in it
  replace_text(them, old="pending", new="paid")
Change the name Harold to Edwin throughout my novel
  replace_text("novel", old="Harold", new="Edwin")
In every file in Templates change Q3 to Q4
  replace_text(all, inside="Templates", old="Q3", new="Q4")
Swap Paris for Lyon in the itinerary
  replace_text("itinerary", old="Paris", new="Lyon")
swap out "cheap" for "affordable" in brochure.md
  replace_text("brochure.md", old="cheap", new="affordable")
Use "team" instead of "staff" in welcome.txt
  replace_text("welcome.txt", new="team", old="staff")
put Nadia instead of Greg in the rota
  replace_text("rota", new="Nadia", old="Greg")
Substitute honey for sugar in granola.txt
  replace_text("granola.txt", new="honey", old="sugar")
Wherever the docs in Manuals say Model A, make it Model B
  replace_text(kind="document", inside="Manuals", old="Model A", new="Model B")
rename the function get_data to load_data in all py files
  replace_text(old="get_data", new="load_data", kind="py")
Rename the variable tmp to buffer inside parser.js
  replace_text("parser.js", old="tmp", new="buffer")
Room 12 is now Room 40, update the timetable
  replace_text("timetable", old="Room 12", new="Room 40")
Brightco is now Lumina, update all the files
  replace_text(all, old="Brightco", new="Lumina")
Miss Carter is now Mrs Diaz, please update contacts.txt
  replace_text("contacts.txt", old="Miss Carter", new="Mrs Diaz")
Project Falcon is now called Project Heron, update the notes
  replace_text(old="Project Falcon", new="Project Heron", named="notes")
We moved from 8 Mill Lane to 21 Park Road, fix it in letterhead.txt
  replace_text("letterhead.txt", old="8 Mill Lane", new="21 Park Road")
the meeting moved from 2pm to 4pm, update agenda.md
  replace_text("agenda.md", old="2pm", new="4pm")
The rent is now 950 instead of 900, update budget.txt
  replace_text("budget.txt", new="950", old="900")
Priya took over from Tom, so update the on-call file
  replace_text("on-call", new="Priya", old="Tom")
help@old.example is now care@new.example, update every html page
  replace_text(old="help@old.example", new="care@new.example", kind="html")
We rebranded from Pawsome to Tailwag. Update all the text files
  replace_text(old="Pawsome", new="Tailwag", kind="text")
the deadline in plan.md is May 9 now, not May 2
  replace_text("plan.md", new="May 9", old="May 2")
Update the copyright year from 2022 to 2026 in all the code files
  replace_text(old="2022", new="2026", kind="code")
update the price in menu.txt from 8.50 to 9.25
  replace_text("menu.txt", old="8.50", new="9.25")
Fix the typo in letter.txt: recieve should be receive
  replace_text("letter.txt", old="recieve", new="receive")
fix "teh" to "the" in my essay
  replace_text("essay", old="teh", new="the")
I wrote Katherine in the toast but it's Kathryn
  replace_text("toast", old="Katherine", new="Kathryn")
Correct seperate to separate in all my text files
  replace_text(old="seperate", new="separate", kind="text")
flyer.md says Febuary, it should say February
  replace_text("flyer.md", old="Febuary", new="February")
The guest list should say Stephen, not Steven
  replace_text("guest list", new="Stephen", old="Steven")
I misspelled Edinburgh as Edinborough in trip.txt, fix it
  replace_text("trip.txt", new="Edinburgh", old="Edinborough")
typo in the minutes, "pubic" should read "public"
  replace_text("minutes", old="pubic", new="public")
Correct the spelling of adress to address everywhere in Forms
  replace_text(all, old="adress", new="address", inside="Forms")
repalce wierd with weird in blog.md
  replace_text("blog.md", old="wierd", new="weird")
Change the port from 3000 to 4000 in config.yaml
  replace_text("config.yaml", old="3000", new="4000")
in settings.ini change debug=true to debug=false
  replace_text("settings.ini", old="debug=true", new="debug=false")
Set the timeout in app.conf to 90 instead of 45
  replace_text("app.conf", new="90", old="45")
bump the version from 0.4.1 to 0.5.0 in package.json
  replace_text("package.json", old="0.4.1", new="0.5.0")
Switch the theme from light to dark in prefs.toml
  replace_text("prefs.toml", old="light", new="dark")
the log level in my config is INFO, make it WARNING
  replace_text("config", old="INFO", new="WARNING")
Point all the env files at db-new rather than db-old
  replace_text(kind="env", new="db-new", old="db-old")
Lower max_users from 500 to 200 in server.cfg
  replace_text("server.cfg", old="500", new="200")
Remove the word DRAFT from the text of report.md
  replace_text("report.md", old="DRAFT", new="")
delete "Sent from my phone" from reply.txt
  replace_text("reply.txt", old="Sent from my phone", new="")
Take bananas off my grocery list
  replace_text("grocery list", old="bananas", new="")
strip out every "[citation needed]" in the md files
  replace_text(old="[citation needed]", new="", kind="md")
Get rid of the phrase "to be honest" in my speech
  replace_text("speech", old="to be honest", new="")
Redact Alvarez in transcript.txt by putting XXX in its place
  replace_text("transcript.txt", old="Alvarez", new="XXX")
Ersetze Montag durch Freitag in termine.txt
  replace_text("termine.txt", old="Montag", new="Freitag")
Frau Weber heißt jetzt Frau Lang, bitte in allen Dateien ändern
  replace_text(all, old="Frau Weber", new="Frau Lang")
Reemplaza Madrid por Sevilla en viaje.txt
  replace_text("viaje.txt", old="Madrid", new="Sevilla")
cambia el puerto de 80 a 8081 en config.ini
  replace_text("config.ini", old="80", new="8081")
Remplace Dupont par Martin dans tous les fichiers texte
  replace_text(old="Dupont", new="Martin", kind="text")
Corrige "language" en "langage" dans cours.md
  replace_text("cours.md", old="language", new="langage")
Substitua janeiro por março no relatório
  replace_text("relatório", old="janeiro", new="março")
Sostituisci Rossi con Bianchi in lettera.txt
  replace_text("lettera.txt", old="Rossi", new="Bianchi")
Vervang Utrecht door Leiden in adressen.csv
  replace_text("adressen.csv", old="Utrecht", new="Leiden")
"""

import re
from functools import partial

from pydantic import Field

from saysod.errors import Question
from saysod.selection.lines import lines_with
from saysod.selection.sections import Within, mentions, with_headings
from saysod.selection.words import telling_words
from saysod.verbs.files.editing import is_word
from saysod.verbs.files.lines import edit_lines, with_lines
from saysod.verbs.files.partial_edit import PartialEdit
from saysod.verbs.files.table_editing import edit_table, is_table
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result
from saysod.verbs.verb import Name
from saysod.wording import listed
from saysod.workspace.tree import Entry

_SETTING = re.compile(
    r"""(?P<key>[^=:\t]+?)(?:\s*=\s*|:\s+|(?<="):|\t+|\s+[-–]\s+)"""
    r"""(?P<quote>["']?)(?P<value>.*?)(?P=quote)(?:\s*,)?(?:\s+[#;].*|\s*)"""
)
_COMMENT = re.compile(r"\s*(#|;|//)")
# In a row or a sentence, the value to change is the one that looks like the new one. The strictest likeness is first.
_SHAPES = (
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    r"\d{4}-\d\d-\d\d",
    r"\d\d?:\d\d",
    r"\+?\d[\d -]{5,}\d",
    r"[$€£]\d+(?:[.,]\d+)*",
    r"\d+\.\d+",
    r"\d+(?:\.\d+)*",
)
_SHAPES_IN_A_REQUEST = (*_SHAPES, r"(?<!\d,)\d+,\d\d(?!,\d)", r"[A-Z]{1,3}-?\d+")


class SetValue(PartialEdit):
    """Give a setting or an entry in text files, Word files or tables a new value, whatever the old one is."""

    verb = "set_value"

    key: str = Field(min_length=1)
    value: str = Field(min_length=1, pattern=r"^[^\r\n]*$")
    column: str | None = Field(default=None, min_length=1, description="In a table, where `key` names the row")
    every: bool = Field(default=False, description="All the rows or lines that `key` fits")
    near: Name | None = Field(default=None, description="Only in lines, rows or sections that have these words")

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        def in_table(entry: Entry) -> Entry | None:
            return edit_table(rehearsal, entry, "set_cell", self.key, self.column, self.value, within, self.every)

        entries, within = self.select(rehearsal, with_lines(rehearsal, self.files, workbooks=True), self.near)
        return edit_lines(rehearsal, entries, partial(self._edit, within), self.key, in_table)

    def _edit(self, within: Within, entry: Entry, lines: list[str]) -> list[str] | None:
        if is_table(entry) and (self.column or self.every or within.unless or within.near):
            return None
        settings = [None if is_table(entry) or _COMMENT.match(line) else _SETTING.fullmatch(line) for line in lines]
        found = within.of(self._lines_meant(settings, lines, bool(within.request), entry), lines, entry.name)
        if self.column and len(found) > 1:
            fitting = lines_with(self.column, [lines[at] for at in found], bool(within.request))
            found = (
                [found[at] for at in fitting] or mentions(self.column, with_headings(lines, entry.name), found) or found
            )
        if len(found) > 1 and not (self.every or (within.request and within.unless)):
            if is_table(entry) and within.request:
                return None
            found = within.hinted(found, with_headings(lines, entry.name), self.key, self.value, entry.name)
            is_the_old_value = all((own := settings[at]) and own["value"] == self.key for at in found)
            if len(found) > 1 and not (within.request and is_the_old_value):
                shown = listed([f'"{lines[position].strip()}"' for position in found], 3)
                raise Question(f'Several lines of {entry.path} fit "{self.key}": {shown}. Say which text to replace.')
        changed = list(lines)
        for at in found:
            if not (span := self._span_of_the_value(lines[at], settings[at], bool(within.request))):
                if is_table(entry):
                    return None
                raise Question(f'Which part of "{lines[at].strip()}" in {entry.path} should become "{self.value}"?')
            changed[at] = f"{lines[at][: span[0]]}{self.value}{lines[at][span[1] :]}"
        return changed if found else None

    def _lines_meant(
        self, settings: list[re.Match[str] | None], lines: list[str], loosely: bool, entry: Entry
    ) -> list[int]:
        keys = [setting["key"] if setting else "" for setting in settings]
        if found := [position for position, key in enumerate(keys) if key.strip(" \t\"'") == self.key]:
            return found
        if not loosely:
            return [] if any(keys) and not is_word(entry) else lines_with(self.key, lines, loosely)
        # "Latte 3.20" is the line of the latte, before "Iced latte 3.80".
        labels = [re.sub(r"(?<=\w)\W*\s\W?\d[\d.,:]*\W*$", "", line) for line in lines]
        found = lines_with(self.key, keys, loosely) or lines_with(self.key, labels, loosely)
        if found := found or lines_with(self.key, lines, loosely):
            return found
        # "The log level" may be the level under [log].
        headed = mentions(self.key, with_headings(lines, entry.name))
        by_heading = [at for at in headed if keys[at] and mentions(keys[at], [self.key])]
        # And "the key safe code" what stands after "Key safe", with one word less.
        words = telling_words(self.key)
        return by_heading or (lines_with(" ".join(words[:-1]), lines, loosely) if len(words) > 2 else [])

    def _span_of_the_value(self, line: str, setting: re.Match[str] | None, loosely: bool) -> tuple[int, int] | None:
        alike = self._spans_like_the_value(line, setting.start("value") if setting else 0, loosely)
        if len(alike) == 1 and not (setting and "=" in line):
            return alike[0]
        return setting.span("value") if setting else None

    def _spans_like_the_value(self, line: str, start: int, loosely: bool) -> list[tuple[int, int]]:
        for shape in _SHAPES_IN_A_REQUEST if loosely else _SHAPES:
            if re.fullmatch(shape, self.value):
                found = re.compile(rf"(?<![\w.]){shape}(?!\w|\.\d)").finditer(line, start)
                if spans := [match.span() for match in found if match[0] not in telling_words(self.key)]:
                    return spans
        return []

    examples = """
in settings.ini make the theme dark
  set_value("settings.ini", key="theme", value="dark")
Marta has a new number, it's 555-0142 now, update my phone list
  set_value("phone list", key="Marta", value="555-0142")
config.yaml: retries should be 5
  set_value("config.yaml", key="retries", value="5")
Bump the version in package.json to 2.4.0
  set_value("package.json", key="version", value="2.4.0")
change the price of rye bread to 3.80 in prices.csv
  set_value("prices.csv", key="rye bread", value="3.80")
Could you switch debug to false in the app config?
  set_value("app config", key="debug", value="false")
The deadline in project.txt needs to say 14 June
  set_value("project.txt", key="deadline", value="14 June")
max_users = 250 in limits.cfg please
  set_value("limits.cfg", key="max_users", value="250")
Update the rent in my budget notes to 925
  set_value("budget notes", key="rent", value="925")
lower the volume to 40 in player.ini
  set_value("player.ini", key="volume", value="40")
We moved the party. In invite.txt the venue is now Oak Hall
  set_value("invite.txt", key="venue", value="Oak Hall")
Change Tobias's email in members.csv to tobias@example.org
  set_value("members.csv", key="Tobias", value="tobias@example.org")
Raise font_size to 16 in editor.toml, leave the rest alone
  set_value("editor.toml", key="font_size", value="16")
set LOG_LEVEL to warning in .env
  set_value(".env", key="LOG_LEVEL", value="warning")
In the stock list, put the count for candles at 48
  set_value("stock list", key="candles", value="48")
the status in ticket.md should read closed
  set_value("ticket.md", key="status", value="closed")
Make the language fr in all the ini files
  set_value(kind="ini", key="language", value="fr")
db.conf host -> 10.0.0.12
  set_value("db.conf", key="host", value="10.0.0.12")
Turn autosave off in prefs.cfg
  set_value("prefs.cfg", key="autosave", value="off")
Correct the oven temperature in the scone recipe, it should be 210
  set_value("scone recipe", key="oven temperature", value="210")
Give Hannah a score of 87 in marks.csv
  set_value("marks.csv", key="Hannah", value="87")
I want the interval in sync.json to be 15
  set_value("sync.json", key="interval", value="15")
pls edit game.cfg so difficulty is hard
  set_value("game.cfg", key="difficulty", value="hard")
Change the author to "R. Okafor" in meta.yml
  set_value("meta.yml", key="author", value="R. Okafor")
The dentist changed their number to 0161 496 0321, fix it in contacts.txt
  set_value("contacts.txt", key="dentist", value="0161 496 0321")
increase workers to 8 in the deploy settings
  set_value("deploy settings", key="workers", value="8")
On the rota, Friday is now Imran
  set_value("rota", key="Friday", value="Imran")
Whatever the currency is in shop.conf, make it EUR
  set_value("shop.conf", key="currency", value="EUR")
Open car.txt and update the mileage to 61200
  set_value("car.txt", key="mileage", value="61200")
change the quantity of eggs on the grocery list to 12
  set_value("grocery list", key="eggs", value="12")
In backup.ini, set keep_days to 90 and compress to yes
  set_value("backup.ini", key="keep_days", value="90"); set_value("backup.ini", key="compress", value="yes")
Set the region to eu-west in every yaml file in Staging
  set_value(kind="yaml", key="region", value="eu-west", inside="Staging")
The width setting in display.conf is too low, put it up to 1920
  set_value("display.conf", key="width", value="1920")
trip.txt has the wrong check-in time, it's 15:30
  set_value("trip.txt", key="check-in time", value="15:30")
Setz in drucker.ini den Rand auf 12
  set_value("drucker.ini", key="Rand", value="12")
Cambia el puerto a 9090 en red.conf
  set_value("red.conf", key="puerto", value="9090")
Dans options.ini, passe la langue à fr
  set_value("options.ini", key="langue", value="fr")
Imposta il limite a 200 in conto.cfg
  set_value("conto.cfg", key="limite", value="200")
Zet het tarief op 45 in klanten.ini
  set_value("klanten.ini", key="tarief", value="45")
"""

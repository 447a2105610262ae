import itertools
import re
from collections.abc import Callable, Iterator
from typing import Literal

from saysod.selection.finder import Reach
from saysod.verbs.agents.prose import LINE_MARKER, OnText, language_of
from saysod.verbs.agents.text_examples import FORMAT_TEXT
from saysod.verbs.files.editing import TextFile, is_editable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Files, Result, Text

_SMALL_WORDS = {
    "English": "a an and as at but by for in nor of on or the to",
    "Portuguese": "a à ao as com da das de do dos e em na nas no nos o os ou para por um uma",
}
# Addresses and code, whose case and spacing matter.
_VERBATIM = r"`[^`\n]*`|(?<!\S)\S+(?:://|@)\S+"
_LIST_MARKER = re.compile(r"^(\s*)(?:(?:[-*+•]|\d{1,3}[.)])\s+)?")


class FormatText(OnText):
    """Change the case of a text, tidy its spacing, or make its lines a list."""

    verb = "format_text"
    changes_files = True
    examples = FORMAT_TEXT

    style: Literal["upper", "lower", "title", "sentence", "tidy", "bullets", "numbered"]

    def changes(self) -> bool:
        return bool(self.files)

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if not self.files:
            return Text(self._formatted(self.text or ""))
        changed = []
        for entry in rehearsal.select(self.files, Reach(suits=is_editable)):
            file = TextFile.open(rehearsal.stage, entry)
            if (text := file.with_own_newlines(self._formatted(file.text.replace("\r\n", "\n")))) != file.text:
                changed.append(file.save(rehearsal.stage, text))
        return Files(changed)

    def _formatted(self, text: str) -> str:
        small = _SMALL_WORDS[language_of(text) or "English"].split()
        numbers = itertools.count(1)
        parts = re.split(r"(?ms)(^```.*?^```)", text)
        parts[::2] = [self._prose(part, small, numbers) for part in parts[::2]]
        return "".join(parts)

    def _prose(self, text: str, small: list[str], numbers: Iterator[int]) -> str:
        match self.style:
            case "upper" | "lower":
                return _replaced(r"[^\W\d]+", lambda word: getattr(word[0], self.style)(), text)
            case "title":
                return "\n".join(_title(line, small) for line in text.split("\n"))
            case "sentence":
                lower = _replaced(r"[^\W\d]+", lambda word: word[0] if word[0] == "I" else word[0].lower(), text)
                opening = rf"(?:\A|\n\n|[.!?]\s|\n(?=\s*[-*#\d])){LINE_MARKER.pattern}[\"“(]?(?!{_VERBATIM})\w"
                return re.sub(opening, lambda start: start[0][:-1] + start[0][-1].upper(), lower)
            case "tidy":
                text = _replaced(r"[ \t]+$|(?<=\w) +(?=[,.;:!?](?:\s|$))", lambda _: "", text)
                return re.sub(r"\n{3,}", "\n\n", _replaced(r"(?<=\S) {2,}", lambda _: " ", text))
        return "\n".join(
            _LIST_MARKER.sub(r"\g<1>" + ("- " if self.style == "bullets" else f"{next(numbers)}. "), line)
            if line.strip() and not line.startswith("#")
            else line
            for line in text.split("\n")
        )


def _replaced(pattern: str, change: Callable[[re.Match[str]], str], text: str) -> str:
    pattern = f"(?P<verbatim>{_VERBATIM})|{pattern}"
    return re.sub(pattern, lambda found: found["verbatim"] or change(found), text, flags=re.MULTILINE)


def _title(line: str, small: list[str]) -> str:
    def titled(word: re.Match[str]) -> str:
        if word[0].lower() in small and re.search(r"[^\W\d]", line[: word.start()]):
            return word[0].lower()
        return word[0].capitalize() if line.isupper() else word[0][0].upper() + word[0][1:]

    return _replaced(r"\w+(?:['’]\w+)?", titled, line)

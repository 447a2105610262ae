import math
import re

from saysod.documents.model import CellValue, Heading, Role, block_text
from saysod.errors import Question
from saysod.passages.cutting import sentences
from saysod.passages.sources import pass_on_warnings, read_sources, select_documents
from saysod.verbs.agents.code_checks import lines_of
from saysod.verbs.agents.prose import Language, OnText, language_of, words_of
from saysod.verbs.agents.tabulating import tabulated
from saysod.verbs.agents.text_examples import TEXT_STATS
from saysod.verbs.files.editing import NotText, TextFile, is_editable
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Result, Table
from saysod.workspace.tree import Entry

_MEASURES = ("Words", "Characters", "Sentences", "Paragraphs", "Minutes to read", "Language", "Reading ease")
_HEADER = ("Text", *_MEASURES, "Lines")
_WORDS_A_MINUTE = 230
# Flesch's formula, which Martins and others shifted by 42 for the longer words of Portuguese.
_EASIEST: dict[Language, float] = {"English": 206.835, "Portuguese": 248.835}
_SYLLABLE: dict[Language, str] = {
    "English": r"(?!(?<=[^aeiouyl])e$|(?<=[^aeiouytd])ed$)[aeiouy]+",
    "Portuguese": r"(?:(?<=[qg])u)?(?:ã[eo]|õe|[aeiouáàâãéêíóôõú][iu]?)",
}
_EASES = ((75, "very easy"), (50, "easy"), (25, "hard"), (-math.inf, "very hard"))


class TextStats(OnText):
    """Count the words, sentences and paragraphs of a text, with its reading time and reading ease."""

    verb = "text_stats"
    examples = TEXT_STATS

    def rehearse(self, rehearsal: Rehearsal) -> Result:
        if not self.files:
            rows, sources = [[*_measured("Your text", [], [self.text or ""]), None]], []
        else:
            rows, sources = [], read_sources(rehearsal, select_documents(rehearsal, self.files))
            pass_on_warnings(rehearsal, sources)
        for source in sources:
            rehearsal.progress.report("Counting", len(rows), len(sources))
            body = [block for block in source.document.blocks if block.place.role is Role.BODY]
            headings = [block.text for block in body if isinstance(block, Heading)]
            rest = [block_text(block) for block in body if not isinstance(block, Heading)]
            rows.append([*_measured(source.entry.path, headings, rest), _line_count(rehearsal, source.entry)])
        if rows[1:]:
            answer = tabulated(_HEADER, rows)
        elif rows[0][1]:
            header, *known = (pair for pair in zip(_HEADER, rows[0], strict=True) if pair[1] is not None)
            answer = tabulated(list(map(str, header)), known)
        else:
            raise Question("There are no words in that. Which text do you mean?")
        return Table(_HEADER, rows, answer, [source.entry for source in sources])


def _line_count(rehearsal: Rehearsal, entry: Entry) -> int | None:
    """Only a text file has lines of its own."""
    try:
        return len(lines_of(TextFile.open(rehearsal.stage, entry).text)) if is_editable(entry) else None
    except NotText:
        return None


def _measured(name: str, headings: list[str], blocks: list[str]) -> list[CellValue]:
    paragraphs = [" ".join(part.split()) for block in blocks for part in re.split(r"\n\s*\n", block) if words_of(part)]
    whole, sentence_count = [*headings, *paragraphs], sum(len(sentences(paragraph)) for paragraph in paragraphs)
    count, language = sum(len(words_of(part)) for part in whole), language_of(" ".join(whole))
    ease = _ease(words_of(" ".join(paragraphs).lower()), sentence_count, language) if language and paragraphs else None
    minutes = math.ceil(count / _WORDS_A_MINUTE)
    return [name, count, sum(map(len, whole)), sentence_count, len(paragraphs), minutes, language, ease]


def _ease(words: list[str], sentence_count: int, language: Language) -> str:
    syllables = sum(max(1, len(re.findall(_SYLLABLE[language], word))) for word in words)
    score = _EASIEST[language] - 1.015 * len(words) / max(sentence_count, 1) - 84.6 * syllables / len(words)
    return f"about {min(max(score, 0), 100):.0f} of 100, {next(word for least, word in _EASES if score >= least)}"

"""The words of a request that seem to matter, and that its calls make no use of."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from saysod.hunches.request import Piece, Request
from saysod.planner.arguments import ONLY_TALK, takes_a_question
from saysod.planner.examples import literals_of, traits_of, values_of
from saysod.planner.grammar import OTHER_EXTENSIONS
from saysod.planner.retrieval import Hunch
from saysod.selection.kinds import KINDS, is_a_kind, is_known_extension, is_of_kind
from saysod.selection.measures import MONTHS
from saysod.selection.names import called
from saysod.selection.words import FILLER, fold, singulars, words_of
from saysod.verbs.notation import Call
from saysod.verbs.registry import VERBS
from saysod.workspace.tree import Entry, Shape

LEFT_OUT_COST = 6
SOMETIMES_COPIED, SURELY_COPIED = 0.25, 0.6

_UNUSED_NAME_COST = 2.5
_SHOWN_BY_A_SAMPLE = {"pad", "field", "redate", "example"}
# Before files are removed, a type that the call says nothing of is taken for a condition.
_PLAINLY_TYPES = {"jpg", "jpeg", "png", "heic", "gif", "pdf", "docx", "xlsx", "csv", "txt", "mp3", "mp4", "wav", "flac"}
_REMOVING = {"trash", "delete", "every", "whenever"}
_TAKE_AWAY = ("move", "trash", "delete")
_MAKE_A_FILE = ("slides", "summarise", "convert", "combine", "merge_pdfs", "qr_code")
_IDLE = 0.05
_LONGEST_COURTESY = 3  # Words, as in ", thanks a lot".
_SAY_NOTHING = {*FILLER, "i", "we", "are", "is", "have", "has", "here", "lying", "sitting", "loose", "around"}


@dataclass(frozen=True)
class Coverage:
    request: Request
    hunch: Hunch
    names: Collection[str]
    """Of some files."""
    calls: Sequence[Call]

    def costs(self) -> dict[Piece, float]:
        if any(call.verb in ONLY_TALK for call in self.calls):
            return {}
        costs: dict[Piece, float] = {}
        for before, word, after in self._neighbours:
            if self._is_used(before, word, after):
                continue
            if self._surely_matters(before, word, after):
                costs[word] = LEFT_OUT_COST
            elif self._copied(word) > SOMETIMES_COPIED and self.request.is_a_name(word):
                costs[word] = _UNUSED_NAME_COST
        return costs | dict.fromkeys([*self._unheeded_clause()[:1], *self._rest_of_a_dictation()[-1:]], LEFT_OUT_COST)

    def _is_used(self, before: Piece, word: Piece, after: Piece) -> bool:
        stem, digits = _stem(word), set(filter(str.isdigit, words_of(word.text)))
        months = {name.lower() for number, name in enumerate(MONTHS, 1) if f"-{number:02}" in self._spelt}
        has_template = any(trait.startswith("{") or trait in _SHOWN_BY_A_SAMPLE for trait in self._traits)
        is_a_sample = has_template and not (word.text.startswith("0") and "{n}" in self._spelt)
        # In "the 4 reports", the number is no condition.
        is_a_count = before.text.lower() == "the" and word.text.isdigit() and len(word.text) < 3
        is_a_file = word.extension or word.text in self.names
        takes_the_request = any(takes_a_question(call.verb) or "about" in call.arguments for call in self.calls)
        return (
            (word.start in self._covered and not self._is_a_file_cut_short(word))
            or ("duplicate" in self._traits and self._says_how_often(word))
            or (is_a_count and after.start in self._covered)
            or (bool(digits) and self._goes_on_a_series(before, word))
            or f'"{stem}' in self._spelt
            or stem in FILLER | months
            or (stem in self._traits and stem in ("empty", "duplicate", "hidden"))
            or (_is_a_type(word) and any(f"kind={kind}" in self._traits for kind in KINDS))
            or (takes_the_request and not word.extension)
            or (word.text.isdigit() and self._is_in_the_story(word))
            or self._tells_which_to_edit(word)
            or ("set_value()" in self._traits and word.text[0].isdigit() and before.text in ("from", "was", "not"))
            or (has_template and bool(word.extension) and word.text not in self.names and self._is_shown(word))
            or (bool(digits) and (is_a_sample or (self._are_spelt(digits, word) and not is_a_file)))
        )

    def _says_how_often(self, word: Piece) -> bool:
        return bool(re.match(r"\d( or \d)? (times|copies)\b", self.request.text[word.start :]))

    def _is_a_file_cut_short(self, word: Piece) -> bool:
        """A new series of "week" names would make no use of the week1.pptx in "week1.pptx -> week01.pptx"."""
        is_renumbered = self._traits & {"rename()", "to", "example", "pad"} == {"rename()", "to"}
        return (
            is_renumbered
            and word.text in self.names
            and word.start + len(word.text.partition(".")[0]) - 1 not in self._covered
        )

    def _is_shown(self, word: Piece) -> bool:
        return bool(
            re.search(r"(?i)\b(like|e\.?g\.?|such as|example)[,:]?( \S+){0,3} ['\"]?$", self.request.text[: word.start])
        )

    def _are_spelt(self, digits: set[str], word: Piece) -> bool:
        """The 2024 of "Tax 2024" does not see to the files "with 2024 in their names"."""
        elsewhere = [value for argument, value in values_of(self.calls) if argument.role != "to"]
        is_only_a_destination = not digits <= set(words_of(str(elsewhere))) and not takes_a_question(self.calls[0].verb)
        return digits <= set(words_of(self._spelt)) and not (is_only_a_destination and self._would_narrow(word))

    def _is_in_the_story(self, word: Piece) -> bool:
        """It stands in a sentence before any that the calls copy from, and they only make a new file."""
        only_make = all(call.verb in _MAKE_A_FILE for call in self.calls)
        before_the_point = self.request.text[word.start : min(self._covered, default=0)]
        return only_make and self._copied(word) < _IDLE and bool(re.search(r"[.?!] ", before_the_point))

    def _tells_which_to_edit(self, word: Piece) -> bool:
        """Where several files fit, the rehearsal takes the one that an earlier sentence names."""
        [call, *later] = self.calls
        described, verb = call.arguments.get("described"), VERBS.get(call.verb)
        if later or not (isinstance(described, str) and verb and verb.edits):
            return False
        said = singulars(described)
        fitting = [name for name in self._words_of_names if said <= name]
        is_earlier = bool(re.search(r"[.!] ", self.request.text[word.start : min(self._covered, default=0)]))
        has_the_very_name = any(singulars(name.rpartition(".")[0]) == said for name in self.names)
        return is_earlier and not has_the_very_name and sum(singulars(word.text) <= name for name in fitting) == 1

    def _goes_on_a_series(self, before: Piece, word: Piece) -> bool:
        """As in "a-01, a-02 and so on". A file that is there has been named for its own sake."""
        used = [(earlier, own) for earlier, own, _ in self._neighbours if own.start in self._covered]
        return word.text not in self.names and any(
            (_without_digits(own) == _without_digits(word) and not (word.text.isdigit() and own.text == word.text))
            or (
                own.text.isdigit()
                and word.text.isdigit()
                and earlier.text == before.text
                and earlier.start in self._covered
            )
            for earlier, own in used
        )

    def _surely_matters(self, before: Piece, word: Piece, after: Piece) -> bool:
        traits, stem = self._traits, _stem(word)
        removes = {call.verb for call in self.calls} <= _REMOVING
        takes_any = traits.isdisjoint({"named", "described"})
        says_no_files = "originals" in traits or all(call.verb == "save" for call in self.calls)
        may_matter = (
            (any(map(str.isdigit, word.text)) and not is_known_extension(stem))
            or (takes_any and self.hunch.of("named") > SURELY_COPIED)
            or f"kind={_stem(after)}" in traits
            or (self._is_one_sentence and word.text in MONTHS)
            or self._copied(word) > SOMETIMES_COPIED
            or (self._is_one_sentence and self._points_elsewhere(before, word))
            or (self._is_one_sentence and removes and takes_any and self._parts_the_type(word))
        )
        return (
            word.is_specific
            or ("." in word.text and word.text in self.names)
            or (stem in _PLAINLY_TYPES and (removes or self._takes_other_types_too(stem)))
            or (stem in OTHER_EXTENSIONS and "kind" not in traits and self._takes_other_types_too(stem))
            or (_is_a_type(word) and "kind" in traits)
            or self._parts_the_named(before, word, after)
            or (may_matter and not says_no_files and self._would_narrow(word))
            or (
                removes
                and traits <= {"all", "trash()", "delete()"}
                and self._is_one_sentence
                and self.request.is_a_name(word)
            )
            # Such as the surname, without which a row of someone else's would go too.
            or (
                "remove_lines()" in traits
                and before.start in self._covered
                and all(map(str.istitle, (before.text, word.text)))
            )
        )

    def _parts_the_named(self, before: Piece, word: Piece, after: Piece) -> bool:
        """As "slides" does in "the lecture slides", where a call takes all that is named "lecture"."""
        named = {value for argument, value in values_of(self.calls) if argument.name == "named"}
        is_kind = is_a_kind(word.text) and "kind" not in self._traits
        follows = before.text in named and self.request.text[before.start + len(before.text) : word.start] == " "
        if not (follows or (is_kind and after.text in named)):
            return False
        taken, stems = called(self._files, (before if follows else after).text), singulars(word.text)
        fitting = (is_of_kind(entry, word.text) if is_kind else stems <= singulars(entry.name) for entry in taken)
        return 0 < sum(fitting) < len(taken)

    def _takes_other_types_too(self, extension: str) -> bool:
        """As "the photos" does, where the request says "the PNG photos"."""
        is_plain = self._is_one_sentence and self._traits.isdisjoint({"described", "previous", "named"})
        takes = all(call.verb in (*_TAKE_AWAY, "copy", "zip") for call in self.calls)
        return is_plain and takes and any(name.lower().endswith(f".{extension}") for name in self.names)

    def _points_elsewhere(self, before: Piece, word: Piece) -> bool:
        """Whoever names "the logo" does not mean the files of the request before, nor all of them."""
        selection = {argument.name for argument, _ in values_of(self.calls[:1]) if argument.selects}
        if selection == {"previous"} and before.text.lower() in ("the", "my"):
            return not word.text.endswith("s")
        is_a_name = self.request.is_a_name(word) and not is_known_extension(_stem(word))
        return selection in ({"previous"}, {"all"}) and is_a_name

    def _would_narrow(self, word: Piece) -> bool:
        """A word that is in some files' names is probably a condition, unless all that the calls name have it."""
        stems, values = singulars(word.text), values_of(self.calls)
        naming = ("described", "named", *["old", "remove"] * (self.calls[0].verb == "rename"))
        said = [singulars(str(value)) - FILLER for own, value in values if own.name in naming]
        named = [name for name in self._words_of_names if any(words <= name for words in said)] or self._of_the_type
        is_in_a_name = any(stems <= name for name in self._words_of_names)
        return is_in_a_name and not (named and all(stems <= name for name in named))

    def _parts_the_type(self, word: Piece) -> bool:
        """As "poster" does in "the poster in PNG"."""
        return any(singulars(word.text) <= name for name in self._of_the_type)

    @cached_property
    def _words_of_names(self) -> list[frozenset[str]]:
        return list(map(singulars, self.names))

    @cached_property
    def _of_the_type(self) -> list[frozenset[str]]:
        """The words of each name whose kind the calls select."""
        kinds = [trait.removeprefix("kind=") for trait in self._traits if trait.startswith("kind=")]
        return [singulars(file.name) for file in self._files if any(is_of_kind(file, kind) for kind in kinds)]

    @cached_property
    def _files(self) -> list[Entry]:
        return [Entry(name, None, Shape.FILE) for name in self.names if "." in name]

    def _unheeded_clause(self) -> list[Piece]:
        """The words after "the permits that", if a call takes all the permits away."""
        for call in (call for call in self.calls if call.verb in _TAKE_AWAY):
            match [(argument.name, value) for argument, value in values_of([call]) if argument.selects]:
                case [("described", name)]:
                    # "If a.txt is the same as b.txt, bin it" is no order to bin it.
                    if found := re.search(rf"(?i)\b(if) ['\"]?{re.escape(str(name))}", self.request.text):
                        return [word for word in self.request.words if word.start == found.start(1)]
                case [("named" | "kind", noun)]:
                    pattern = rf"(?i)\b{re.escape(str(noun))}s?(?: files)? (?:that|which) ((?:\S+ ?){{1,3}})"
                    if found := re.search(pattern, self.request.text):
                        clause = (word for word in self.request.words if word.start in range(*found.span(1)))
                        return [w for w in clause if w.start not in self._covered and fold(w.text) not in _SAY_NOTHING]
        return []

    def _rest_of_a_dictation(self) -> list[Piece]:
        """A line that is dictated after a colon runs to the end, whatever commas it has."""
        for call in (call for call in self.calls[-1:] if call.verb == "append"):
            pattern = rf": {re.escape(str(call.arguments.get('text')))}(, [^.!?]+)[.!]?$"
            if found := re.search(pattern, self.request.text):
                rest = [word for word in self.request.words if word.start in range(*found.span(1))]
                is_idle = all(word.start not in self._covered for word in rest) and "at" not in call.arguments
                return rest if is_idle and len(rest) > _LONGEST_COURTESY else []
        return []

    def _copied(self, word: Piece) -> float:
        return sum(self.hunch.roles[self.request.words.index(word)].values())

    @cached_property
    def _neighbours(self) -> list[tuple[Piece, Piece, Piece]]:
        words = [nothing := Piece("", -1), *self.request.words, nothing]
        return [(before, word, after) for (before, word), (_, after) in pairwise(pairwise(words))]

    @cached_property
    def _is_one_sentence(self) -> bool:
        """In a longer request, a name may be part of the story."""
        return not re.search(r"[.?!] +\S", self.request.text)

    @cached_property
    def _traits(self) -> frozenset[str]:
        return traits_of(self.calls)

    @cached_property
    def _covered(self) -> set[int]:
        return self.request.covered_by(literals_of(self.calls))

    @cached_property
    def _spelt(self) -> str:
        return fold(json.dumps([value for _, value in values_of(self.calls)], ensure_ascii=False))


def _stem(word: Piece) -> str:
    return fold(word.text).lstrip("*.").removesuffix("s")


def _is_a_type(word: Piece) -> bool:
    return word.text.startswith((".", "*.")) and (is_known_extension(_stem(word)) or len(_stem(word)) <= 3)


def _without_digits(word: Piece) -> str:
    """A number alone is one of a series only if it is written like one."""
    return word.text if word.text.isdigit() and word.text[0] != "0" else re.sub(r"\d+", "0", word.text)

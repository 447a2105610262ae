"""The numbers that Word shows before clauses and list items. The file stores only how to count them."""

import re
from collections import defaultdict

from saysod.documents.parsers.office import Element, Part, attribute, find

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
_ROMAN |= {"v": 5, "iv": 4, "i": 1}


class Numbering:
    def __init__(self, document: Part) -> None:
        roots = [part.xml for part in document.related("numbering")]
        self._lists = {attribute(entry, "numId"): entry for root in roots for entry in root.iterfind("{*}num")}
        self._schemes = {
            attribute(scheme, "abstractNumId"): {attribute(level, "ilvl"): level for level in scheme.iter("{*}lvl")}
            for root in roots
            for scheme in root.iterfind("{*}abstractNum")
        }
        # Lists that share a scheme count on from each other, unless one asks to start again.
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()

    def next_marker(self, list_id: str | None, level: int) -> str | None:
        """Such as "4.2". Empty for a bullet, and None when the paragraph is in no list."""
        if list_id not in self._lists:
            return None
        counts = self._counts[attribute(find(self._lists[list_id], "abstractNumId"))]
        counts[level] = counts[level] + 1 if level in counts else self._start(list_id, level)
        restart = attribute(find(self._override(list_id, level), "startOverride"))
        if restart and (list_id, level) not in self._begun:
            counts[level] = int(restart)
        self._begun.add((list_id, level))
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]
        if self._setting(list_id, level, "numFmt") == "bullet":
            return ""

        def spell(placeholder: re.Match[str]) -> str:
            shown = int(placeholder[1]) - 1
            count = counts.setdefault(shown, self._start(list_id, shown))
            return _spell(count, self._setting(list_id, shown, "numFmt") or "decimal")

        return re.sub(r"%(\d)", spell, self._setting(list_id, level, "lvlText") or "").strip()

    def _start(self, list_id: str | None, level: int) -> int:
        return int(self._setting(list_id, level, "start") or 1)

    def _override(self, list_id: str | None, level: int) -> Element | None:
        overrides = self._lists[list_id].iterfind("{*}lvlOverride")
        return next((override for override in overrides if attribute(override, "ilvl") == str(level)), None)

    def _setting(self, list_id: str | None, level: int, name: str) -> str | None:
        scheme = self._schemes.get(attribute(find(self._lists[list_id], "abstractNumId")), {})
        own = attribute(find(self._override(list_id, level), f"lvl/{name}"))
        return own or attribute(find(scheme.get(str(level)), name))


def _spell(count: int, style: str) -> str:
    spelled = ""
    if style.endswith("Letter"):
        repeats, letter = divmod(count - 1, 26)
        spelled = chr(ord("a") + letter) * (repeats + 1)
    elif style.endswith("Roman"):
        for digits, value in _ROMAN.items():
            repeats, count = divmod(count, value)
            spelled += digits * repeats
    elif style != "none":
        spelled = f"{count:02}" if style == "decimalZero" else str(count)
    return spelled.upper() if style.startswith("upper") else spelled

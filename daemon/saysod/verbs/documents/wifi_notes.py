"""Finding what could be a Wi-Fi network's name and password in the lines of a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from saysod.selection.words import FILLER
from saysod.verbs.documents.details import Finding

_WIFI = "wi-?fi|wlan|wireless|ssid"
TOPIC = re.compile(rf"{_WIFI}|\bwpa|\bnetwork(?: name)?(?:\s*:| is\b)", re.IGNORECASE)

_NETWORK = "network|netzwerk(?:name)?|netwerk(?:naam)?|réseau|red|rede|rete|name|nom|nombre|nome|naam|connect to|join"
_PASSWORD = (
    "pass(?:word|wort|phrase|code)?|pwd?|psk|key|code|kennwort|(?:netzwerk)?schlüssel|mot de passe|clé|contraseña|clave"
    "|senha|wachtwoord"
)
_WORD = f"(?:{_WIFI}|{_NETWORK}|{_PASSWORD})"
_LABEL = re.compile(
    rf"(?<![^\s(,;|/])(?P<words>{_WORD}(?:(?:-| \(?| (?:du|de la|de|da|do|del) ){_WORD}\)?)*)"
    r"(?:(?P<field>\s*[:=]\s*|\s\s+|\t|$)"
    r"|(?P<verb>(?: for .{1,40}?)? (?:is called|is named|is|ist|lautet|heißt|est|es|é|è|[-–—])[:\s]+)|\s)",
    re.IGNORECASE,
)
_IS_PASSWORD = re.compile(rf"\b(?:{_PASSWORD})\b", re.IGNORECASE)
_OTHER_SECRET = re.compile(r"\b(?:admin\w*|login|door|gate|alarm|safe|lock\w*|post|zip) $", re.IGNORECASE)
_QUOTED = re.compile(r"""(?<!\w)["“„«'‘`] ?(.+?) ?["”“»'’`](?!\w)""")
_CLAUSE_END = re.compile(r"[.,;] | [|/–—-] | \(|\s\s|\t| (?:and|with|und|mit|et|y|e|en) ")
_PROSE_WORDS = FILLER | {"ask", "see", "at", "as", "not", "by", "siehe", "voir", "ver"}
_LINES_APART = 3
_NAME_LENGTHS, _PASSWORD_LENGTHS = range(2, 33), range(5, 65)


@dataclass(frozen=True)
class _Mention:
    line: int
    is_password: bool
    readings: Sequence[str]
    lead: str = ""
    """What stands before the label, such as "Guest"."""


def search(lines: Sequence[str], path: str) -> Iterator[Finding]:
    """Each reading of a name, with each reading of the password beside it. Either may also come alone."""
    mentions = [
        mention
        for number in range(len(lines))
        if TOPIC.search("\n".join([path, *lines[max(number - _LINES_APART, 0) : number + _LINES_APART]]))
        for mention in _mentions(lines, number)
    ]
    for position, mention in enumerate(mentions):
        # A password belongs to the name before it, unless it comes first of all.
        beside = [*mentions[position + 1 : position + 2], *mentions[: position == 1]]
        password = next(
            (other for other in beside if other.is_password and abs(other.line - mention.line) <= _LINES_APART),
            _Mention(mention.line, True, [""]),
        )
        names, password = ([""], mention) if mention.is_password else (mention.readings, password)
        first, last = sorted((mention.line, password.line))
        excerpt = "\n".join(lines[max(first - 1, 0) : last + 2])
        is_headed = first > 0 and all(other.line != first - 1 or not other.is_password for other in mentions)
        label = mention.lead or lines[first - 1] * is_headed
        yield from (Finding((name, reading), excerpt, path, label) for name in names for reading in password.readings)


def _mentions(lines: Sequence[str], number: int) -> Iterator[_Mention]:
    line = lines[number]
    labels = list(_LABEL.finditer(_QUOTED.sub(lambda quoted: "_" * len(quoted[0]), line)))
    # A value such as "Guest Network" or "my pass 12" may hold a label's word, but no colon follows it.
    if plain := [label for label in labels if label["field"] or label["verb"]]:
        labels = [label for label in labels if label in plain or label.start() < plain[0].start()]
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        rest = line[label.end() : following.start() if following else None]
        if not rest and not following and (label["field"] or label.start() == 0):
            below = "".join(lines[number + 1 : number + 2])
            rest = "" if _LABEL.match(below) else below
        is_password = bool(_IS_PASSWORD.search(label["words"]))
        lengths = _PASSWORD_LENGTHS if is_password else _NAME_LENGTHS
        readings = [text for text in dict.fromkeys(_readings(rest, label, not following)) if len(text) in lengths]
        lead = line[: label.start()]
        if readings and not _OTHER_SECRET.search(lead) and not (is_password and _is_prose(rest)):
            yield _Mention(number, is_password, readings, lead)


def _is_prose(rest: str) -> bool:
    """Such as "on the back of the router", which a small model takes for the password."""
    words = _CLAUSE_END.split(rest)[0].rstrip(".!").lower().split()
    return len(words) > 1 and all(map(str.isalpha, words)) and not _PROSE_WORDS.isdisjoint(words)


def _readings(rest: str, label: re.Match[str], ends_line: bool) -> list[str]:
    """In a sentence, only the model can tell where a value ends."""
    if quoted := _QUOTED.match(rest):
        return [quoted[1]]
    clause = _CLAUSE_END.split(rest)[0].strip()
    if label["field"] is not None:
        return [rest.strip(), clause] if ends_line else [clause]
    words = clause.rstrip(".,;").split()
    if not label["verb"] and (not words or (words[0].isalpha() and words[0].islower())):
        return []
    return [" ".join(words[:count]) for count in (len(words), 3, 2, 1)]

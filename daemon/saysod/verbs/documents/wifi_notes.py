"""Finding what could be a Wi-Fi network's name and password in the lines of a document."""

import re
from collections.abc import Iterator, Sequence

from saysod.verbs.documents.details import Finding

_WIFI = r"wi-?fi|wlan|wireless|ssid"
TOPIC = re.compile(rf"{_WIFI}|\bwpa|\bnetwork( name)?\s*:", re.IGNORECASE)

_NETWORK = (
    rf"{_WIFI}|network|netzwerk(?:name)?|netwerk(?:naam)?|réseau|rede?|rete|name|nom|nombre|nome|naam|connect to|join"
)
_PASSWORD = (
    r"pass(?:word|wort|phrase|code)?|pwd?|psk|key|code|"
    r"kennwort|schlüssel|mot de passe|clé|contraseña|clave|senha|wachtwoord"
)
_LABEL_WORD = rf"(?:{_NETWORK}|{_PASSWORD})"
_LABEL = re.compile(
    rf"\b{_LABEL_WORD}(?:[ (/-]+(?:(?:du|de la|de|da|do|del) )?{_LABEL_WORD}\)?)*"
    r"(?:\s*[:=]\s*|\s+(?:is called|is named|is|ist|lautet|hei(?:ß|ss)t|est|es|é|è|[-–—])[:\s]\s*|\s+|$)",
    re.IGNORECASE,
)
_IS_PASSWORD = re.compile(rf"\b(?:{_PASSWORD})\b", re.IGNORECASE)
_OTHER_SECRET = re.compile(r"\b(?:admin\w*|router|login|door|gate|alarm|safe|lock\w*|post|zip)\W+$", re.IGNORECASE)
_QUOTED = re.compile(r"""["“„«'‘`] ?(.+?) ?["”“»'’`](?!\w)""")
_CLAUSE_END = re.compile(r"[.,;] | [|(/–—-] ?|\s\s|\t| (?:and|with|und|mit|et|y|e|en)\b")
_LINES_APART = 3
_LONGEST_NAME, _PASSWORD_LENGTHS = 32, range(5, 65)


def search(lines: Sequence[str], path: str) -> Iterator[Finding]:
    """Each reading of a name, with each reading of the passwords that follow it. Either may also come alone."""
    labelled = [
        (number, is_password, values) for number in range(len(lines)) for is_password, values in _labels(lines, number)
    ]
    for position, (number, is_password, values) in enumerate(labelled):
        start = max(number - 1, 0)
        if not TOPIC.search("\n".join([path, *lines[max(number - _LINES_APART, 0) : number + _LINES_APART]])):
            continue
        if is_password:
            yield from (Finding(("", value), "\n".join(lines[start : number + 2]), path) for value in values)
            continue
        # A password may stand before the name only if none comes after it.
        nearby = [*labelled[position + 1 : position + 2], *labelled[max(position - 1, 0) : position]]
        is_last = not any(other[1] for other in labelled[position:])
        last, _, passwords = next(
            (other for other in nearby[: 1 + is_last] if other[1] and abs(other[0] - number) <= _LINES_APART),
            (number, True, [""]),
        )
        excerpt = "\n".join(lines[min(start, last) : max(last, number) + 2])
        yield from (Finding((name, password), excerpt, path) for name in values for password in passwords)


def _labels(lines: Sequence[str], number: int) -> Iterator[tuple[bool, list[str]]]:
    line = lines[number]
    labels = list(_LABEL.finditer(line))
    # A value such as "Guest Network" or "my pass 12" holds a label's word, but no colon.
    marked = [label for label in labels if re.search(r"[:=]", label[0])] or labels
    for label, following in zip(marked, [*marked[1:], None], strict=False):
        rest = line[label.end() : following.start() if following else None]
        if not rest and not following and number + 1 < len(lines) and not _LABEL.match(lines[number + 1]):
            rest = lines[number + 1] if label[0].rstrip().endswith(":") or len(label[0]) == len(line) else ""
        is_password = bool(_IS_PASSWORD.search(label[0]))
        lengths = _PASSWORD_LENGTHS if is_password else range(2, _LONGEST_NAME + 1)
        is_field = bool(re.search(r"[:=]", label[0])) and not following
        values = [value for value in _readings(rest.strip(), is_field) if len(value) in lengths]
        if values and not _OTHER_SECRET.search(line[: label.start()]):
            yield is_password, values


def _readings(rest: str, is_field: bool) -> list[str]:
    """In a sentence, only the model can tell where a value ends."""
    if quoted := _QUOTED.match(rest):
        return [quoted[1]]
    clause = _CLAUSE_END.split(rest)[0].strip()
    if is_field:
        return list(dict.fromkeys([rest, clause]))
    return list(dict.fromkeys(text.rstrip(".,;") for text in (clause, clause.partition(" ")[0])))

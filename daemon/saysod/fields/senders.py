"""Who sent an invoice. This runs in the child process."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from saysod.documents.model import Role
from saysod.fields.labels import TITLES, Label, wording
from saysod.fields.lines import Line, cells_of, quoted
from saysod.fields.values import Found
from saysod.selection.words import fold

_LEGAL_FORM = r"""(?:GmbH(?:\ &\ Co\.?\ KG)?|AG|KG|UG|OHG|GbR|e\.\ ?[KV]\.|(?i:Ltd|Limited|Inc|Corp|Corporation|plc|Ltda|Lda)\.?
    |LLC|LLP|Co\.|B\.?V\.?|N\.V\.|S\.?A\.?(?:S\.?|R\.?L\.?)?|EURL|S\.?L\.?U?|(?i:S\.?r\.?l\.?|S\.p\.A\.)|AB|A/S|ApS|AS|Oy
    |(?i:sp\.\ z\ o\.\ ?o\.)|s\.r\.o\.|Kft\.?|A\.Ş\.|Bhd\.?)"""
_COMPANY = re.compile(
    rf"(?:(?:[A-ZÀ-Þ]|[a-z]+[A-Z])[\w'’.-]*,?\ (?:(?:&|and|de|et|y)\ )?){{1,5}}{_LEGAL_FORM}(?!\w)", re.VERBOSE
)
_DOMAIN = re.compile(r"(?:@|www\.|https?://)([\w.-]+)\.[a-z]{2,}")
_PIECE_END = re.compile(r",? [-–—] |, (?![A-Z][A-Za-z.]{1,4}$)")
_TOP_NAMES = 4
_MOST_CANDIDATES = 4
# How much each sign counts that a name is the sender's. The model picks among those within the margin of the best.
_WEIGHTS = {"labelled": 5, "web address": 3, "company": 2, "first": 2, "stands out": 1, "repeated": 1, "top": 1}
_MARGIN = 2


def find_senders(lines: Sequence[Line]) -> list[Found[str]]:
    text = fold("\n".join(line.text for line in lines))
    domains = _letters(" ".join(_DOMAIN.findall(text)))
    buyers = {_key(name) for _, name in _parties(lines, Label.BUYER)}
    signs: dict[str, set[str]] = defaultdict(set)
    found: dict[str, Found[str]] = {}
    for sign, row, name in _mentions(lines, buyers):
        key = _key(name)
        if key not in buyers and (key not in found or len(name) > len(found[key].value)):
            found[key] = Found(name, name, quoted(lines[row].text), lines[row].place)
        signs[key].add(sign)
        if len(key) > 3 and key in domains:
            signs[key].add("web address")
        if text.count(fold(name)) > 1:
            signs[key].add("repeated")
    scores = {key: sum(_WEIGHTS[sign] for sign in signs[key]) for key in found}
    best = [
        found[key]
        for key in sorted(found, key=lambda key: -scores[key])
        if scores[key] > max(scores.values()) - _MARGIN
    ]
    return best[:_MOST_CANDIDATES]


def _mentions(lines: Sequence[Line], buyers: set[str]) -> Iterator[tuple[str, int, str]]:
    yield from (("labelled", row, name) for row, name in _parties(lines, Label.SELLER))
    top = 0
    for row, _, cell in cells_of(lines):
        line = lines[row]
        if (company := _COMPANY.search(cell)) and not re.search(r"bank|iban|\bbic\b|sparkasse", fold(line.text)):
            yield "company", row, _without_title(company[0])
        if (name := _name_in(cell)) and _key(name) not in buyers:
            if row < 10 and top < _TOP_NAMES:
                yield "top" if top or row > 3 else "first", row, name
                top += 1
            if (line.is_heading and row < 10) or line.place.role in (Role.HEADER, Role.FOOTER):
                yield "stands out", row, name


def _parties(lines: Sequence[Line], party: Label) -> Iterator[tuple[int, str]]:
    """The name after a label such as "From:" or "Bill to", or else the first one under it."""
    for row, column, cell in cells_of(lines):
        head, colon, rest = cell.partition(":")
        if not wording(head).is_only(party) or any(map(str.isdigit, head)):
            words = wording(cell)
            if (
                not colon
                and words.starts_with(*TITLES)
                and (named := re.search(r" (?i:from) (.+)", cell))
                and party is Label.SELLER
            ):
                yield from [(row, name)] if (name := _name_in(named[1])) else []
            continue
        cells = lines[row].cells
        places = [(row, rest), *((row, beside) for beside in cells[column + 1 : column + 2] if colon)]
        for below, line in enumerate(lines[row + 1 : row + 4], row + 1):
            if wording(line.cells[0]).is_only(Label.NAME):
                places.append((below, line.cells[-1]))
            elif len(line.cells) == len(cells) or column == 0:
                places.append((below, line.cells[column]))
            elif column == len(cells) - 1 and len(line.cells) > 1:
                places.append((below, line.cells[-1]))
        places += [(row, beside) for beside in cells[column + 1 : column + 2]]
        if any(map(str.isdigit, rest)) and not _name_in(rest):
            continue  # A customer's number, or the start of a period.
        yield from [(at, name) for at, text in places if (name := _name_in(text))][:1]


def _name_in(cell: str) -> str:
    head, colon, rest = cell.partition(":")
    if colon:
        return _name_in(rest) if wording(head).is_only(Label.NAME, Label.BUYER, Label.SELLER) else ""
    cell = cell.strip(" *=#-")
    if company := _COMPANY.match(cell):
        return _without_title(company[0])
    name = _without_title(_PIECE_END.split(cell)[0])
    words = wording(name)
    is_label = words.unknown_words * 2 < len(words.phrases) or words.has(Label.STATIONERY, Label.OFFER, *TITLES)
    is_name = re.fullmatch(r"[^\W\d][^\d@/()…!?$€£]{1,48}[^\W\d]", name) and not name.islower()
    return name if is_name and not is_label and len(name.split()) <= 6 and not cell.endswith(".") else ""


def _without_title(name: str) -> str:
    """As in "Acme Invoice"."""
    words = name.split()
    for end in (0, -1):
        if len(words) > 1 and wording(words[end]).has(*TITLES) and not wording(name).is_only(*Label):
            words.pop(end)
    return " ".join(words)


def _key(name: str) -> str:
    return _letters(re.sub(rf",?\ {_LEGAL_FORM}$", "", name, flags=re.VERBOSE))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))

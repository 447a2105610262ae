"""Who sent an invoice. This runs in the child process."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from saysod.documents.model import Role
from saysod.fields.labels import TITLES, Label, wording
from saysod.fields.lines import Line, cells_of, quoted
from saysod.fields.values import Found
from saysod.selection.words import fold

_LEGAL_FORM = (
    r"(?:GmbH(?: & Co\.? KG)?|AG|KG|UG|OHG|GbR|e\. ?[KV]\.|LLC|LLP|Co\.|B\.?V\.?|N\.V\.|AB|A/S|ApS|AS|Oy|A\.Ş\."
    r"|S\.?A\.?(?:S\.?|R\.?L\.?)?|EURL|S\.?L\.?U?|(?i:S\.?r\.?l\.?|S\.p\.A\.|S\.à ?r\.l\.|sp\. z o\. ?o\.|s\.r\.o\.)"
    r"|(?i:Ltd|Limited|Inc|Corp|Corporation|plc|Ltda|Lda|Kft|Bhd|GmbH)\.?)"
)
_NAME_WORD = r"(?:[a-z]+-?)?[A-ZÀ-Þ][\w'’.-]*"
_COMPANY = re.compile(rf"(?<![\w-])(?:{_NAME_WORD},? (?:(?:&|and|de|et|y) )?){{1,5}}{_LEGAL_FORM}(?!\w)")
_NAME = re.compile(r"[^\W\d][^\d@/…!?$€£]{0,48}[^\W\d]")
_DOMAIN = re.compile(r"(?:@|www\.|https?://)([\w.-]+)\.[a-z]{2,}")
_START_OF_ADDRESS = re.compile(r",? [-–—] |, (?=.*\d)")
_INTRODUCED = re.compile(r"(.*?\b(?:from|by)) (.+)", re.IGNORECASE)
_BANK = re.compile(r"bank|iban|\bbic\b|sparkasse", re.IGNORECASE)
_PRICE = re.compile(r"\d[.,]\d\d(?![\d./])|[$€£] ?\d|\d ?€")
_TOP_LINES = 10
_TOP_NAMES = 4
_MOST_CANDIDATES = 4
# How much each sign counts that a name is the sender's. The model picks among those within the margin of the best.
_WEIGHTS = {"labelled": 6, "web address": 4, "first": 3, "company": 2, "stands out": 1, "repeated": 1, "top": 1}
_MARGIN = 1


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
    ranked = sorted(found, key=lambda key: -scores[key])[:_MOST_CANDIDATES]
    return [found[key] for key in ranked if scores[key] >= scores[ranked[0]] - _MARGIN]


def _mentions(lines: Sequence[Line], buyers: set[str]) -> Iterator[tuple[str, int, str]]:
    yield from (("labelled", row, name) for row, name in _parties(lines, Label.SELLER))
    top = 0
    for row, _, cell in cells_of(lines):
        line = lines[row]
        if (company := _COMPANY.search(cell)) and not _BANK.search(line.text):
            yield "company", row, _without_title(company[0])
        name = _name_in(cell)
        is_of_items = _PRICE.search(line.text) or len(line.cells) > 3
        if not name or _key(name) in buyers or is_of_items:
            continue
        if row < _TOP_LINES and top < _TOP_NAMES:
            yield "top" if top or row > 3 else "first", row, name
            top += 1
        if (line.is_heading and row < _TOP_LINES) or line.place.role in (Role.HEADER, Role.FOOTER):
            yield "stands out", row, name


def _parties(lines: Sequence[Line], party: Label) -> Iterator[tuple[int, str]]:
    """The name that goes with each label such as "From:" or "Bill to"."""
    for row, column, cell in cells_of(lines):
        head, _, rest = cell.partition(":")
        places: list[tuple[int, str]] = []
        if wording(head).is_only(party) and not any(map(str.isdigit, head)):
            # With digits after it, the label is of a customer's number or the start of a period.
            places = [(row, rest)] if any(map(str.isdigit, rest)) else [(row, rest), *_places_near(lines, row, column)]
        elif (said := _INTRODUCED.match(cell)) and wording(said[1]).has(party):
            places = [(row, said[2])] if wording(said[1]).is_only(party, *TITLES) else []
        yield from [(at, name) for at, text in places if (name := _name_in(text))][:1]


def _places_near(lines: Sequence[Line], row: int, column: int) -> list[tuple[int, str]]:
    """Beside a label with a colon first, and under any other."""
    cells, under = lines[row].cells, []
    for at, line in enumerate(lines[row + 1 : row + 4], row + 1):
        if wording(line.cells[0]).is_only(Label.NAME):
            under.append((at, line.cells[-1]))
        elif len(line.cells) == len(cells) or column == 0:
            under.append((at, line.cells[column]))
        elif column == len(cells) - 1 and len(line.cells) > 1:
            under.append((at, line.cells[-1]))
    beside = [(row, cell) for cell in cells[column + 1 : column + 2] if not wording(cell).is_only(*Label)]
    return beside + under if cells[column].endswith(":") else under + beside


def _name_in(cell: str) -> str:
    head, colon, rest = cell.partition(":")
    if colon:
        return _name_in(rest) if wording(head).is_only(Label.NAME, Label.BUYER, Label.SELLER) else ""
    cell = cell.strip(" *=#-")
    if company := _COMPANY.match(cell):
        return _without_title(company[0])
    name = _without_title(_START_OF_ADDRESS.split(cell)[0])
    words = wording(name)
    is_label = words.unknown_words * 2 < len(words.phrases) or words.has(Label.STATIONERY, Label.OFFER, *TITLES)
    is_sentence = cell.endswith(".") or name.islower() or len(name.split()) > 7
    return name if _NAME.fullmatch(name) and not is_label and not is_sentence else ""


def _without_title(name: str) -> str:
    """As in "Acme Invoice"."""
    words = name.split()
    for end in (0, -1):
        if len(words) > 1 and wording(words[end]).has(*TITLES) and wording(name).unknown_words:
            words.pop(end)
    return " ".join(words)


def _key(name: str) -> str:
    return _letters(re.sub(rf",? {_LEGAL_FORM}$", "", name))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))

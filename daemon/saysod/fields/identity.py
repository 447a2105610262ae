"""What a document is, and its number. This runs in the child process."""

import re
from collections.abc import Sequence

from saysod.fields.labels import TITLES, Label, Wording, wording
from saysod.fields.lines import Line, Spot, cells_of, distinct, label_all
from saysod.fields.values import Found

_IDENTIFIER = re.compile(
    r"(?<![A-Za-z\d(/.-])(?:[A-Z]{1,3} (?=\d))?(?=[A-Za-z_/.-]*\d)[A-Za-z\d]+(?:[-/._][A-Za-z\d]+)*"
)
_LONGEST_TITLE = 5
_TITLE_LINES = 60
_TOP_LINES = 15
_MOST_CANDIDATES = 4


def kind_of(lines: Sequence[Line], roles: set[Label], name: str) -> Label | None:
    """`roles` are those of its amounts. With no title, a total alone could be a budget's, so it takes another sign."""
    if _is_list_of_invoices(lines):
        return Label.OFFER
    names_a_total = bool(roles & {Label.TOTAL, Label.GROSS, Label.PAYABLE, Label.PAID})
    if (titled := _title(lines, names_a_total)) or not names_a_total:
        return titled
    words = Wording(tuple(phrase for line in lines for phrase in wording(line.text).phrases))
    is_due = words.has(Label.DUE)
    if Label.PAYABLE in roles or words.has(Label.OWN_NUMBER, Label.ISSUED) or wording(name).has(Label.INVOICE):
        return Label.INVOICE
    if wording(name).has(Label.RECEIPT) or (len(roles - {Label.ASIDE}) > 1 and roles & {Label.TAX, Label.PAID}):
        return Label.INVOICE if is_due else Label.RECEIPT
    return Label.INVOICE if is_due and words.has(Label.INVOICE) else None


def _title(lines: Sequence[Line], names_a_total: bool) -> Label | None:
    """The first, and a bare one before any other. An invoice may also name the quote or order behind it."""
    titles = []
    for row, _, cell in cells_of(lines[:_TITLE_LINES]):
        words = wording(_IDENTIFIER.sub(lambda match: match[0] if " " in match[0] else "", cell))
        opening = Wording(words.phrases[:2])
        is_short = len(words.phrases) <= _LONGEST_TITLE and not words.has(Label.TOTAL, Label.PAID, Label.DUE)
        if is_short or (opening.has(*TITLES) and words.has(Label.NUMBER, Label.ISSUED, Label.DATE)):
            kinds = [kind for phrase in words.phrases for kind in phrase & {*TITLES, Label.OFFER}]
            is_bare = words.is_only(*kinds[:1], Label.NUMBER)
            # "Your gas bill" is a title, but "Pay the gas bill" may be on any list.
            titles += [(not is_bare, kind) for kind in kinds[:1] if is_bare or (names_a_total and row < _TOP_LINES)]
    is_invoice = (False, Label.INVOICE) in titles
    ranked = sorted(titles, key=lambda title: (title[0], is_invoice and title[1] is Label.OFFER))
    return ranked[0][1] if ranked else None


def find_numbers(lines: Sequence[Line], kind: Label | None) -> list[Found[str]]:
    """`lines` have their dates and sums of money struck out."""
    spots = []
    for row, column, cell in cells_of(lines):
        for match in _IDENTIFIER.finditer(cell):
            prefix, _, rest = match[0].rpartition(" ")
            number = rest if wording(prefix).has(Label.NUMBER) else match[0]
            # A cell that goes on in words after a number at its start is an address.
            if match.start() or not wording(cell[match.end() :]).unknown_words:
                spots.append(Spot(number, row, column, match.end() - len(number), match.end()))
    numbers = label_all(lines, spots, _is_label)
    # What stands under a title is more often an item than the number.
    numbers = [
        one
        for one in numbers
        if not (
            one.is_below_label
            and one.label.last(1).has(*TITLES)
            and len(lines[one.row].cells) > len(lines[one.row - 1].cells)
        )
    ]
    own = [number for number in numbers if _is_label(number.label) and number.label.has(Label.OWN_NUMBER, *TITLES)]
    bare = [number for number in numbers if number.label.is_only(Label.NUMBER)]
    ranks = (
        # A credit note or a receipt also gives the number of its invoice.
        [number for number in own if kind and kind is not Label.INVOICE and number.label.has(kind)],
        [number for number in own if not number.is_below_label and not number.label.has(Label.EARLIER)][:1],
        own,
        [number for number in bare if wording(lines[number.row].text).has(*TITLES)],
        [number for number in bare if any(cell.endswith(number.found.value) for cell in lines[number.row].cells)],
    )
    return distinct(number.found for number in next(filter(None, ranks), []))[:_MOST_CANDIDATES]


def _is_list_of_invoices(lines: Sequence[Line]) -> bool:
    """A table with a column of invoices, as a statement or a ledger has."""
    for row, column, cell in cells_of(lines):
        below = [line.cells for line in lines[row + 1 : row + 3] if len(line.cells) == len(lines[row].cells) > 2]
        is_column = len(below) == 2 and all(_IDENTIFIER.fullmatch(cells[column]) for cells in below)
        if is_column and wording(cell).has(Label.INVOICE, Label.OWN_NUMBER) and _is_label(wording(cell)):
            return True
    return False


def _is_label(label: Wording) -> bool:
    if label.is_only(Label.NUMBER):
        return True
    while label.last(1).has(Label.NUMBER):
        label = Wording(label.phrases[:-1])
    return label.last(1).has(Label.OWN_NUMBER, *TITLES)

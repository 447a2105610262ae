"""Which amount is the total, and how much of it is unpaid. This runs in the child process."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, combinations, product

from saysod.fields.amounts import Amount
from saysod.fields.currencies import SIGN
from saysod.fields.labels import Label, Wording, wording
from saysod.fields.lines import Line, Spot, label_all
from saysod.fields.values import Found

_TOTALS = (Label.GROSS, Label.TOTAL, Label.PAYABLE)
_MOST_CANDIDATES = 5
_MOST_STEPS = 8


@dataclass(frozen=True, eq=False)
class Figure:
    found: Found[Amount]
    role: Label | None
    is_plain: bool
    """Its label is beside it and says little else, unlike that of a product such as "Total Care"."""

    @property
    def size(self) -> Decimal:
        return abs(self.found.value.value)


def figures_in(lines: Sequence[Line], spots: Sequence[Spot[Amount]]) -> list[Figure]:
    figures: list[Figure] = []
    row = -1
    for amount in label_all(lines, spots, _role):
        role, is_same_row = _role(amount.label), amount.row == row
        text = lines[amount.row].text
        if amount.is_below_label and role is not Label.PAYABLE and wording(SIGN.sub("", text)).unknown_words:
            role = None  # An item, in a column headed "Total".
        if is_same_row and figures[-1].role is Label.ASIDE and "%" in text:
            role = Label.ASIDE  # What it would come to with a suggested tip, or a discount for paying early.
        figure = Figure(amount.found, role, not amount.is_below_label and amount.label.unknown_words <= 1)
        if is_same_row and not amount.label.phrases and figures[-1].role:
            # One label before several columns, such as net, tax and gross.
            first = figures[-1]
            if first.role not in _TOTALS or _rank(figure) > _rank(first):
                line = first.found.line.removesuffix(first.found.written) + amount.found.written
                figures[-1] = replace(first, found=replace(amount.found, line=line))
        elif role or amount.found.value.is_money:
            figures.append(figure)
            row = amount.row
    has_money = any(figure.role in _TOTALS and figure.found.value.is_money for figure in figures)
    return [figure for figure in figures if figure.found.value.is_money or not has_money]


def find_totals(figures: Sequence[Figure]) -> list[Found[Amount]]:
    """What is left once the labels and the document's own arithmetic have ruled out all they can."""
    labelled = [figure for figure in figures if figure.role in _TOTALS and figure.size]
    plain = [one for one in labelled if one.is_plain or one.role is not Label.TOTAL] or labelled
    # A wordy label is believed where its amount follows from a plain total, as after rounding.
    labelled = [one for one in labelled if one in plain or _follows(figures, plain[-1], one)]
    ruled_out: set[Decimal] = set()
    for first, second in combinations(labelled[-4 * _MOST_CANDIDATES :], 2):
        if first.size != second.size and (steps := _steps(figures, first, second)):
            roles = {step.role for step in steps}
            is_rest = second.role is Label.PAYABLE and second.size < first.size and Label.ASIDE not in roles
            is_balance = is_rest or roles & {Label.PAID, Label.EARLIER}
            ruled_out.add(second.size if is_balance else first.size)
    left = [figure for figure in labelled if figure.size not in ruled_out] or labelled
    if not any(figure.role is not Label.PAYABLE for figure in left) and (before := _before_payment(figures, left)):
        return [before]
    if not left:
        return [one.found for one in figures if one.role in (Label.TOTAL, Label.GROSS)][-1:] or _unlabelled(figures)
    largest = max(left, key=lambda figure: (figure.size, figure.is_plain, figure.role is not Label.PAYABLE))
    # A smaller total is mostly of a section, and a smaller amount due is what is left to pay.
    if largest.is_plain and len({one.found.value.sign for one in left} - {""}) < 2 and _is_last_word(largest, left):
        return [largest.found]
    return list({figure.size: figure.found for figure in left}.values())[-_MOST_CANDIDATES:]


def unpaid(total: Decimal, figures: Sequence[Figure], lines: Sequence[Line]) -> Decimal:
    balances = [at for at, figure in enumerate(figures) if figure.role is Label.PAYABLE]
    left = min(total, figures[balances[-1]].size) if balances else total
    if any(figure.role is Label.EARLIER for figure in figures):
        return left  # The payments shown are for an earlier bill.
    payments = [figure for figure in figures[balances[-1] if balances else 0 :] if figure.role is Label.PAID]
    if payments:
        return max(Decimal(0), left - sum({figure.size for figure in payments}))
    has_column = any(figure.role is Label.PAID for figure in figures)
    return Decimal(0) if not has_column and any(map(_is_stamp, lines)) else left


def _role(label: Wording) -> Label | None:
    head = label.before(Label.INCLUDING)
    if head.has(Label.EARLIER):
        return Label.EARLIER
    if head.has(Label.ASIDE):
        return Label.ASIDE
    if head.has(Label.EXCLUDING) and not head.has(Label.PAYABLE):
        return Label.PART
    order = (Label.TAX, Label.PAYABLE, Label.PART, Label.GROSS, Label.PAID, Label.TOTAL)
    role = next((role for role in order if head.has(role)), Label.PAID if head.has(Label.SETTLED) else None)
    if head != label and label.has(Label.TAX):
        return {Label.TOTAL: Label.GROSS, Label.PART: Label.PART, None: Label.TAX}.get(role, role)
    return role


def _rank(figure: Figure) -> tuple[bool, Decimal]:
    return figure.found.value.is_money, figure.size


def _steps(figures: Sequence[Figure], first: Figure, second: Figure) -> Sequence[Figure]:
    """Up to three amounts that lead from one figure to a later one, as tax or a payment does."""
    start, end = figures.index(first), figures.index(second)
    near = [*figures[start + 1 : end][-_MOST_STEPS:], *(one for one in figures[:start] if one.role is Label.EARLIER)]
    near += [one for one in figures[:start] if one.role is Label.PAID][-2:]
    near = [
        figure for figure in near[: 2 * _MOST_STEPS] if figure.size not in (0, second.size) or figure.role is Label.PAID
    ]
    for count in (1, 2, 3):
        for steps in combinations(near, count):
            for signs in product(*((1, -1) if step.role not in (Label.TAX, *_TOTALS) else (1,) for step in steps)):
                if first.size + sum(sign * step.size for sign, step in zip(signs, steps, strict=True)) == second.size:
                    return steps
    return ()


def _follows(figures: Sequence[Figure], first: Figure, second: Figure) -> bool:
    return figures.index(first) < figures.index(second) and bool(_steps(figures, first, second))


def _is_last_word(largest: Figure, left: Sequence[Figure]) -> bool:
    """It says that it is the whole, with tax, or no other total follows it."""
    last = max(at for at, figure in enumerate(left) if figure.size == largest.size)
    later = [figure for figure in left[last + 1 :] if figure.is_plain and figure.role is not Label.PAYABLE]
    is_gross = any(figure.role is Label.GROSS for figure in left if figure.size == largest.size)
    return is_gross or not later


def _before_payment(figures: Sequence[Figure], balances: Sequence[Figure]) -> Found[Amount] | None:
    """Where only a payment and what is left of the bill are printed, the total is their sum."""
    if any(figure.role is Label.EARLIER for figure in figures):
        return None
    end = figures.index(balances[-1]) if balances else len(figures)
    payments = [figure for figure in figures[:end] if figure.role is Label.PAID and figure.size and figure.is_plain]
    if len({figure.size for figure in payments}) != 1:
        return None
    paid = payments[0].found
    if not balances:
        # Cash handed over may be more than the price.
        return None if figures[-1].role is Label.ASIDE else paid
    balance = balances[-1].found
    total = replace(balance.value, value=payments[0].size + balances[-1].size)
    charges = [figure.size for figure in figures[:end] if figure.role is not Label.PAID][-_MOST_STEPS:]
    if total.value in accumulate(reversed(charges)):
        return Found(total, str(total.value), f"{paid.line} + {balance.line}", balance.place)
    return None


def _unlabelled(figures: Sequence[Figure]) -> list[Found[Amount]]:
    """Amounts that are the sum of those just before them, or the only amount. Any other could be a mere item."""
    money = [figure for figure in figures if figure.found.value.is_money]
    # Where no tax is charged, the net amount at the end is the total.
    roles = [None] if any(one.role is Label.TAX and one.size for one in money) else [None, Label.PART]
    if len({figure.size for figure in money}) == 1:
        return [figure.found for figure in money if figure.found.value.sign and figure.role in roles][-1:]
    sums = [
        figure
        for at, figure in enumerate(money)
        if figure.role in roles and figure.size in list(accumulate(one.size for one in reversed(money[:at][-30:])))[1:]
    ]
    largest = max((figure.size for figure in money), default=0)
    return [one.found for one in sums if one.size == largest and (one.role is None or one is money[-1])][-1:]


def _is_stamp(line: Line) -> bool:
    """Such as "PAID" or "Paid by card on 3 May"."""
    cell = line.cells[-1] if len(line.cells) == 2 and wording(line.cells[-1]).is_only(Label.SETTLED) else line.text
    words = wording(cell)
    is_statement = not (
        cell[0].islower() or cell.endswith((":", "?")) or words.has(Label.ASIDE, Label.DUE, Label.NUMBER)
    )
    return words.starts_with(Label.SETTLED) and words.unknown_words <= 4 and is_statement

"""Sums of money in any spelling. This runs in the child process."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from babel.core import get_global
from babel.numbers import get_currency_precision, get_territory_currencies

from saysod.fields.lines import Line, Spot, cells_of

# A sign that several currencies share is read as the first, unless the document points to another.
_SIGNS = {
    "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD",
    "¥": "JPY CNY",
    "kr": "kr SEK DKK NOK ISK",
    "Rs": "INR PKR LKR NPR",
    **{"€": "EUR", "Euro": "EUR", "Euros": "EUR", "euro": "EUR", "euros": "EUR", "EURO": "EUR", "£": "GBP"},
    **{"US$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "S$": "SGD", "HK$": "HKD"},
    **{"MX$": "MXN", "NT$": "TWD", "R$": "BRL", "BR$": "BRL", "₹": "INR", "₩": "KRW", "₽": "RUB", "руб": "RUB", "₺": "TRY"},
    **{"TL": "TRY", "₪": "ILS", "₴": "UAH", "₱": "PHP", "฿": "THB", "₫": "VND", "₦": "NGN", "zł": "PLN", "Kč": "CZK"},
    **{"Ft": "HUF", "lei": "RON", "Fr": "CHF", "RM": "MYR", "Rp": "IDR", "円": "JPY", "元": "CNY"},
}
# What gives a country away: its tax numbers, web addresses and postcodes.
_COUNTRY_MARKS = {
    "AU": r"\bABN\b|\.com\.au\b|\bPty\b|\bAustralia\b|\b(?:NSW|VIC|QLD) \d{4}\b",
    "NZ": r"\.co\.nz\b|\bNew Zealand\b",
    "CA": r"\b(?:HST|QST|TVQ)\b|\bCanada\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b",
    "SG": r"\bUEN\b|\bPte\b|\.com\.sg\b",
    "MX": r"\bRFC\b|\.com\.mx\b",
    "IN": r"\bGSTIN\b",
    "GB": r"\.co\.uk\b|\bUnited Kingdom\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b",
    "US": r"\b[A-Z][a-z]+,? [A-Z]{2} \d{5}\b|\bUnited States\b|\bUSA\b",
}
# Thousands, India's lakhs, or no grouping.
_FIGURE = r"(?:\d{1,3}(?P<group>[ .,'’])\d{3}(?:(?P=group)\d{3})*|\d\d?(?:,\d\d)+,\d{3}|\d+)(?:[.,]\d{1,4})?"


@dataclass(frozen=True)
class Amount:
    value: Decimal
    sign: str
    """Of its currency, as written."""
    has_cents: bool

    @property
    def is_money(self) -> bool:
        return bool(self.sign) or self.has_cents


def amounts_in(lines: Sequence[Line]) -> list[Spot[Amount]]:
    matches = [(row, column, match) for row, column, cell in cells_of(lines) for match in _amount().finditer(cell)]
    marks = Counter(mark[1] for *_, match in matches if (mark := re.search(r"([.,])\d\d$", match["figure"])))
    spots = []
    for row, column, match in matches:
        cells = [cell for cell in lines[row].cells[max(0, column - 1) : column + 2] if _sign().fullmatch(cell)]
        sign = (match["before"] or match["after"] or "".join(cells[:1])).rstrip(".")
        value, has_cents = _value(match["figure"], sign, max(marks, key=marks.__getitem__, default=""))
        is_negative = match["minus"] or match["inner"] or match["trailing"] or (match["open"] and match["close"])
        amount = Amount(-value if is_negative else value, sign, has_cents)
        # A bare whole number within words is a count, a postcode or the like.
        if amount.is_money or (
            len(match["figure"]) < 10
            and re.fullmatch(r"(?:.*: ?|\D*)", match.string[: match.start()])
            and match.end() == len(match.string)
        ):
            spots.append(Spot(amount, row, column, *match.span()))
    return spots


def currency_of(sign: str, text: str, country: str) -> str:
    """For an amount with this sign, or with none, in a document with this text."""
    named = Counter(found.rstrip(".") for found in _sign().findall(text))
    sign = sign or max(named, key=named.__getitem__, default="")
    meant = _SIGNS.get(sign, sign).split() or [""]
    pointed_to = [code for written, _ in named.most_common() if " " not in (code := _SIGNS.get(written, written))]
    return next((code for code in [*pointed_to, *get_territory_currencies(country)] if code in meant), meant[0])


def country_of(text: str, language: str) -> str:
    """Empty for English with no marks, or with those of several countries."""
    marked = [country for country, marks in _COUNTRY_MARKS.items() if re.search(marks, text)]
    if len(marked) == 1 or language == "en":
        return marked[0] if len(marked) == 1 else ""
    return str(get_global("likely_subtags")[language].rpartition("_")[2])


def _value(figure: str, sign: str, usual_mark: str) -> tuple[Decimal, bool]:
    """In 1.234 the dot groups thousands, unless the document's other amounts or the currency say otherwise."""
    whole, mark, fraction = re.fullmatch(r"(.*?)(?:([.,])(\d+))?", figure).groups("")  # type: ignore[union-attr]
    if len(fraction) == 3:
        is_decimal = (mark == usual_mark and not sign) or whole == "0" or not whole.replace(mark, "").isdigit()
        if mark in whole or not (is_decimal or (mark == "." and get_currency_precision(sign) == 3)):
            whole, fraction = whole + fraction, ""
    return Decimal(f"{re.sub(r'[^0-9]', '', whole) or 0}.{fraction or 0}"), bool(fraction)


@cache
def _sign() -> re.Pattern[str]:
    in_use = {code for country in get_global("territory_currencies") for code in get_territory_currencies(country)}
    # These codes are more often words.
    codes = in_use - {"ALL", "TOP", "CUP", "PEN", "GEL", "MOP", "SOS", "BOB", "AMD", "MAD"}
    signs = "|".join(map(re.escape, sorted({*_SIGNS, *codes}, key=len, reverse=True)))
    return re.compile(rf"(?:(?<![A-Za-z])|(?=[$€£]))(?:{signs})(?:(?<=[a-zб])\.)?(?![A-Za-z])")


@cache
def _amount() -> re.Pattern[str]:
    sign = _sign().pattern
    return re.compile(
        rf"(?P<open>\()?(?P<minus>(?<![\w-])[-–])?(?:(?P<before>{sign}) ?[$€£]? ?(?P<inner>[-–] ?)?|(?<![A-Za-z\d.,/#-])|(?<=[-–])(?<![\w-].))"
        rf"(?P<figure>{_FIGURE})(?![\d/]|[.,:-]\d| ?%)(?:[.,:][-–]+|/-)?"
        rf"(?: ?(?P<after>{sign})(?! ?\d)|(?![A-Za-z]{{2}}))(?P<trailing>-(?!\w)| ?CR\b)?(?P<close>\))?",
        re.ASCII,
    )

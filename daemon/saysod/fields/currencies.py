"""Which currency a sign stands for, and which country a document is from. This runs in the child process."""

import re
from collections import Counter

from babel.core import get_global
from babel.numbers import get_territory_currencies

# A sign that several currencies share is read as the first, unless the document points to another.
_SHARED_SIGNS = {
    "$": "USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD",
    "¥": "JPY CNY",
    "kr": "kr SEK DKK NOK ISK",
    "Rs": "INR PKR LKR NPR",
}
_OWN_SIGNS = """
    €=EUR Euro=EUR Euros=EUR euro=EUR euros=EUR EURO=EUR £=GBP £GB=GBP US$=USD $US=USD C$=CAD CA$=CAD $CA=CAD A$=AUD
    AU$=AUD $AU=AUD NZ$=NZD S$=SGD HK$=HKD MX$=MXN NT$=TWD R$=BRL BR$=BRL ₹=INR ₩=KRW ₽=RUB руб=RUB ₺=TRY TL=TRY
    ₪=ILS ₴=UAH ₱=PHP ฿=THB ₫=VND ₦=NGN 円=JPY 元=CNY zł=PLN Kč=CZK Ft=HUF lei=RON Fr=CHF RM=MYR Rp=IDR
"""
_SIGNS = _SHARED_SIGNS | dict(pair.split("=") for pair in _OWN_SIGNS.split())
_MORE_OFTEN_WORDS = {"ALL", "TOP", "CUP", "PEN", "GEL", "MOP", "SOS", "BOB", "AMD", "MAD"}
_CODES = {code for country in get_global("territory_currencies") for code in get_territory_currencies(country)}
_WRITTEN = "|".join(map(re.escape, sorted({*_SIGNS, *_CODES} - _MORE_OFTEN_WORDS, key=len, reverse=True)))
# "SDN BHD" is a Malaysian company, not dinars.
SIGN = re.compile(rf"(?:(?<![A-Za-z])|(?=[$€£]))(?<!SDN\s)(?<!SDN\.\s)(?:{_WRITTEN})(?:(?<=[a-zб])\.)?(?![A-Za-z])")

# What gives a country away: its tax numbers, web addresses and postcodes.
_COUNTRY_MARKS = {
    "AU": r"\bABN\b|\.com\.au\b|\bPty\b|\bAustralia\b|\b(?:NSW|VIC|QLD) \d{4}\b",
    "NZ": r"\.co\.nz\b|\b(?i:New Zealand)\b",
    "CA": r"\b(?:HST|QST|TVQ)\b|\bCanada\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b",
    "SG": r"\bUEN\b|\bPte\b|\.com\.sg\b",
    "MX": r"\bRFC\b|\.com\.mx\b",
    "IN": r"\bGSTIN\b",
    "GB": r"\.co\.uk\b|\bUnited Kingdom\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b",
    "US": r"(?:\b[A-Z][a-z]+,?|[A-Z],) [A-Z]{2},? \d{5}\b|\bUnited States\b|\bUSA\b",
}


def country_of(text: str) -> str:
    """Empty where there are no marks, or those of several countries."""
    marked = [country for country, marks in _COUNTRY_MARKS.items() if re.search(marks, text)]
    return marked[0] if len(marked) == 1 else ""


def currency_of(sign: str, text: str, language: str) -> str:
    """For an amount with this sign, or with none, in a document with this text."""
    named = [written for written, _ in Counter(found.rstrip(".") for found in SIGN.findall(text)).most_common()]
    local = get_territory_currencies(country_of(text))
    sign = sign or next(iter(named + local), "")
    meant = _SIGNS.get(sign, sign).split() or [""]
    spoken_in = get_global("likely_subtags")[language].rpartition("_")[2]
    hints = [_SIGNS.get(written, written) for written in named if written not in _SHARED_SIGNS]
    return next((code for code in hints + local + get_territory_currencies(spoken_in) if code in meant), meant[0])


def day_comes_first(text: str, language: str, currency: str) -> bool | None:
    """None where custom does not tell: Canada writes both, and dollars are billed from everywhere."""
    if language != "en":
        return True
    country = country_of(text)
    if country == "US":
        return False if currency == "USD" else None
    return None if country == "CA" or (not country and currency in ("", "USD", "CAD", "PHP")) else True

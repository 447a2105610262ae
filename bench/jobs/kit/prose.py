"""Finds phrases, numbers and dates in text, however they are written."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case, without accents or curly apostrophes."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return "".join(c for c in plain if not unicodedata.combining(c))


def pattern(phrase: str) -> re.Pattern[str]:
    """Match any `|`-separated alternative at a word start in folded text, whatever the punctuation."""
    options = [r"[\W_]*".join(re.findall(r"[^\W_]+", p)) for p in fold(phrase).split("|")]
    return re.compile(r"(?<![^\W_])(?:" + "|".join(o + r"(?!\d)" * o[-1].isdigit() for o in options) + ")")


def mentions(text: str, phrase: str) -> bool:
    return bool(pattern(phrase).search(fold(text)))


def sentences(text: str) -> list[str]:
    return re.split(r"(?<! \d)(?<! \d\d)(?<! no)[.;!?] +|\n", fold(text).replace("*", ""))


def numbers_in(text: str) -> list[set[float]]:
    """Each number in the text, as the set of its English and continental readings."""
    text = re.sub(r"(?m)^\s*\d+[.)] +(?=\S)|\d{4}-\d\d-\d\d", " ", fold(text))
    text = re.sub(r"\b(usd|eur|sgd|gbp|brl)(?=\d)", " ", text)
    found = []
    spaced = re.findall(r"(?<![\w.,])\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?(?!\d)", text)
    for token in re.findall(r"(?<![\w.])\d+(?:[.,]\d+)*", text) + spaced:
        digits, readings = re.sub("[ ']", "", token), set()
        for group, point in (",.", ".,"):
            if re.fullmatch(rf"(\d+|\d{{1,3}}([{group}]\d{{3}})+)([{point}]\d+)?", digits):
                readings.add(float(digits.replace(group, "").replace(point, ".")))
        found.append(readings)
    return found


def has_number(text: str, value: float, tolerance: float = 0.006) -> bool:
    return any(abs(n - abs(value)) <= tolerance for readings in numbers_in(text) for n in readings)


MONTHS = (
    "jan|ene",
    "feb|fev",
    "mar",
    "apr|abr",
    "may|mai",
    "jun",
    "jul",
    "aug|ago",
    "sep|set",
    "oct|okt|out",
    "nov",
    "dec|dez|dic",
)


def has_date(text: str, iso: str) -> bool:
    """Whether the text holds this YYYY-MM-DD or YYYY-MM in any common format."""
    year, month, *day = (int(part) for part in iso[:10].split("-"))
    gap, y = r"(?:[\W_]*|\W+(?:de|of)\W+)", str(year)
    m = rf"(?:0?{month}|(?:{MONTHS[month - 1]})[a-z]*)"
    forms: list[tuple[str, ...]] = [(y, m), (m, y)]
    if day:
        d, short = rf"0?{day[0]}(?:st|nd|rd|th)?", f"(?:{y}|{y[2:]})"
        forms = [(short, m, d), (d, m, short), (m, d, short)]
    return any(re.search(rf"(?<!\d){gap.join(f)}(?:\d{{4}}|\d{{6}})?(?!\d)", fold(text)) for f in forms)

"""The names of the months, in the languages that Sayso is asked in."""

from functools import cache

from babel.dates import get_month_names

from saysod.selection.words import fold, nearly_same_word, words_of

_LANGUAGES = ("nl", "it", "pt", "es", "fr", "de", "en")


@cache
def month_numbers(short: bool) -> dict[str, int]:
    """By folded name. With `short`, by abbreviation too."""
    return {
        fold(name).rstrip("."): number
        for language in _LANGUAGES
        for names in (get_month_names("wide", locale=language), get_month_names("abbreviated", locale=language))[
            : 1 + short
        ]
        for number, name in names.items()
    }


def names_a_month(text: str) -> bool:
    """Perhaps with a typo."""
    return any(
        word in month_numbers(short=True) or any(nearly_same_word(word, name) for name in month_numbers(short=False))
        for word in words_of(text)
    )

"""Builds the texts that jobs start from and end with."""


def lines(*texts: str) -> str:
    return "".join(f"{text}\n" for text in texts)


def swapped(text: str, swaps: dict[str, str]) -> str:
    for old, new in swaps.items():
        if old not in text:
            raise ValueError(f"{old!r} is not in the text")
        text = text.replace(old, new)
    return text

"""Few lessons have a path such as ../old, or a name in another script, so the hunch is shown a plain name."""

import re

from saysod.hunches.request import Piece, Request

_ROOTS = ("./", "../", "~/", "/")
_NOT_LATIN = re.compile(r"[^\W\0-\u024f\u1e00-\u1eff]")


def with_plain_names(text: str) -> str:
    """Each word stays one word."""
    request = Request(text)
    is_latin = sum(not _NOT_LATIN.search(word.text) for word in request.words) >= 2

    def plain(piece: Piece) -> str:
        is_odd = piece.text.startswith(_ROOTS) or (is_latin and _NOT_LATIN.search(piece.text))
        if piece.quoted or not (piece.is_word and is_odd):
            return piece.text
        return f"notes.{piece.extension}" if piece.extension else "Papers"

    plainer = "".join(map(plain, request.pieces))
    return plainer if len(Request(plainer).words) == len(request.words) else text

"""QR codes, as a picture and in block characters."""

import io

import segno

from saysod.errors import SaysoError

_LEAST_PIXELS = 800
_TERMINAL_BORDER = 2
_TERMINAL_COLUMNS = 80


def draw(payload: str, kind: str) -> tuple[bytes, str]:
    """The blocks are the light modules, as a dark terminal needs. They are empty if too wide for one."""
    try:
        # Left to choose, segno takes Latin-1 or Shift JIS where it can, which phones misread.
        code = segno.make_qr(payload, error="m", encoding="utf-8", mode=None if payload.isascii() else "byte")
    except segno.DataOverflowError as error:
        raise SaysoError(
            f"That is {len(payload.encode()):,} bytes of text, and a QR code holds 2,331. Use a link to it instead."
        ) from error
    picture, blocks = io.BytesIO(), io.StringIO()
    code.save(picture, kind, scale=-(-_LEAST_PIXELS // code.symbol_size()[0]), light="white")
    if code.symbol_size(border=_TERMINAL_BORDER)[0] <= _TERMINAL_COLUMNS:
        code.terminal(blocks, _TERMINAL_BORDER, compact=True)
    return picture.getvalue(), blocks.getvalue()

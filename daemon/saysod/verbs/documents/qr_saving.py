"""What the QR verbs share."""

import os
import re

from saysod.verbs.documents.converting import names_folder
from saysod.verbs.rehearsal import Rehearsal
from saysod.verbs.results import Text
from saysod.verbs.saving import LIMITS, extension_in
from saysod.wording import valid_unicode

_KINDS = ("png", "svg", "pdf")
_WORDS_IN_A_NAME = 5


def save_code(rehearsal: Rehearsal, payload: str, to: str | None, subject: str, caption: str) -> Text:
    """Without a name in `to`, the file is named after `subject`. The card shows `caption`."""
    path = to or ""
    if not to or names_folder(rehearsal, to):
        words = re.findall(r"\w+(?:[.-]\w+)*", subject)[:_WORDS_IN_A_NAME]
        path = os.path.join(path, f"{' '.join(['QR', *words])[:60]}.png")
    elif extension_in(path) not in _KINDS:
        path = re.sub(r"(?i)\.(jpe?g|gif|bmp|webp)$", "", path) + ".png"
    picture, blocks = rehearsal.services.child.call(
        "saysod.documents.writers.qr:draw",
        valid_unicode(payload),
        extension_in(path),
        limits=LIMITS,
        progress=rehearsal.progress,
        activity="Drawing the code",
    )
    rehearsal.note(caption)
    return Text(blocks.rstrip("\n"), [rehearsal.stage.new_document(path, picture)])

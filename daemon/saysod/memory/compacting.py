"""What the model is shown of a conversation, however long that has grown. The stored turns stay whole."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from saysod.memory.search import Hit
from saysod.memory.turns import Turn
from saysod.model.interface import Message
from saysod.passages.words import clip
from saysod.settings import Settings

RECENT_TURNS = 12
OPEN_QUESTIONS = 2

_FULL = 0.75
# Every token is evaluated again for each answer, so turns that are merely recent get far less room than there is.
_SHARE_OF_RECENT_TURNS = 1 / 12
_MOST_RECALLED = 3
_TOKENS_AROUND_A_MESSAGE = 8
_WORDS_OF_OUTPUT = 50
_WORDS_WHEN_COMPACTED = (40, 10)
_LETTERS_IN_A_WORD = 10


def fitted(
    fixed: Sequence[str],
    recent: Sequence[Turn],
    open_questions: Sequence[Turn],
    recalled: Sequence[Hit],
    settings: Settings,
    count_tokens: Callable[[list[str]], list[int]],
) -> list[Message]:
    """Earlier turns that, with the `fixed` instructions and request, stay within 75% of the context.

    Room goes to the open questions, then the last turn, then what bears on the request, then the turns before.
    Each is shown in the fullest form that still fits.
    """
    needed = [*reversed(open_questions), *recent[-1:], *map(_at_passage, recalled[:_MOST_RECALLED])]
    forms = [_forms(turn) for turn in (*needed, *reversed(recent[:-1]))]
    texts = {*fixed, *(text for own in forms for form in own for text in _texts(form))}
    tokens = dict(zip(texts, count_tokens(list(texts)), strict=True))

    def size(texts: Sequence[str]) -> int:
        return sum(tokens[text] + _TOKENS_AROUND_A_MESSAGE for text in texts)

    context = settings.context_tokens
    room = min(int(_FULL * context), context - settings.max_output_tokens) - size(fixed)
    allowance, shown = int(_SHARE_OF_RECENT_TURNS * context), dict[int, Turn]()
    for position, own in enumerate(forms):
        if own[0].id in shown:
            continue
        if position < len(needed):
            # It leaves room for the others if it can, so that one long message does not crowd them out.
            reserved = sum(size(_texts(later[-1])) for later in forms[position + 1 : len(needed)])
            most = min(room, max(room - reserved, size(_texts(own[-1]))))
        else:
            most = min(room, allowance)
        if form := next((form for form in own if size(_texts(form)) <= most), None):
            shown[form.id] = form
            room, allowance = room - size(_texts(form)), allowance - size(_texts(form))
        elif position >= len(needed):
            break
    turns = (turn for _, turn in sorted(shown.items()))
    return [each for turn in turns for each in (Message("user", turn.request), Message("assistant", turn.reply))]


def _texts(turn: Turn) -> tuple[str, str]:
    return turn.request, turn.reply


def _at_passage(hit: Hit) -> Turn:
    if hit.in_reply:
        return replace(hit.turn, request=_cut(hit.turn.request, _WORDS_OF_OUTPUT), reply=hit.passage, is_talk=True)
    return replace(hit.turn, request=hit.passage, reply=_cut(hit.turn.reply, _WORDS_OF_OUTPUT))


def _forms(turn: Turn) -> list[Turn]:
    """From the fullest to the shortest."""
    fullest = turn if turn.is_talk else replace(turn, reply=_cut(turn.reply, _WORDS_OF_OUTPUT))
    shorter = (replace(turn, request=_cut(turn.request, n), reply=_cut(turn.reply, n)) for n in _WORDS_WHEN_COMPACTED)
    return [fullest, *shorter]


def _cut(text: str, most_words: int) -> str:
    most_letters = most_words * _LETTERS_IN_A_WORD
    return clip(text if len(text) <= most_letters else f"{text[:most_letters]}…", most_words)

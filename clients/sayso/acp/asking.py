"""Puts a card to the user of the editor, and sends the answer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import acp
import grpc
from acp import schema
from pydantic import ValidationError

from sayso.acp import markdown
from sayso.card import Card
from sayso.errors import ClientError
from sayso_api.v1.common_pb2 import QuestionCard

_Field = QuestionCard.Field
_YES = {"plan": "Apply", "command": "Run in the sandbox", "action": "Do it", "question": "Yes"}
_NO_FORMS = "This editor cannot show the question's form. Answer it with `sayso approvals` in a terminal, or decline."
_TYPES = {_Field.KIND_NUMBER: "number", _Field.KIND_INTEGER: "integer", _Field.KIND_BOOLEAN: "boolean"}


@dataclass(frozen=True)
class Editor:
    """One session's end of the connection."""

    connection: acp.Client
    session_id: str
    name: str
    shows_forms: bool

    async def say(self, text: str) -> None:
        chunk = schema.AgentMessageChunk(content=schema.TextContentBlock(text=text))
        await self.connection.session_update(self.session_id, chunk)


async def ask(editor: Editor, card: Card, call: schema.ToolCallStart) -> None:
    """Anything but a clear yes or no dismisses the card. If cancelled, it withdraws its request from the editor."""
    with suppress(acp.RequestError, ValidationError, ConnectionError, ClientError):
        if card.message.question.fields and editor.shows_forms:
            await _ask_by_form(editor, card)
        else:
            await _ask_permission(editor, card, call)
    with suppress(ClientError):  # The daemon has gone, which the task's own stream reports.
        await asyncio.to_thread(card.dismiss)


async def _ask_permission(editor: Editor, card: Card, call: schema.ToolCallStart) -> None:
    """There is no "always": an editor would keep that choice outside Sayso's policy."""
    options = [schema.PermissionOption(option_id="deny", name="Reject", kind="reject_once")]
    can_approve = card.kind in _YES and not card.message.question.fields
    if can_approve:
        name = _YES[card.kind] + " (cannot be undone)" * card.irreversible
        options.insert(0, schema.PermissionOption(option_id="approve", name=name, kind="allow_once"))
    elif card.kind == "question":
        await editor.say(f"{_NO_FORMS}\n\n")
    shown = schema.ToolCallUpdate(**{name: getattr(call, name) for name in call.model_fields_set})
    match (await editor.connection.request_permission(editor.session_id, shown, options)).outcome:
        case schema.AllowedOutcome(option_id="approve") if can_approve:
            await asyncio.to_thread(card.approve, by_person=True)
        case schema.AllowedOutcome(option_id="deny"):
            await asyncio.to_thread(card.deny, by_person=True)


async def _ask_by_form(editor: Editor, card: Card) -> None:
    fields = card.message.question.fields
    form = {
        "properties": {field.name: _property(field) for field in fields},
        "required": [field.name for field in fields if field.required and not field.default],
    }
    mode = schema.ElicitationFormSessionMode(
        session_id=editor.session_id,
        tool_call_id=card.message.id,
        requested_schema=schema.ElicitationSchema.model_validate(form),
    )
    question = message = markdown.prose(card.summary)
    while isinstance(reply := await editor.connection.create_elicitation(message, mode), acp.AcceptElicitationResponse):
        values = {name: _as_typed(value) for name, value in (reply.content or {}).items()}
        try:
            await asyncio.to_thread(card.approve, values, by_person=True)
            return
        except ClientError as error:
            cause = error.__cause__
            if not isinstance(cause, grpc.RpcError) or cause.code() != grpc.StatusCode.INVALID_ARGUMENT:
                raise
            message = f"{markdown.prose(str(error))}\n\n{question}"
    if isinstance(reply, acp.DeclineElicitationResponse):
        await asyncio.to_thread(card.deny, by_person=True)


def _property(field: QuestionCard.Field) -> dict[str, object]:
    """The daemon fills in the default of a field that is left out."""
    description = " ".join(filter(None, [field.description, field.default and f"(default: {field.default})"]))
    shape: dict[str, object] = {"type": _TYPES.get(field.kind, "string")}
    if field.kind == _Field.KIND_CHOICE:
        shape["enum"] = list(field.choices)
    elif field.kind == _Field.KIND_CHOICES:
        shape = {"type": "array", "items": {"type": "string", "enum": list(field.choices)}}
    return shape | {"title": field.title, "description": description or None}


def _as_typed(value: str | float | bool | list[str]) -> str:
    match value:
        case bool():
            return str(value).lower()
        case list():
            return "\n".join(value)
        case float() if value.is_integer():
            return str(int(value))
    return str(value)

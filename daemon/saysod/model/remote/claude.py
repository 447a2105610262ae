"""Anthropic's Messages. This runs in the child process."""

from typing import Any

import anthropic
import httpx2

from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.exchange import Ending, Failure, Request
from saysod.model.remote.sending import Stream, failure

_ENDINGS: dict[str, Ending | Failure] = {
    "end_turn": Ending.WHOLE,
    "max_tokens": Ending.CUT_OFF,
    "model_context_window_exceeded": Ending.CUT_OFF,
    "refusal": Ending.REFUSED,
}


def stream(endpoint: Endpoint, key: str, request: Request, http: httpx2.Client) -> Stream:
    client = anthropic.Anthropic(
        api_key=key, base_url=endpoint.address, http_client=http, timeout=http.timeout, max_retries=0
    )
    messages: list[Any] = [{"role": turn.role, "content": turn.content} for turn in request.turns]
    options: dict[str, Any] = {"system": request.system} if request.system else {}
    if request.temperature is not None:
        # Only older models take one, so the library has no parameter for it.
        options["extra_body"] = {"temperature": min(request.temperature, 1)}
    if request.schema:
        options["output_config"] = {"format": {"type": "json_schema", "schema": request.schema}}
    try:
        with client.messages.create(
            model=endpoint.model, max_tokens=request.max_tokens, messages=messages, stream=True, **options
        ) as events:
            for event in events:
                if event.type == "content_block_delta" and event.delta.type == "text_delta":
                    yield event.delta.text
                elif event.type == "message_delta" and (reason := event.delta.stop_reason):
                    yield _ENDINGS.get(reason, Failure(f"it stopped with {reason}"))
    except anthropic.APIStatusError as error:
        yield failure(error.response, error.body)

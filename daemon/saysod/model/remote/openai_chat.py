"""OpenAI's Chat Completions, which compatible servers speak too. This runs in the child process."""

from typing import Any

import httpx2
import openai

from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.exchange import Ending, Request
from saysod.model.remote.sending import Stream, failure

_ENDINGS = {"length": Ending.CUT_OFF, "content_filter": Ending.REFUSED}


def stream(endpoint: Endpoint, key: str, request: Request, http: httpx2.Client) -> Stream:
    client = openai.OpenAI(
        api_key=key or "none", base_url=endpoint.address, http_client=http, timeout=http.timeout, max_retries=0
    )
    messages: list[Any] = [{"role": "system", "content": request.system}] * bool(request.system)
    messages += [{"role": turn.role, "content": turn.content} for turn in request.turns]
    # OpenAI's reasoning models refuse the older name, and other servers pass over the newer one.
    options: dict[str, Any] = {
        "max_completion_tokens" if endpoint.provider == "openai" else "max_tokens": request.max_tokens
    }
    if request.temperature is not None:
        options["temperature"] = request.temperature
    if request.schema:
        schema = {"name": "reply", "strict": True, "schema": request.schema}
        options["response_format"] = {"type": "json_schema", "json_schema": schema}
    has_refused = False
    try:
        with client.chat.completions.create(model=endpoint.model, messages=messages, stream=True, **options) as chunks:
            for choice in (choice for chunk in chunks for choice in chunk.choices or ()):
                if delta := choice.delta:
                    has_refused |= bool(delta.refusal)
                    yield delta.content or ""
                if choice.finish_reason:
                    yield Ending.REFUSED if has_refused else _ENDINGS.get(choice.finish_reason, Ending.WHOLE)
    except openai.APIStatusError as error:
        yield failure(error.response, error.body)

"""Google's Gemini API. This runs in the child process."""

import re
from dataclasses import replace

import httpx2
from google import genai
from google.genai import errors, types

from saysod.model.remote.endpoint import Endpoint
from saysod.model.remote.exchange import Ending, Failure, Request
from saysod.model.remote.sending import Stream

_ENDINGS: dict[str, Ending | Failure] = {
    "STOP": Ending.WHOLE,
    "MAX_TOKENS": Ending.CUT_OFF,
    **dict.fromkeys(("SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"), Ending.REFUSED),
}


def stream(endpoint: Endpoint, key: str, request: Request, http: httpx2.Client) -> Stream:
    once = types.HttpRetryOptions(attempts=1)
    options = types.HttpOptions(base_url=endpoint.address, httpx_client=http, retry_options=once)
    client = genai.Client(api_key=key, http_options=options)
    contents: list[types.ContentUnionDict] = [
        types.Content(role="user" if turn.role == "user" else "model", parts=[types.Part(text=turn.content)])
        for turn in request.turns
    ]
    config = types.GenerateContentConfig(
        system_instruction=request.system or None,
        max_output_tokens=request.max_tokens,
        temperature=request.temperature,
        response_mime_type="application/json" if request.schema else None,
        response_json_schema=request.schema,
        automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
    )
    try:
        for chunk in client.models.generate_content_stream(model=endpoint.model, contents=contents, config=config):
            if chunk.prompt_feedback and chunk.prompt_feedback.block_reason:
                yield Ending.REFUSED
            for candidate in chunk.candidates or ():
                parts = (candidate.content and candidate.content.parts) or ()
                yield "".join(part.text or "" for part in parts if not part.thought)
                if reason := candidate.finish_reason:
                    yield _ENDINGS.get(reason.name, Failure(f"it stopped with {reason.name}"))
    except errors.APIError as error:
        yield _failure(error)


def _failure(error: errors.APIError) -> Failure:
    """A wrong key comes as a bad request, and the time to wait stands in the body."""
    details = str(error.details)
    found = Failure(error.message or details, 401 if "API_KEY_INVALID" in details else error.code)
    wait = re.search(r"'retryDelay': '(\d+(\.\d+)?)s'", details)
    return replace(found, retry_seconds=float(wait[1])) if wait else found

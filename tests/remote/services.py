"""The three providers' HTTP interfaces on loopback, as their documentation and libraries describe them."""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "sk-only-for-the-tests"
MODEL = "big-one"


@dataclass
class Says:
    text: str = ""
    ending: str | None = "whole"
    """Or "cut", "refused", or None for a stream that breaks off."""
    held: threading.Event | None = None
    """The stream pauses for this after its first word."""


@dataclass
class Fails:
    status: int
    message: str = "No."
    wait: int | None = None
    headers: dict = field(default_factory=dict)


class OpenAI:
    path, key_header, key_prefix, limit = "/v1/chat/completions", "authorization", "Bearer ", "max_completion_tokens"

    def read(self, body):
        assert body["model"] == MODEL and body["stream"] is True
        assert body.keys() <= {"model", "messages", "stream", "temperature", "response_format", self.limit}
        form = body.get("response_format")
        assert not form or (form["type"] == "json_schema" and form["json_schema"]["name"])
        turns = [(message["role"], message["content"]) for message in body["messages"]]
        return turns, body[self.limit], body.get("temperature"), form and form["json_schema"]["schema"]

    def events(self, words, ending):
        def chunk(delta, reason=None):
            choice = {"index": 0, "delta": delta, "finish_reason": reason}
            return {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": MODEL, "choices": [choice]}

        yield None, chunk({"role": "assistant", "content": ""})
        yield from ((None, chunk({"refusal" if ending == "refused" else "content": word})) for word in words)
        if ending:
            yield None, chunk({}, "length" if ending == "cut" else "stop")
            yield None, "[DONE]"

    def error(self, fails):
        return fails.status, {"error": {"message": fails.message, "type": "invalid_request_error", "code": None}}


class Compatible(OpenAI):
    limit = "max_tokens"


class Claude:
    path, key_header, key_prefix = "/v1/messages", "authorization", "Bearer "

    def read(self, body):
        assert body["model"] == MODEL and body["stream"] is True
        assert body.keys() <= {"model", "messages", "stream", "system", "max_tokens", "temperature", "output_config"}
        turns = [(message["role"], message["content"]) for message in body["messages"]]
        assert all(role in ("user", "assistant") and content.strip() for role, content in turns)
        form = body.get("output_config", {}).get("format")
        assert not form or (form["type"] == "json_schema" and form["schema"]["additionalProperties"] is False)
        return (
            [("system", body["system"]), *turns],
            body["max_tokens"],
            body.get("temperature"),
            form and form["schema"],
        )

    def events(self, words, ending):
        def event(kind, **fields):
            return kind, {"type": kind, **fields}

        usage = {"input_tokens": 9, "output_tokens": 1}
        message = {"id": "m1", "type": "message", "role": "assistant", "content": [], "model": MODEL, "usage": usage}
        yield event("message_start", message=message)
        yield event("content_block_start", index=0, content_block={"type": "thinking", "thinking": ""})
        yield event("content_block_delta", index=0, delta={"type": "thinking_delta", "thinking": "Let me see."})
        yield event("content_block_stop", index=0)
        yield event("ping")
        yield event("content_block_start", index=1, content_block={"type": "text", "text": ""})
        yield from (event("content_block_delta", index=1, delta={"type": "text_delta", "text": w}) for w in words)
        if ending:
            reason = {"whole": "end_turn", "cut": "max_tokens", "refused": "refusal"}[ending]
            yield event("content_block_stop", index=1)
            yield event("message_delta", delta={"stop_reason": reason, "stop_sequence": None}, usage=usage)
            yield event("message_stop")

    def error(self, fails):
        kind = {401: "authentication_error", 429: "rate_limit_error"}.get(fails.status, "invalid_request_error")
        return fails.status, {"type": "error", "error": {"type": kind, "message": fails.message}}


class Gemini:
    path, key_header, key_prefix = f"/v1/models/{MODEL}:streamGenerateContent?alt=sse", "x-goog-api-key", ""

    def read(self, body):
        assert body.keys() == {"contents", "systemInstruction", "generationConfig"}
        config, roles = body["generationConfig"], {"user": "user", "model": "assistant"}
        assert ("responseJsonSchema" in config) == (config.get("responseMimeType") == "application/json")
        turns = [("system", body["systemInstruction"]["parts"][0]["text"])]
        turns += [(roles[content["role"]], content["parts"][0]["text"]) for content in body["contents"]]
        return turns, config["maxOutputTokens"], config.get("temperature"), config.get("responseJsonSchema")

    def events(self, words, ending):
        def chunk(part, **fields):
            return None, {"candidates": [{"content": {"role": "model", "parts": [part]}, "index": 0, **fields}]}

        yield chunk({"text": "Let me see.", "thought": True})
        yield from (chunk({"text": word}) for word in words)
        if ending:
            yield chunk({"text": ""}, finishReason={"whole": "STOP", "cut": "MAX_TOKENS", "refused": "SAFETY"}[ending])

    def error(self, fails):
        code, details = fails.status, []
        if code == 401:
            code, details = 400, [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}]
        if fails.wait is not None:
            details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{fails.wait}s"}]
        status = "RESOURCE_EXHAUSTED" if code == 429 else "INVALID_ARGUMENT"
        return code, {"error": {"code": code, "message": fails.message, "status": status, "details": details}}


DIALECTS = {"openai": OpenAI(), "claude": Claude(), "gemini": Gemini(), "compatible": Compatible()}


@dataclass
class Heard:
    turns: list
    limit: int
    temperature: float | None
    schema: dict | None
    headers: dict


class Service(ThreadingHTTPServer):
    def __init__(self, provider, key=KEY):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.provider, self.dialect, self.key = provider, DIALECTS[provider], key
        self.host = f"127.0.0.1:{self.server_port}"
        self.address, self.label = f"http://{self.host}", f"{MODEL} at {self.host}"
        self.heard, self.on_request = [], lambda: None
        self.will(Says())
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def will(self, *replies):
        """The last is repeated once the others are used up."""
        self.replies = [Says(reply) if isinstance(reply, str) else reply for reply in replies]
        self.heard.clear()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, dialect = self.server, self.server.dialect
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path != dialect.path:
            return self._fail(Fails(404, "Not found"))
        service.heard.append(Heard(*dialect.read(body), dict(self.headers)))
        service.on_request()
        given = self.headers.get(dialect.key_header, "").removeprefix(dialect.key_prefix)
        if service.key and given != service.key:
            return self._fail(Fails(401, f"Incorrect API key provided: {given}"))
        reply = service.replies.pop(0) if len(service.replies) > 1 else service.replies[0]
        return self._fail(reply) if isinstance(reply, Fails) else self._stream(reply)

    def _stream(self, reply):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.end_headers()

        def words():
            first, *others = reply.text.split(" ")
            yield first
            if reply.held:
                reply.held.wait(60)
            yield from (f" {word}" for word in others)

        try:
            for name, data in self.server.dialect.events(words(), reply.ending):
                spelt = data if isinstance(data, str) else json.dumps(data)
                self.wfile.write(f"{f'event: {name}{chr(10)}' if name else ''}data: {spelt}\n\n".encode())
        except ConnectionError:
            pass  # Sayso has heard enough.

    def _fail(self, fails):
        status, body = self.server.dialect.error(fails)
        self.send_response(status)
        self.send_header("content-type", "application/json")
        if fails.wait is not None and self.server.provider != "gemini":
            self.send_header("retry-after", str(fails.wait))
        for name, value in fails.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass

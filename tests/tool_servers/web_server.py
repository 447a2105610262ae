"""An MCP server over HTTP on loopback, with an OAuth authorisation server of its own."""

import base64
import gzip
import hashlib
import json
import secrets
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit


class Site(ThreadingHTTPServer):
    """/open needs no token, and /mcp one of `tokens`. Calls go wrong as `fault` says."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tokens, self.issued, self.grants, self.challenges = set(), [], [], {}
        self.fault, self.consents = "", True


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in ({"Content_Type": "application/json"} | headers).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body if isinstance(body, bytes) else json.dumps(body).encode())

    def do_GET(self):
        site, address = self.server, urlsplit(self.path)
        if address.path == "/.well-known/oauth-protected-resource/mcp":
            self.reply(200, {"resource": f"{site.url}/mcp", "authorization_servers": [site.url]})
        elif address.path == "/.well-known/oauth-authorization-server":
            endpoints = {
                f"{name}_endpoint": f"{site.url}/{name}" for name in ("authorization", "token", "registration")
            }
            supported = {"response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"]}
            self.reply(200, {"issuer": site.url} | endpoints | supported)
        elif address.path == "/authorization":
            query, code = dict(parse_qsl(address.query)), secrets.token_hex()
            site.challenges[code] = query["code_challenge"]
            answer = {"state": query["state"]} | ({"code": code} if site.consents else {"error": "access_denied"})
            self.reply(302, Location=f"{query['redirect_uri']}?{urlencode(answer)}")
        else:
            self.reply(405)

    def do_POST(self):
        site, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/registration":
            self.reply(201, json.loads(body) | {"client_id": "sayso"})
        elif self.path == "/token":
            self.grant(dict(parse_qsl(body.decode())))
        elif self.path == "/open" or self.headers.get("Authorization", "").removeprefix("Bearer ") in site.tokens:
            self.serve(json.loads(body))
        else:
            metadata = f"{site.url}/.well-known/oauth-protected-resource/mcp"
            self.reply(401, WWW_Authenticate=f'Bearer resource_metadata="{metadata}"')

    def grant(self, form):
        site = self.server
        proof = base64.urlsafe_b64encode(hashlib.sha256(form.get("code_verifier", "").encode()).digest())
        is_proven = site.challenges.pop(form.get("code"), None) == proof.decode().rstrip("=")
        if not (is_proven or form.get("refresh_token") in site.issued):
            return self.reply(400, {"error": "invalid_grant"})
        access, refresh = secrets.token_hex(), secrets.token_hex()
        site.tokens.add(access)
        site.issued += [access, refresh]
        site.grants.append(form["grant_type"])
        return self.reply(200, {"access_token": access, "refresh_token": refresh, "token_type": "Bearer"})

    def serve(self, message):
        match message["method"], self.server.fault:
            case "initialize", _:
                about = {"serverInfo": {"name": "site", "version": "1"}, "capabilities": {"tools": {}}}
                self.answer(message, about | {"protocolVersion": message["params"]["protocolVersion"]})
            case "tools/list", _:
                self.answer(message, {"tools": [{"name": "greet", "inputSchema": {"type": "object"}}]})
            case "tools/call", "":
                self.answer(message, {"content": [{"type": "text", "text": "Good day"}]})
            case "tools/call", "limited":
                self.reply(429, Retry_After="30")
            case "tools/call", "broken":
                self.reply(502)
            case "tools/call", "page":
                self.reply(200, b"<html>Log in to the hotel's Wi-Fi</html>", Content_Type="text/html")
            case "tools/call", "garbled":
                self.reply(200, b"<html>")
            case "tools/call", "compressed":
                self.reply(200, gzip.compress(b" " * 10**6), Content_Encoding="gzip")
            case "tools/call", "endless":
                self.reply(200)
                with suppress(ConnectionError):
                    while True:
                        self.wfile.write(b" " * 10**6)
            case _:
                self.reply(202)

    def answer(self, message, result):
        self.reply(200, {"jsonrpc": "2.0", "id": message["id"], "result": result})

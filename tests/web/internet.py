"""A whole internet on loopback. As a program, it runs a daemon that can reach nothing else.

That daemon's resolver is ours, and each connection that it opens is noted and then led to our servers, whatever address
it was for. So even a broken guard reaches only these.
"""

import errno
import json
import runpy
import socket
import ssl
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

PUBLIC = "93.184.215.14"
"""What every name under .test resolves to, unless a test says otherwise."""
_PROVIDERS = ("html.duckduckgo.com", "api.search.brave.com", "api.tavily.com")
_CERTIFIED = (*_PROVIDERS, "news.test", "blog.test", "lab.test")


@dataclass(frozen=True)
class Seen:
    method: str
    url: str
    """With neither scheme nor query."""
    query: str
    headers: dict
    body: bytes

    @property
    def fields(self):
        is_json = self.headers.get("content-type") == "application/json"
        return json.loads(self.body) if is_json else dict(parse_qsl(self.query or self.body.decode()))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        internet, parts = self.server.internet, urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        self.seen = Seen(self.command, headers["host"] + parts.path, parts.query, headers, body)
        internet.seen.append(self.seen)
        respond = internet.routes.get(self.seen.url) or internet.routes.get(f"{headers['host']}/*")
        respond(self) if respond else self.reply(b"gone", status=404)

    do_POST = do_GET

    def reply(self, body, label="text/html", status=200, **headers):
        """`body` is text, bytes, or pieces of unknown length."""
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in ({"Content_Length": len(body)} if isinstance(body, bytes) else {}).items() | headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.send_header("Content-Type", label)
        self.end_headers()
        for piece in [body] if isinstance(body, bytes) else body:
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        if not isinstance(sys.exception(), OSError):  # Clients hang up on purpose.
            super().handle_error(*_)


class Internet:
    def __init__(self, folder):
        self.folder, self.routes, self.seen = folder, {}, []
        self._servers = plain, secure = [_Server(("127.0.0.1", 0), _Handler) for _ in range(2)]
        secure.socket = _tls(folder).wrap_socket(secure.socket, server_side=True, do_handshake_on_connect=False)
        self.port = plain.server_port
        self.variables = {"SSL_CERT_FILE": str(folder / "certificate.pem")}
        self.wrapper = (sys.executable, "-P", __file__, str(folder), str(plain.server_port), str(secure.server_port))
        """To go before a daemon's command."""
        self.reset()
        for server in self._servers:
            server.internet = self
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        for server in self._servers:
            server.shutdown()
            server.server_close()

    def reset(self):
        self.routes.clear()
        self.seen.clear()
        self.resolve({})
        for log in ("lookups", "connections"):
            (self.folder / log).write_text("")

    def resolve(self, names):
        """Each name has a list of answers, which are lists of addresses. The last answer is repeated."""
        (self.folder / "names").write_text(json.dumps(names))

    def serve(self, url, body, *label, **options):
        self.routes[url] = lambda handler: handler.reply(body() if callable(body) else body, *label, **options)

    def redirect(self, url, target):
        self.serve(url, "", status=302, Location=target)

    def visited(self):
        return [seen.url for seen in self.seen]

    def lookups(self):
        return set((self.folder / "lookups").read_text().split())

    def connections(self):
        return set((self.folder / "connections").read_text().split())


def article(title, *paragraphs, published="2026-03-14"):
    """With the clutter that surrounds one."""
    return f"""<!doctype html><html><head><title>{title} | The Daily Test</title>
<meta property="article:published_time" content="{published}T08:00:00Z"></head><body>
<nav><ul><li><a href="/">Front page</a></li><li><a href="/sport">Sport</a></li></ul></nav>
<div class="cookie-banner">We value your privacy. Accept all cookies.</div>
<main><article><h1>{title}</h1>{"".join(f"<p>{text}</p>" for text in paragraphs)}</article></main>
<footer>All rights reserved.</footer></body></html>"""


def duckduckgo_results(*urls):
    results = (
        f'<div class="result results_links web-result"><div class="links_main result__body"><h2 class="result__title">'
        f'<a class="result__a" href="{url}">Result <b>{number}</b></a></h2>'
        f'<a class="result__snippet" href="{url}">Excerpt &amp; more of {number}.</a></div></div>'
        for number, url in enumerate(urls, 1)
    )
    return f'<html><body><div id="links">{"".join(results) or "<div class=no-results></div>"}</div></body></html>'


def _tls(folder):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=Test"),
        datetime.now(UTC),
    )
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
    draft = draft.add_extension(x509.SubjectAlternativeName(map(x509.DNSName, _CERTIFIED)), critical=False)
    pem = serialization.Encoding.PEM
    (folder / "certificate.pem").write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(pem))
    (folder / "key.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    return context


def _confine(folder, plain_port, secure_port):
    parse_number, connect = socket.getaddrinfo, socket.socket.connect

    def note(log, text):
        with (folder / log).open("a") as file:
            print(text, file=file)

    def getaddrinfo(host, port, *_, **__):
        def entries(address):
            return parse_number(address, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)

        with suppress(socket.gaierror):
            return entries(host)
        earlier = (folder / "lookups").read_text().split().count(host)
        note("lookups", host)
        usual = [[PUBLIC]] if host.endswith(".test") or host in _PROVIDERS else [[]]
        answers = json.loads((folder / "names").read_text()).get(host, usual)
        if not (addresses := answers[min(earlier, len(answers) - 1)]):
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [entry for address in addresses for entry in entries(address)]

    def connect_to_ours(self, address):
        if self.family == socket.AF_UNIX:
            return connect(self, address)
        note("connections", address[0])
        if self.family != socket.AF_INET:
            raise OSError(errno.ENETUNREACH, "Network is unreachable")
        return connect(self, ("127.0.0.1", secure_port if address[1] == 443 else plain_port))

    socket.getaddrinfo, socket.socket.connect = getaddrinfo, connect_to_ours


if __name__ == "__main__":
    _confine(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
    program, sys.argv = sys.argv[-1], sys.argv[-1:]
    (runpy.run_path if program.endswith(".py") else runpy.run_module)(program, run_name="__main__")

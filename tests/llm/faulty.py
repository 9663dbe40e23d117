"""An OpenAI-compatible server on loopback that says, or fails, as a test tells it to."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Refusal:
    status: int
    message: str = "no"
    headers: dict = field(default_factory=dict)


@dataclass
class Held:
    """Says ``before``, and the rest only once the server's ``release`` is set."""

    before: str = ""
    after: str = ""


@dataclass
class Cut:
    """Says ``text``, and ends for this reason. With None, the stream just stops."""

    text: str = ""
    reason: str | None = "length"


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self._send(200, {"data": [{"id": name} for name in self.server.models]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**body, "key": self.headers["Authorization"]})
        for name, message in self.server.unsupported.items():
            if name in body:
                error = {"message": message, "param": name, "code": "unsupported_value"}
                return self._send(400, {"error": error})
        reply = self.server.replies.pop(0) if self.server.replies else Refusal(404, "unscripted")
        if isinstance(reply, Refusal):
            return self._send(reply.status, {"error": {"message": reply.message}}, reply.headers)
        reply, reason = (reply.text, reply.reason) if isinstance(reply, Cut) else (reply, "stop")
        if not body.get("stream"):
            choice = {"message": {"content": reply}, "finish_reason": reason}
            return self._send(200, {"choices": [choice]})
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        if isinstance(reply, Held):
            self._stream(reply.before)
            self.server.release.wait(30)
            reply = reply.after
        self._stream(reply if isinstance(reply, str) else json.dumps(reply))
        self._chunk(delta={}, finish_reason=reason)
        return self.wfile.write(b"data: [DONE]\n\n")

    def _stream(self, text):
        for at in range(0, len(text), 3):
            self._chunk(delta={"content": text[at : at + 3]})

    def _chunk(self, **choice):
        self.wfile.write(f"data: {json.dumps({'choices': [{'index': 0, **choice}]})}\n\n".encode())

    def _send(self, status, body, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@contextmanager
def faulty_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.requests, server.models = [], [], ["only-model"]
        server.unsupported = {}
        server.release, server.handle_error = threading.Event(), lambda *_: None
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.release.set()
            server.shutdown()

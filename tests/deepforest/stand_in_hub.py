"""The little of the Hugging Face Hub that a download uses, on loopback, with faults to order."""

import hashlib
import json
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from skytally.detection.deepforest.pinned import KNOWN_REVISIONS


class StandInHub(ThreadingHTTPServer):
    """``fault`` is None, "refuse", "gate", "hang", "stall", "cut", "cut once" or "garble".

    ``busy`` lists what the next requests of each method get first: a status with its headers.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault = None
        self.busy = {"HEAD": [], "GET": []}
        self.requests = []
        self.revisions = {}
        self.closing = threading.Event()

    def publish(self, repository, folder):
        names = ("config.json", "model.safetensors")
        return self.publish_files(repository, {n: (folder / n).read_bytes() for n in names})

    def publish_files(self, repository, files):
        commit = hashlib.sha1(f"{repository}{len(self.revisions)}".encode()).hexdigest()
        if (repository, "main") not in self.revisions:
            commit = KNOWN_REVISIONS.get(repository, commit)
        tags = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
        self.revisions[repository, "main"] = self.revisions[repository, commit] = (
            commit,
            files,
            tags,
        )
        return commit

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@contextmanager
def stand_in_hub(monkeypatch, folder):
    """The only hub that this process and its children can reach, with an empty shared cache."""
    connect = socket.create_connection

    def connect_to_stand_in(address, *rest, **options):
        assert tuple(address) == hub.server_address, f"A test tried to reach {address}."
        return connect(address, *rest, **options)

    with StandInHub() as hub:
        monkeypatch.setattr(socket, "create_connection", connect_to_stand_in)
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HOME", str(folder / "shared"))
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        # The client read its environment when it was imported.
        for name, value in {
            "HF_HUB_CACHE": str(folder / "shared" / "hub"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
        }.items():
            monkeypatch.setattr(f"huggingface_hub.constants.{name}", value)
        yield hub


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._headers()

    def do_GET(self):
        content = self._headers()
        fault = self.server.fault if self.path.endswith(".safetensors") else None
        if fault in ("cut", "cut once"):
            content = content[: 1000 if fault == "cut" else len(content) // 2]
            self.server.fault = fault if fault == "cut" else None
        elif fault == "stall":
            self.server.closing.wait()
            return
        elif fault == "garble":
            content = content[:-4] + b"\x01\x02\x03\x04"
        self.wfile.write(content)

    def _headers(self):
        hub = self.server
        hub.requests.append((self.command, self.path))
        if hub.fault == "hang":
            hub.closing.wait()
            return b""
        if hub.busy[self.command]:
            status, headers = hub.busy[self.command].pop(0)
            return self._reply(status, headers=headers)
        if hub.fault == "refuse":
            return self._reply(403)
        if self.path.startswith("/api/models/"):
            return self._listing(self.path.removeprefix("/api/models/").partition("?")[0])
        if hub.fault == "gate":
            return self._reply(401)
        repository, _, rest = self.path[1:].partition("/resolve/")
        revision, _, name = rest.partition("/")
        commit, files, tags = hub.revisions.get((repository, revision), (None, {}, {}))
        if name not in files:
            return self._reply(404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        size = len(files[name])
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.send_header("X-Repo-Commit", commit)
        self.send_header("ETag", f'"{tags[name]}"')
        self.send_header("Content-Length", str(size - start))
        self.end_headers()
        return files[name][start:]

    def _listing(self, repository):
        if (repository, "main") not in self.server.revisions:
            return self._reply(404)
        commit, files, tags = self.server.revisions[repository, "main"]
        siblings = [
            {
                "rfilename": name,
                "size": len(content),
                "lfs": {"size": len(content), "sha256": tags[name], "pointerSize": 0},
            }
            for name, content in files.items()
        ]
        listing = {"id": repository, "sha": commit, "siblings": siblings}
        return self._reply(200, json.dumps(listing).encode())

    def _reply(self, status, content=b"", headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def log_message(self, *_):
        pass

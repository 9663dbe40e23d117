"""The little of the Hugging Face Hub that a download uses, on loopback, with faults to order."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class StandInHub(ThreadingHTTPServer):
    """``fault`` is None, "refuse", "hang", "cut", "cut once" or "garble"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.fault = None
        self.requests = []
        self.revisions = {}
        self.closing = threading.Event()

    def publish(self, repository, folder):
        files = {
            name: (folder / name).read_bytes() for name in ("config.json", "model.safetensors")
        }
        commit = hashlib.sha1(f"{repository}{len(self.revisions)}".encode()).hexdigest()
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


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._headers()

    def do_GET(self):
        content = self._headers()
        fault = self.server.fault if self.path.endswith(".safetensors") else None
        if fault in ("cut", "cut once"):
            content = content[: 1000 if fault == "cut" else len(content) // 2]
            self.server.fault = fault if fault == "cut" else None
        elif fault == "garble":
            content = content[:-4] + b"\x01\x02\x03\x04"
        self.wfile.write(content)

    def _headers(self):
        hub = self.server
        hub.requests.append((self.command, self.path))
        if hub.fault == "hang":
            hub.closing.wait()
            return b""
        repository, _, rest = self.path[1:].partition("/resolve/")
        revision, _, name = rest.partition("/")
        if hub.fault == "refuse" or (repository, revision) not in hub.revisions:
            self.send_response(403 if hub.fault == "refuse" else 404)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return b""
        commit, files, tags = hub.revisions[repository, revision]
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

    def log_message(self, *_):
        pass

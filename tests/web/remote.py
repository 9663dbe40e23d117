"""A visitor without a browser: it sends the page's own events over HTTP."""

import json
import re
import secrets

import httpx


class Visitor:
    def __init__(self, url, **options):
        self.http = httpx.Client(base_url=url, timeout=120, trust_env=False, **options)
        self.http.get("/").raise_for_status()
        events = self.http.get("/config").json()["dependencies"]
        self._events = {event["api_name"].strip("_"): event["id"] for event in events}
        self.last_page = None

    def send(self, event, *data, **detail):
        """Everything that the server streams back, as text."""
        self.last_page = page = secrets.token_hex(6)
        body = {"fn_index": self._events[event], "data": data, "event_data": detail}
        joined = self.http.post("/gradio_api/queue/join", json={**body, "session_hash": page})
        joined.raise_for_status()
        stream = self.http.get("/gradio_api/queue/data", params={"session_hash": page}).text
        messages = [json.loads(line[5:]) for line in stream.splitlines() if line[:5] == "data:"]
        assert all(message.get("success", True) for message in messages), stream
        return stream

    def put(self, batch, name, content):
        return self.http.put(f"/_/uploads/{batch}", params={"name": name}, content=content)

    def upload(self, role, *paths):
        batch = secrets.token_hex(8)
        for path in paths:
            self.put(batch, path.name, path.read_bytes()).raise_for_status()
        return self.send("act", None, action="upload", role=role, name=batch)

    def ask(self, question):
        """The address of the new turn, under which its boxes and files are."""
        stream = self.send("typed", question, None)
        turns = re.findall(r"(/_/turns/\w+)/(\d+)/speech", stream)
        assert turns, stream
        return "/".join(max(turns, key=lambda turn: int(turn[1])))

    def value(self, question):
        return self.http.get(f"{self.ask(question)}/files/answer.json").json()["value"]

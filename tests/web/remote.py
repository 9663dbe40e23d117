"""A visitor without a browser: it sends the page's own actions over HTTP."""

import secrets

import httpx


class Visitor:
    def __init__(self, url, **options):
        self.http = httpx.Client(base_url=url, timeout=120, trust_env=False, **options)
        self.http.get("/").raise_for_status()

    def view(self, until=lambda view: "map" in view):
        """All of the page, once it is as wanted."""
        seen = ""
        while not until(view := self.http.get("/_/view", params={"seen": seen}).json()):
            seen = view["seen"]
        return view

    def act(self, action, **detail):
        """Its outcome."""
        name = detail.setdefault("id", secrets.token_hex(6))
        self.http.post("/_/actions", json={"action": action, **detail}).raise_for_status()
        return self.view(lambda view: name in view["outcomes"])["outcomes"][name]

    def put(self, batch, name, content):
        return self.http.put(f"/_/uploads/{batch}", params={"name": name}, content=content)

    def upload(self, role, *paths):
        batch = secrets.token_hex(8)
        for path in paths:
            self.put(batch, path.name, path.read_bytes()).raise_for_status()
        assert "failed" not in (outcome := self.act("upload", role=role, name=batch)), outcome

    def ask(self, question):
        """The address of the new turn, under which its boxes and files are."""
        assert "failed" not in (outcome := self.act("ask", name=question)), outcome
        transcript = self.view()["panes"]["transcript"]
        return transcript.rpartition('data-speech="')[2].partition("/speech")[0]

    def value(self, question):
        return self.http.get(f"{self.ask(question)}/files/answer.json").json()["value"]

"""When an extra or a model's weights may be fetched, and what the user is told otherwise."""

import io
import json
import os
import pty
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from skytally import extras
from skytally.cli.main import build_app
from skytally.cli.terminal import TerminalAttendant
from skytally.domain.events import finished
from skytally.errors import SkytallyError
from skytally.llm.pool import TEXT_MODEL, ModelPool
from skytally.llm.protocols import ModelError
from skytally.settings import Settings
from tests.deepforest.stand_in_hub import stand_in_hub

ROOT = Path(__file__).parents[1]
PLOT = str(ROOT / "src/skytally/imagery/samples/OSBS_029.tif")
MODULES = {name: entry["modules"] for name, entry in extras._table()["extras"].items()}


class Person:
    """At a base install that ``./run`` made. Installing only makes the modules findable."""

    def __init__(self):
        self.answer, self.asked, self.installs, self.modules = False, [], [], {"pip"}

    def agrees(self, question):
        self.asked.append(question)
        return self.answer

    def runs(self, line):
        self.installs.append(line[-1])
        self.modules.update(MODULES[line[-1]])
        return True


@pytest.fixture
def person(monkeypatch, tmp_path):
    (tmp_path / ".venv").mkdir()
    for name in ("run", ".venv/installed.txt"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    person = Person()
    monkeypatch.setattr(extras, "find_spec", person.modules.__contains__)
    monkeypatch.setattr("skytally.cli.main.TerminalAttendant", lambda: person)
    monkeypatch.setenv("SKYTALLY_DEVICE", "cpu")
    return person


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with stand_in_hub(monkeypatch, tmp_path) as running:
        yield running


def command(*line):
    build_app()(list(line), standalone_mode=False)


def test_every_extra_has_a_size():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(MODULES) == set(project["optional-dependencies"])
    assert all(map(extras.installed, MODULES))


def test_a_small_extra_comes_unasked_and_a_large_one_after_a_yes(person):
    with extras.attended_by(person):
        extras.require("speech", "Reading aloud")
        assert (person.asked, person.installs) == ([], ["speech"])
        with pytest.raises(SkytallyError, match=r"5\.\d GB.* Run `\./run install torch`\."):
            extras.require("torch", "Training")
        assert person.installs == ["speech"]
        person.answer = True
        extras.require("local", "A model")
        extras.require("torch", "Training")  # small, now that PyTorch is there
    assert (len(person.asked), person.installs) == (2, ["speech", "local", "torch"])


def test_the_setting_is_a_yes_or_a_no(person, monkeypatch):
    with extras.attended_by(person):
        monkeypatch.setenv("SKYTALLY_EXTRAS", "none")
        with pytest.raises(SkytallyError, match="install speech"):
            extras.require("speech", "Reading aloud")
        assert ModelPool(Settings(llm="auto")).state("planner") == "off"
        monkeypatch.setenv("SKYTALLY_EXTRAS", "speech, torch")
        extras.require("torch", "Training")
    assert (person.asked, person.installs) == ([], ["torch"])


def test_a_server_installs_nothing(person, monkeypatch):
    monkeypatch.setattr(
        "skytally.mcp.server.build_server", lambda *_: extras.require("cluster", "--scheduler")
    )
    with pytest.raises(SkytallyError, match="install cluster"):
        command("mcp")


def test_only_a_question_that_needs_a_model_asks(person, hub, capsys):
    command("ask", PLOT, "--llm", "auto", "How many trees?", "¿Cuántos árboles hay?", "A summary")
    assert person.asked == []
    command("ask", PLOT, "--llm", "auto", "Is this good habitat?")
    (question,) = person.asked
    assert "the local extra" in question
    assert "weights (6.2 GB)" in question
    assert "`./run install local`, then `./run models pull ecologist`" in capsys.readouterr().out
    assert (person.installs, hub.requests) == ([], [])


@pytest.mark.parametrize(
    ("llm", "answer", "way", "fetches"),
    [
        ("auto", False, "open", False),
        ("auto", True, "open", True),
        ("auto", False, "pull", True),
        ("local", False, "open", True),
    ],
)
def test_weights_need_a_yes_a_name_or_a_pull(person, hub, llm, answer, way, fetches):
    person.modules.update(MODULES["local"])
    person.answer, pool = answer, ModelPool(Settings(llm=llm))
    cause = "HTTP 404" if fetches else "needs its weights"
    with extras.attended_by(person), pytest.raises(ModelError, match=cause):
        finished(getattr(pool, way)("planner"), lambda _: None)
    assert any(TEXT_MODEL in path for _, path in hub.requests) == fetches


def test_pulling_everything_passes_over_models_that_nobody_chose(person, hub, capsys):
    command("models", "pull", "--llm", "auto")
    printed = capsys.readouterr()
    assert "ready: bundled/tree" in printed.out
    assert "./run install local" in printed.err
    with pytest.raises(SkytallyError, match="Could not get planner"):
        command("models", "pull", "--llm", "local")
    assert (person.installs, hub.requests) == ([], [])


def test_a_converted_model_needs_only_the_small_extra(person, home):
    converted = home / "models/language-1/converted/SmolLM3-3B-822a67faa0"
    converted.mkdir(parents=True)
    (converted / "openvino_model.xml").touch()
    pool = ModelPool(Settings(llm="auto"))
    with extras.attended_by(person):
        pool.require("planner", asked_for=False)
    assert (person.asked, person.installs) == ([], ["chat"])
    assert (pool.state("planner"), pool.state("vision")) == ("downloaded", "not installed")


GIT = {"url": "https://example.org/sky.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
FROM_GIT = "@ git+https://example.org/sky.git@abc"


@pytest.mark.parametrize(
    ("mark", "origin", "wanted"),
    [
        ("pipx_metadata.json", GIT, f"pipx install --force 'skytally[cluster,torch] {FROM_GIT}'"),
        ("uv-receipt.toml", GIT, f"uv tool install 'skytally[cluster,torch] {FROM_GIT}'"),
        ("pyvenv.cfg", GIT, f"-m pip install 'skytally[torch] {FROM_GIT}'"),
        ("pyvenv.cfg", {"url": ROOT.as_uri()}, f"install {shlex.quote(f'{ROOT}[torch]')}"),
        ("pyvenv.cfg", {"url": "file:///since/deleted.whl"}, "-m pip install '.[torch]'"),
    ],
)
def test_outside_a_checkout_it_only_names_the_command(person, monkeypatch, mark, origin, wanted):
    Path("tool/skytally-1.dist-info").mkdir(parents=True)
    Path("tool/skytally-1.dist-info/direct_url.json").write_text(json.dumps(origin))
    Path("tool", mark).touch()
    monkeypatch.syspath_prepend("tool")
    monkeypatch.setattr(sys, "prefix", str(Path("tool").absolute()))
    person.modules.add("distributed")
    person.answer = True
    with extras.attended_by(person), pytest.raises(SkytallyError) as raised:
        extras.require("torch", "Training")
    assert str(raised.value).endswith(f"{wanted}`.")
    assert (person.asked, person.installs) == ([], [])


@pytest.mark.parametrize(
    ("typed", "piped", "answers"),
    [
        ("Yes\ny\n", None, [True, True]),
        ("\ny\n", None, [False, False]),
        ("y\n", "stdin", [False, False]),
        ("y\n", "stdout", [False, False]),
    ],
)
def test_only_a_yes_at_a_terminal_counts(monkeypatch, typed, piped, answers):
    keyboard, device = pty.openpty()
    os.write(keyboard, typed.encode())
    with open(keyboard), open(device) as reading, open(os.dup(device), "w") as screen:  # noqa: PTH123
        for name, stream in {"stdin": reading, "stdout": screen, "stderr": screen}.items():
            monkeypatch.setattr(sys, name, io.StringIO(typed) if name == piped else stream)
        attendant = TerminalAttendant()
        given = [attendant.agrees("Download?") for _ in answers]
        monkeypatch.undo()
    assert given == answers

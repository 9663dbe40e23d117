"""``./run``'s bookkeeping, in a copy whose installers only make and list folders."""

import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


class Checkout:
    def __init__(self, folder, monkeypatch):
        (folder / "src/skytally").mkdir(parents=True)
        for name in ("run", "pyproject.toml", "constraints.txt", "src/skytally/extras.toml"):
            shutil.copy(ROOT / name, folder / name)
        self.folder, self.packages = folder, folder / ".venv/lib/python3/site-packages"
        self.calls, self.faults, self.pip_settings, self.index = [], {}, "", None
        script = runpy.run_path(str(folder / "run"))
        self.script = script["set_up"].__globals__
        monkeypatch.setattr(script["Installer"], "call", self._call)
        monkeypatch.setattr("venv.create", lambda *_, **__: self._add("pip"))
        monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: self.pip_settings)
        monkeypatch.delenv("UV_DEFAULT_INDEX", raising=False)

    def set_up(self, *extras):
        """What each installer was then asked for."""
        self.calls.clear()
        self.script["set_up"](set(extras))
        return [call for call in self.calls if call != ("pip", "uv")]

    def has(self, name):
        return (self.packages / name).exists()

    def _add(self, name):
        (self.packages / name).mkdir(parents=True, exist_ok=True)

    def _call(self, tool, *arguments, environment=None):
        if tool == "compileall":
            return
        self.index = (environment or {}).get("UV_DEFAULT_INDEX")
        name = "base" if "-e" in arguments else arguments[-1].partition(">")[0]
        self.calls.append((tool, name))
        self._add(name)
        if fault := self.faults.pop((tool, name), None):
            raise fault


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_the_base_comes_alone_and_once_and_pytorch_by_pip(checkout, capsys):
    assert checkout.set_up() == [("uv", "base")]
    assert checkout.set_up() == []
    assert checkout.set_up("local") == [("pip", "torchvision"), ("uv", "xgrammar")]
    assert "GB, most of it PyTorch" in capsys.readouterr().err
    assert checkout.set_up("chat") == []


def test_a_wrong_name_installs_nothing(checkout):
    with pytest.raises(SystemExit, match="no extra locl"):
        checkout.set_up("locl")
    assert not (checkout.folder / ".venv").exists()


def test_new_requirements_keep_the_extras_in_step(checkout):
    checkout.set_up("speech")
    (checkout.folder / "constraints.txt").write_text("numpy==9")
    assert checkout.set_up() == [("uv", "base"), ("uv", "piper-tts")]


@pytest.mark.parametrize("killed", [False, True])
def test_a_stopped_extra_is_undone_and_holds_up_no_question(checkout, monkeypatch, killed):
    checkout.set_up()
    checkout.faults["pip", "torchvision"] = KeyboardInterrupt()
    with monkeypatch.context() as patch:
        if killed:
            patch.setitem(checkout.script, "roll_back", lambda: None)
        with pytest.raises(KeyboardInterrupt):
            checkout.set_up("torch")
    assert checkout.has("torchvision") == killed
    assert checkout.set_up() == []
    assert (checkout.has("base"), checkout.has("torchvision")) == (True, False)
    assert ("pip", "torchvision") in checkout.set_up("torch")


def test_a_stopped_base_is_installed_by_the_next_run(checkout):
    checkout.faults["uv", "base"] = KeyboardInterrupt()
    with pytest.raises(KeyboardInterrupt):
        checkout.set_up()
    assert not checkout.has("base")
    assert checkout.set_up() == [("uv", "base")]


def test_pips_settings_hold(checkout):
    checkout.pip_settings = "global.index-url='http://a/simple'\n:env:.index-url='http://b/simple'"
    checkout.set_up()
    assert checkout.index == "http://b/simple"
    checkout.faults["uv", "piper-tts"] = subprocess.CalledProcessError(1, "uv")
    assert checkout.set_up("speech") == [("uv", "piper-tts"), ("pip", "piper-tts")]
    checkout.pip_settings = "global.no-index='true'"
    assert checkout.set_up("chat") == [("pip", "openvino-genai")]

"""Language models and voices through the hub client. Detectors are in tests/deepforest."""

import json
from pathlib import Path

import psutil
import pytest
from huggingface_hub import constants

from skytally.domain.events import finished
from skytally.downloads.hub import size_of
from skytally.llm.model_files import ModelFiles
from skytally.llm.pool import ModelPool
from skytally.llm.protocols import ModelError
from skytally.llm.speech import VOICES, fetch_voice
from skytally.settings import Settings
from tests.deepforest.stand_in_hub import stand_in_hub

MODEL = "lab/chat"
SAFE = {"config.json": b"{}", "model.safetensors": bytes(3_000_000)}
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    with stand_in_hub(monkeypatch, tmp_path) as running:
        unwanted = ("pytorch_model.bin", "modeling_chat.py", "other/model.safetensors")
        running.publish_files(MODEL, SAFE | dict.fromkeys(unwanted, b"no"))
        yield running


def run(steps):
    return finished(steps, lambda _: None)


def children():
    return [p for p in psutil.Process().children() if "skytally.downloads.child" in p.cmdline()]


def test_only_safe_files_are_fetched_and_only_once(hub, home):
    folder = run(ModelFiles(home).fetch(MODEL))
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == SAFE
    assert size_of(home) // 10**6 == 3, "a snapshot's links are not a second copy"
    hub.requests.clear()
    assert run(ModelFiles(home).fetch(MODEL)) == folder
    assert hub.requests == []


def test_a_model_with_only_pickled_weights_is_not_fetched(hub, home):
    hub.publish_files("lab/pickled", {"config.json": b"{}", "pytorch_model.bin": b"no"})
    with pytest.raises(ModelError, match="safe format"):
        run(ModelFiles(home).fetch("lab/pickled"))
    assert len(hub.requests) == 1


def test_a_voice_is_fetched_without_listing_every_voice(hub, home):
    hub.publish_files(VOICES, {VOICE: b"sound", f"{VOICE}.json": b"{}"})
    voice = run(fetch_voice("en_US-ljspeech-medium", ModelFiles(home)))
    assert (voice.read_bytes(), Path(f"{voice}.json").read_bytes()) == (b"sound", b"{}")
    assert all("ljspeech" in path for _, path in hub.requests)
    with pytest.raises(ModelError, match="HTTP 404"):
        run(fetch_voice("en_US-nobody-medium", ModelFiles(home)))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("refuse", "HTTP 403"), ("gate", "HTTP 401"), ("garble", "checksum"), ("stall", "in time")],
)
def test_a_failed_download_gives_its_cause_and_can_be_tried_again(
    hub, home, monkeypatch, fault, cause
):
    hub.fault, files = fault, ModelFiles(home)
    with monkeypatch.context() as patch:
        if fault == "stall":
            patch.setattr("skytally.downloads.hub.STALLED_S", 0.5)
        with pytest.raises(ModelError, match=f"{cause}.*skytally models pull"):
            run(files.fetch(MODEL))
    assert (files.held(MODEL), children()) == (None, [])
    hub.fault = None
    assert (run(files.fetch(MODEL)) / "model.safetensors").read_bytes() == SAFE["model.safetensors"]


def test_a_download_can_be_stopped_and_is_then_not_half_there(hub, home):
    hub.fault, files = "stall", ModelFiles(home)
    steps = files.fetch(MODEL)
    while not any(m == "GET" and path.endswith(".safetensors") for m, path in hub.requests):
        next(steps)
    assert next(steps).total == 3
    (child,) = children()
    steps.close()
    assert not child.is_running()
    assert files.held(MODEL) is None


def test_the_wait_for_a_silent_hub_can_be_stopped(hub, home):
    hub.fault = "hang"
    steps = ModelFiles(home).fetch(MODEL)
    assert MODEL in next(steps).message
    steps.close()
    hub.fault = None
    assert run(ModelFiles(home).fetch(MODEL)).is_dir()


def test_the_wait_for_a_busy_hub_can_be_stopped(hub, home):
    hub.busy["GET"] += [(429, {"Retry-After": "200"})]
    steps = ModelFiles(home).fetch(MODEL)
    assert any("busy" in step.message for step in steps)
    steps.close()
    assert len(hub.requests) == 1


def test_offline_mode_is_obeyed(hub, home, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="HF_HUB_OFFLINE"):
        run(ModelFiles(home).fetch(MODEL))
    assert hub.requests == []


def test_a_model_that_cannot_be_had_is_not_tried_twice(hub):
    pool = ModelPool(Settings(llm="lab/typo", device="cpu"))
    for role in ("planner", "ecologist"):
        with pytest.raises(ModelError, match="HTTP 404"):
            run(pool.open(role))
    assert len(hub.requests) == 1


def test_a_failed_conversion_gives_its_cause_and_leaves_nothing(home, tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "nonsense"}))
    (tmp_path / "model.safetensors").write_bytes(b"no")
    with pytest.raises(ModelError, match=r"could not be converted \(.*nonsense"):
        run(ModelFiles(home).convert(str(tmp_path)))
    assert not list(home.rglob("*.partial"))


def test_what_the_first_release_fetched_and_converted_is_used(hub, home):
    """The folders' names are those that it made."""
    voice = home / "models/language-1/downloads/piper-voices-03dc5e42ff"
    converted = home / "models/language-1/converted/SmolLM3-3B-822a67faa0"
    for folder in (voice, converted):
        folder.mkdir(parents=True)
    (voice / "complete").write_text("snapshot")
    (converted / "openvino_model.xml").touch()
    files = ModelFiles(home)
    assert run(fetch_voice("en_US-ljspeech-medium", files)) == voice / "snapshot" / VOICE
    assert run(files.convert("HuggingFaceTB/SmolLM3-3B")) == converted
    assert hub.requests == []

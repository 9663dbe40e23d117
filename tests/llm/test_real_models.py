"""The runtimes with real weights. The small text model shows the plumbing, not the accuracy."""

import json
import socket
import subprocess
import sys
import time
import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import numpy as np
import psutil
import pytest
from huggingface_hub import snapshot_download
from PIL import Image, ImageDraw

from skytally.commentary.visual.screening import DOUBT_BELOW
from skytally.domain.events import finished
from skytally.llm import speech
from skytally.llm.model_files import WEIGHTS, ModelFiles
from skytally.llm.pool import VISION_MODEL, ModelPool
from skytally.llm.protocols import CutOffError, Message, Request
from skytally.llm.torch_models import TorchChat
from skytally.project.evidence import Evidence, record_of
from skytally.project.project import Files
from skytally.questions.model.prompt import reply_schema
from skytally.settings import Settings
from tests.rasters import plot_pixels

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CAPITAL = Request([Message("user", "What is the capital of France? Say only that.")], 40)
SHAPE = {
    "type": "object",
    "properties": {"colour": {"enum": ["teal", "mauve"]}},
    "required": ["colour"],
    "additionalProperties": False,
}


def run(steps):
    return finished(steps, lambda _: None)


def downloaded(hub_id):
    return snapshot_download(hub_id, allow_patterns=list(WEIGHTS), ignore_patterns=["*/*"])


@pytest.fixture(scope="module")
def small():
    return downloaded(SMALL)


@pytest.fixture(scope="module")
def converted(small, tmp_path_factory):
    return str(run(ModelFiles(tmp_path_factory.mktemp("model_files")).convert(small)))


@pytest.fixture(scope="module")
def pool(converted):
    return ModelPool(Settings(llm=converted, vision_llm=downloaded(VISION_MODEL), device="cpu"))


@pytest.fixture(scope="module", params=["openvino", "transformers"])
def model(request, pool, small):
    if request.param == "openvino":
        return run(pool.open("planner"))
    return TorchChat(SMALL, Path(small), "cpu")


def test_a_model_streams_and_can_be_stopped_and_shared(model):
    endless = model.stream(Request([Message("user", "Tell a very long story.")], 2000))
    next(filter(None, endless))
    endless.close()
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda _: "".join(model.stream(CAPITAL)), range(2)))
    assert all("Paris" in reply for reply in replies)


def test_decoding_keeps_to_a_schema(model):
    reply = "".join(model.stream(Request(CAPITAL.messages, 40, SHAPE)))
    assert json.loads(reply)["colour"] in ("teal", "mauve")
    with pytest.raises(CutOffError) as raised:
        list(model.stream(Request(CAPITAL.messages, 2, reply_schema())))
    assert raised.value.said.startswith("{")


def test_a_weak_model_gives_no_wrong_answer_and_its_reply_is_reused(chatting, pool, monkeypatch):
    """Each question means the 69 birds in the west."""
    questions = ("Righty ho, how many birds are in the west?", "Pardner, birds in the west?")

    def outcome(question, cache):
        chat = chatting(pool=pool)
        answer = chat.ask(question)
        assert answer.provenance["models"]["planner"] == pool.name("planner")
        first, *_ = chat.trace(answer)[0]["tools"]
        assert (first["cache"], first["output"].lstrip()[0]) == (cache, "{")
        return answer.value

    values = [outcome(question, "miss") for question in questions]
    assert set(values) <= {69, None}
    monkeypatch.setattr(pool, "open", lambda _: pytest.fail("The model was run again."))
    assert [outcome(question, "hit") for question in questions] == values


def test_a_real_vision_model_tells_a_drawing_from_a_forest(chatting, pool, tmp_path):
    drawing = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(drawing).text((20, 150), "HELLO", "red", font_size=110)
    drawing.save(tmp_path / "drawing.png")
    Image.fromarray(plot_pixels()).save(tmp_path / "plot.png")
    chat = chatting(Files(tmp_path / "drawing.png"), pool)
    assert "hello" in chat.ask("Describe this image").text.lower()
    assert "aerial" in " ".join(chat.ask("How many trees?").caveats)
    chat = chatting(Files(tmp_path / "plot.png"), pool)
    quality = record_of(Evidence(chat, chat.ask("How many trees?")))["quality"]
    assert quality["odds"]["aerial"] > DOUBT_BELOW
    assert quality["odds"]["Tree"] > quality["odds"]["Livestock"]


def test_roles_share_a_model_and_the_oldest_makes_room(converted, tmp_path):
    (tmp_path / "twin").symlink_to(converted)
    twin = str(tmp_path / "twin")
    shared = ModelPool(Settings(llm=converted, device="cpu"))
    assert run(shared.open("planner")) is run(shared.open("ecologist"))
    tight = ModelPool(Settings(llm=converted, ecologist_llm=twin, llm_memory_gb=0.4, device="cpu"))
    run(tight.open("planner"))
    run(tight.open("ecologist"))
    assert (tight.state("planner"), tight.state("ecologist")) == ("downloaded", "loaded")


def test_an_interrupted_conversion_leaves_nothing_behind(small, home):
    model_files = ModelFiles(home)
    steps = model_files.convert(small)
    assert "int8" in next(steps).message
    (worker,) = (
        p for p in psutil.Process().children() if "skytally.downloads.child" in p.cmdline()
    )
    (partial := Path(json.loads(worker.cmdline()[-2]))).mkdir(exist_ok=True)
    (partial / "openvino_model.xml").write_text("<half")
    assert model_files.held_converted(small) is None
    steps.close()
    assert not worker.is_running()
    assert not list(home.rglob("*.xml"))


def test_a_real_server_answers(small, chatting, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    serve = [sys.executable, "-m", "transformers.cli.transformers", "serve", small]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with subprocess.Popen([*serve, *options]) as process:
        try:
            while True:
                assert process.poll() is None
                try:
                    httpx.get(f"http://127.0.0.1:{port}/health", timeout=60)
                    break
                except httpx.ConnectError:
                    time.sleep(0.2)
            pool = ModelPool(Settings(llm=f"http://127.0.0.1:{port}/v1#{small}", llm_timeout=900))
            assert "Paris" in "".join(run(pool.open("planner")).stream(CAPITAL))
            chat = chatting(pool=pool)
            answer = chat.ask("Is this good habitat?")
            assert chat.trace(answer)[-1]["tools"][0]["output"]
            assert answer.provenance["models"] == {"ecologist": pool.name("ecologist")}, (
                answer.caveats
            )
        finally:
            process.kill()


def test_speech_is_audible_and_stored(chatting, tmp_path, monkeypatch):
    chat, text = chatting(), "86 dead trees, with a mean crown diameter of 4.9 m."
    chat.speak(text, tmp_path / "a.wav")
    chat.speak(text, tmp_path / "a.mp3")
    with wave.open(str(tmp_path / "a.wav")) as sound:
        assert sound.getnframes() / sound.getframerate() > 2
        assert np.frombuffer(sound.readframes(10**6), np.int16).std() > 500
    assert (tmp_path / "a.mp3").read_bytes()[0] == 0xFF
    monkeypatch.delattr(speech, "synthesise")
    chatting().speak(text, tmp_path / "b.wav")
    assert (tmp_path / "b.wav").read_bytes() == (tmp_path / "a.wav").read_bytes()

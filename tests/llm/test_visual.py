"""The visual agent, against a server that sees what it is told to."""

import json

import numpy as np
import pytest
import shapely
from PIL import Image

from skytally.commentary.visual import screening
from skytally.commentary.visual.describing import tiles_in
from skytally.commentary.visual.looking import within_memory
from skytally.llm.protocols import OutOfMemoryError
from skytally.project.evidence import Evidence, record_of
from skytally.project.project import Files
from tests.llm.faulty import Cut, Held, Refusal
from tests.rasters import PLOT, plot_pixels

COUNT = "How many trees are there?"
NOTHING = {"road": False, "water": False, "building": False}


def verdict(aerial):
    return {"aerial": aerial, "Tree": aerial, "Bird": False, "Livestock": False}


@pytest.fixture
def photo(tmp_path):
    Image.fromarray(plot_pixels()).save(tmp_path / "photo.png")
    return Files(tmp_path / "photo.png")


def test_a_georeferenced_count_asks_no_model(chatting, server):
    assert chatting(Files(PLOT), llm=server.url).ask(COUNT).value > 0
    assert not server.requests


def test_an_unmeasured_model_warns_and_is_asked_once(chatting, server, photo):
    server.replies += [verdict(False)]
    for _ in range(2):
        answer = chatting(photo, llm=server.url).ask(COUNT)
        assert answer.value > 0
        assert "may not be an aerial image" in answer.caveats[-1]
    (request,) = server.requests
    assert request["messages"][0]["content"][0]["image_url"]["url"].startswith("data:image/jpeg")


def test_a_measured_model_vetoes_unless_forced(chatting, server, photo, monkeypatch):
    monkeypatch.setitem(screening.VETO_BELOW, server.url, 0.1)
    server.replies += [verdict(False)]
    chat = chatting(photo, llm=server.url)
    answer = chat.ask(COUNT)
    assert (answer.status, answer.value) == ("declined", None)
    assert "--force" in chat.trace(answer)[-1]["skipped"]
    assert chatting(photo, llm=server.url, force=True).ask(COUNT).value > 0


def test_a_slow_verdict_serves_the_next_question(chatting, server, photo, monkeypatch):
    server.replies += [Held(after=json.dumps(verdict(False)))]
    chat = chatting(photo, llm=server.url)
    monkeypatch.setattr(screening, "PATIENCE_S", 0)
    assert "aerial" not in " ".join(chat.ask(COUNT).caveats)
    monkeypatch.setattr(screening, "PATIENCE_S", 30)
    server.release.set()
    assert "aerial" in " ".join(chat.ask(COUNT).caveats)
    assert len(server.requests) == 1


def test_a_count_survives_a_blind_model_and_grey_pixels_are_noted(chatting, server, tmp_path):
    Image.fromarray(plot_pixels()).convert("L").save(tmp_path / "grey.png")
    server.replies += [Refusal(404, "This model takes no images")]
    answer = chatting(Files(tmp_path / "grey.png"), llm=server.url).ask(COUNT)
    assert answer.status == "answered"
    assert "takes no images" in answer.caveats[-2]
    assert "no colour" in answer.caveats[-1]


def test_impressions_hold_no_figures_and_are_stored(chatting, server):
    server.replies += [verdict(True), "Open woodland. I count 12 trees. They look healthy."]
    server.replies += [{**NOTHING, "road": True}]
    for _ in range(2):
        answer = chatting(llm=server.url, max_described_tiles=1).ask("What is in the north-west?")
        assert "140 trees" in answer.text
        assert answer.text.endswith(": Open woodland. Possibly also: road.")
        assert "enter no count" in answer.caveats[-1]
    assert len(server.requests) == 3


def test_a_model_that_can_point_gives_boxes_in_the_images_pixels(chatting, server):
    road = {"name": "road", "xmin": 0, "ymin": 500, "xmax": 1000, "ymax": 600}
    seen = {"seen": [road, {**road, "name": "water", "xmax": 5000}, {**road, "name": ["<b>"]}]}
    server.replies += [verdict(True), "Pines.", seen]
    chat = chatting(Files(PLOT), llm=f"{server.url}#qwen2.5-vl")
    (impression,) = record_of(Evidence(chat, chat.ask("Describe the south-east")))["impressions"]
    assert impression["things"] == [
        {"name": "road", "box": [200, 300, 400, 320]},
        {"name": "water", "box": None},
    ]


@pytest.mark.parametrize(
    ("said", "shown"),
    [("Open pines. A road runs to the.", "Open pines."), ("Open pines, with no", "Open pines...")],
)
def test_a_cut_off_description_or_list_does_not_pass_for_whole(chatting, server, said, shown):
    server.replies += [verdict(True), Cut(said), Cut('{"seen":['), {**NOTHING, "road": True}]
    answer = chatting(Files(PLOT), llm=f"{server.url}#qwen3-vl").ask("Describe the south-east")
    assert answer.text.endswith(f"{shown} Possibly also: road.")


def test_without_a_description_the_boxes_are_summed_up(served):
    answer = served.ask("Describe this image")
    assert "503 trees" in answer.text
    assert "vision model's part is left out" in answer.caveats[-1]


def test_tiles_keep_to_the_ground_and_the_budget():
    ground = shapely.Polygon([(0, 0), (9000, 0), (0, 9000)])
    tiles, total = tiles_in(ground, 4)
    assert (len(set(tiles)), total) == (4, 45)
    assert all(ground.intersects(shapely.box(*tile).centroid) for tile in tiles)
    assert {(tile.width, tile.height) for tile in tiles} == {(1000, 1000)}


def test_out_of_memory_means_a_smaller_view():
    def look(picture):
        if picture.width > 500:
            raise OutOfMemoryError
        return picture.size

    assert within_memory(look, Image.fromarray(np.zeros((500, 1000, 3), np.uint8))) == (336, 168)

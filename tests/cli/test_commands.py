import csv
import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageColor

from skytally.formats.colours import COLOURS
from skytally.imagery.samples import SAMPLES
from tests.command import skytally
from tests.rasters import PLOT, PLOT_LABELS, PLOT_M2, plot_pixels, write


def table(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def answers(*arguments, **options):
    return list(
        map(json.loads, skytally("ask", *arguments, "--json", **options).stdout.splitlines())
    )


def test_info_follows_the_contract():
    info = json.loads(skytally("info", PLOT, "--json").stdout)
    assert (info["width"], info["height"], info["crs"]) == (400, 400, "EPSG:32617")
    assert info["gsd_m"] == pytest.approx([0.1, 0.1])
    assert info["valid_area_m2"] == pytest.approx(PLOT_M2)
    assert (len(info["pixel_hash"]), info["warnings"]) == (64, [])


def test_a_conversation_about_peoples_labels_gives_the_known_values():
    questions = [
        "How many trees?",
        "per hectare?",
        "What is the mean crown diameter?",
        "Canopy cover?",
    ]
    lines = answers(
        PLOT, *questions, "How many are dead?", "How many birds?", "--detections", PLOT_LABELS
    )
    assert [a["value"] for a in lines[:4]] == pytest.approx([61, 381.25, 3.7238, 43.10], rel=1e-3)
    assert lines[0]["findings"][0]["ids"] == list(range(61))
    assert {"understood_as", "text", "unit", "caveats", "plan", "provenance", "timings"} < set(
        lines[0]
    )
    assert [(a["status"], a["value"]) for a in lines[4:]] == [("declined", None)] * 2


def test_the_main_job_agrees_with_its_csv_and_its_picture(tmp_path):
    question = "How many trees are there, and how many are dead?"
    (answer,) = answers(PLOT, question, "--picture", tmp_path / "new/answer.png")
    skytally("detect", PLOT, "--health", "-o", tmp_path / "trees.csv")
    rows = table(tmp_path / "trees.csv")
    assert answer["value"] == len(rows) > 30
    assert answer["findings"][0]["ids"] == [int(row["id"]) for row in rows]
    assert answer["findings"][-1]["value"] == sum(row["health"] == "dead" for row in rows)
    (again,) = answers(PLOT, question, "--detections", tmp_path / "trees.csv")
    assert again["findings"] == answer["findings"]
    picture = np.asarray(Image.open(tmp_path / "new/answer.png"))
    left, top, right, _ = (
        round(float(rows[0][side]) * 900 / 400) for side in ("xmin", "ymin", "xmax", "ymax")
    )
    # Its outline touches the top of its box.
    assert ImageColor.getrgb(COLOURS["Tree"]) in map(tuple, picture[top, left:right].tolist())


def test_without_questions_they_are_read_from_standard_input():
    lines = answers(
        PLOT, "--detections", PLOT_LABELS, input="trees in the north\n\nand the south?\n"
    )
    assert sum(answer["value"] for answer in lines) == 61


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["info", "missing.tif"], "does not exist"),
        (["ask", PLOT_LABELS, "How many trees?"], "not an image"),
        (["ask", PLOT, "How many trees?", "--min-score", "30"], "min_score"),
        (["ask", PLOT, "How many trees?", "--gsd", "nan"], "gsd"),
        (["ask", PLOT, "trees " * 1000], "SKYTALLY_MAX_QUESTION_LENGTH"),
        (["detect", PLOT, "-o", "out.doc"], "must end in"),
        (["detect", PLOT, "-o", PLOT], "overwrite an input"),
        (["detect", PLOT, "--what", "cars", "-o", "out.csv"], "tree, bird, livestock"),
    ],
)
def test_bad_input_exits_2_with_one_message(tmp_path, arguments, cause):
    done = skytally(*arguments, status=2, cwd=tmp_path)
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1)
    assert cause in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_class_without_weights_is_a_failure_and_not_an_empty_file(tmp_path):
    done = skytally("detect", PLOT, "--what", "bird", "-o", tmp_path / "birds.csv", status=1)
    assert "--weights" in done.stderr
    assert not list(tmp_path.iterdir())


def test_only_debug_shows_a_traceback():
    assert "Traceback" in skytally("info", "missing.tif", "--debug", status=1).stderr


def imported_when_repeated(*arguments):
    skytally(*arguments)
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from skytally.cli.main import main; main()"
    line = [sys.executable, "-c", script, *map(str, arguments)]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", check=True)
    imported = set(done.stdout.splitlines()[-1].split())
    assert "typer" in imported
    return imported


def test_help_imports_nothing_heavy():
    assert not imported_when_repeated("--help") & {"numpy", "pydantic", "rasterio", "fastapi"}


NOT_FOR_A_STORED_COUNT = {
    *("torch", "openvino", "fastapi", "transformers", "pandas", "scipy", "matplotlib"),
    *("pydantic_settings", "pyproj", "asyncio", "pluralizer", "rapidfuzz", "spellchecker"),
    "skytally.change",
    "skytally.commentary.ecologist",
    "skytally.commentary.visual.describing",
    "skytally.detection.deepforest.cpu",
    "skytally.domain.dated_classes",
    "skytally.domain.photos",
    "skytally.formats.exports",
    "skytally.imagery.height_model",
    "skytally.llm.speech",
    "skytally.questions.grammar.translation",
    "skytally.questions.model.planning",
}


@pytest.mark.parametrize("llm", ["none", "auto"])
def test_a_repeated_question_imports_only_what_it_uses(llm):
    imported = imported_when_repeated("ask", PLOT, "How many dead trees?", "--llm", llm)
    assert not imported & {*NOT_FOR_A_STORED_COUNT, "skytally.project.evidence", "skytally.fonts"}


def test_a_picture_of_a_plain_photo_imports_no_charts_or_projections(tmp_path):
    question = (SAMPLES / "SOAP_061.png", "How many trees?", "--gsd", 0.1)
    imported = imported_when_repeated("ask", *question, "--picture", tmp_path / "answer.png")
    assert not imported & NOT_FOR_A_STORED_COUNT


@pytest.fixture
def campaign(tmp_path):
    (folder := tmp_path / "flights").mkdir()
    shutil.copy(PLOT, folder / "a.tif")
    (folder / "b.tif").write_bytes(PLOT.read_bytes()[:100_000])
    write(folder / "=c.TIF", plot_pixels()[:200])
    (folder / "notes.txt").write_text("not an image")
    return folder


def test_a_bad_image_is_reported_and_the_rest_go_on(campaign, tmp_path):
    done = skytally("detect", campaign, "-o", tmp_path / "all.csv", status=2)
    assert "Skipped b.tif" in done.stderr
    assert "=c.TIF and a.tif overlap" in done.stderr
    assert {row["image_path"] for row in table(tmp_path / "all.csv")} == {"a.tif", "'=c.TIF"}


def test_batch_writes_a_row_for_each_image_and_question(campaign, tmp_path):
    asked = ["-q", "How many trees are in the east?", "-q", "and in the west?"]
    skytally("batch", campaign / "*.tif", *asked, "-o", tmp_path / "table.csv", status=2)
    rows = table(tmp_path / "table.csv")
    assert [(row["image_path"], row["status"]) for row in rows] == [("a.tif", "answered")] * 2 + [
        ("b.tif", "error")
    ] * 2
    assert (
        int(rows[0]["value"]) + int(rows[1]["value"])
        == answers(PLOT, "How many trees?")[0]["value"]
    )

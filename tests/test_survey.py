"""What the public API hands to notebooks, files and reports."""

import json
import pickle
import re

import numpy as np
import pandas as pd
import pytest

import skytally
from tests.command import skytally as run
from tests.rasters import PLOT, PLOT_LABELS, UTM


@pytest.fixture
def survey():
    with skytally.open(PLOT, detections=PLOT_LABELS) as survey:
        yield survey


def test_the_stream_ends_with_the_answer_that_its_pieces_make(survey):
    events = list(survey.stream("How many trees are there, and what is the cover?"))
    answer = events[-1].answer
    assert "".join(event.text for event in events if event.kind == "text") == answer.text
    assert tuple(event.finding for event in events if event.kind == "finding") == answer.findings


def test_clear_forgets_the_conversation(survey):
    survey.ask("What is the tree density in the north?")
    survey.clear()
    assert survey.ask("and in the south?").value is None


def test_boxes_go_to_data_frames_and_come_back(survey):
    trees = survey.detect("trees")
    frame = trees[trees.centres[:, 0] < 200].to_geopandas()
    assert frame.crs == UTM
    assert frame.total_bounds[0] == pytest.approx(404212.0)
    assert frame.centroid.x.to_numpy() == pytest.approx(frame.map_x.to_numpy(), abs=0.001)
    assert skytally.open(PLOT, detections=frame).ask("How many trees?").value == len(frame) < 61
    theirs = pd.read_csv(PLOT_LABELS)
    assert np.array_equal(skytally.open(PLOT, detections=theirs).detect().boxes, trees.boxes)
    assert trees.to_pandas()[theirs.columns].to_numpy().tolist() == theirs.to_numpy().tolist()


def test_an_answer_shows_its_text_and_picture_in_a_notebook(tmp_path):
    (tmp_path / "<b>.csv").write_text("xmin,ymin,xmax,ymax\n1,1,50,50\n")
    answer = skytally.open(PLOT, detections=tmp_path / "<b>.csv").ask("How many trees?")
    page = answer._repr_html_()
    assert "data:image/jpeg;base64," in page
    assert "&lt;b&gt;.csv" in page
    assert pickle.loads(pickle.dumps(answer)).findings == answer.findings


def test_an_export_holds_just_the_boxes_behind_its_answer(survey, tmp_path):
    north = survey.ask("How many trees are in the north?")
    survey.ask("and the south?")
    survey.export(north, tmp_path / "north.geojson")
    features = json.loads((tmp_path / "north.geojson").read_text())["features"]
    assert tuple(feature["properties"]["id"] for feature in features) == north.findings[0].ids
    run(
        "ask", PLOT, north.question, "--detections", PLOT_LABELS, "--export", tmp_path / "n.geojson"
    )
    assert json.loads((tmp_path / "n.geojson").read_text())["features"] == features
    survey.export(north, tmp_path / "north.png")
    assert (tmp_path / "north.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(skytally.InputError, match="no boxes"):
        survey.export(survey.ask("How many birds?"), tmp_path / "birds.csv")


def text_of(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.partition("<body>")[2]).split())


def test_a_report_has_the_known_figures_loads_nothing_and_keeps_names_as_text(tmp_path):
    ring = [
        [404211.9, 3285102.9],
        [404231.9, 3285102.9],
        [404231.9, 3285142.9],
        [404211.9, 3285142.9],
    ]
    zone = {"type": "Polygon", "coordinates": [[*ring, ring[0]]]}
    feature = {"type": "Feature", "properties": {"name": "<script>West"}, "geometry": zone}
    (tmp_path / "zones.geojson").write_text(json.dumps(feature))
    survey = skytally.open(PLOT, detections=PLOT_LABELS, zones=tmp_path / "zones.geojson")
    west = survey.ask("How many trees are in the west?")
    survey.save_report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    for expected in (
        "Count 61",
        "Stocking 381 per ha",
        "Canopy cover 43.1 %",
        "Clark-Evans R = 1.43",
        f"&lt;script&gt;West 0.080 {west.value} ",
        west.question,
        "not classed as alive or dead",
    ):
        assert expected in text_of(page)
    assert "<script" not in page
    assert [source[:11] for source in re.findall(r'(?:src|href)="([^"]*)', page)] == [
        "data:image/"
    ] * 2

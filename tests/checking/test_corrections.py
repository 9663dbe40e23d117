"""Edits to boxes: what answers make of them, and what they outlive."""

import csv

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skytally.checking.editor import Editor
from skytally.checking.labels import export_labels
from skytally.errors import InputError
from skytally.geometry.boxes import centred_in
from skytally.imagery.samples import SAMPLES
from skytally.project.evidence import Evidence
from tests import rasters
from tests.command import skytally
from tests.formats.given import read_boxes

COUNT = "How many trees are there?"
BARE = (2.0, 2.0, 9.0, 9.0)


def trees(chat):
    return Editor(chat, "tree")


def box_of(chat, row):
    return tuple(trees(chat).boxes.boxes[row].tolist())


def test_answers_use_edits_and_say_so_and_earlier_ones_keep_their_boxes(opened, stand, tmp_path):
    chat = opened(stand.image, stand.boxes)
    before = chat.ask(COUNT)
    trees(chat).reject(box_of(chat, 0))
    trees(chat).set_class(box_of(chat, 0), "bird")
    trees(chat).add(BARE, "dead")
    after = chat.ask(COUNT)
    assert after.text == (
        "399 trees. That includes corrections made by hand; the raw imported count is 400."
    )
    assert chat.ask("How many birds?").value == 3
    assert chat.ask("How many dead trees?").value == 1
    assert "by hand" in " ".join(chat.ask("What is the canopy cover?").caveats)
    raw = chat.ask("What is the raw count of trees?")
    assert (
        raw.value
        == len(Evidence(chat, raw).highlighted)
        == len(chat.project.layer("tree").counted)
        == 400
    )

    for _ in range(3):
        trees(chat).undo()
    assert chat.ask(COUNT).text == before.text == "400 trees."
    with pytest.raises(InputError, match="nothing to undo"):
        trees(chat).undo()
    assert Evidence(chat, after).export(tmp_path / "after.csv") == 399
    rows = list(csv.DictReader((tmp_path / "after.csv").read_text().splitlines()))
    assert [row["xmin"] for row in rows if row["source"] == "checked by hand"] == ["2.0"]


def test_edits_outlive_a_restart_a_cleared_cache_and_another_run(opened):
    first = opened()
    surest = first.project.layer("tree").counted
    gone, dead = (tuple(surest.boxes[row].tolist()) for row in np.argsort(-surest.scores)[:2])
    trees(first).reject(gone)
    trees(first).set_health(dead, "dead")
    trees(first).add(BARE)
    skytally("cache", "--clear")

    for later in (opened(precision="f32", patch_size=300), opened(detections=rasters.PLOT_LABELS)):
        raw, boxes = later.project.layer("tree").counted, trees(later).boxes
        assert not (raw.boxes == gone).all(axis=1).any()
        assert later.ask(COUNT).value == len(raw)
        spots = np.array([gone, dead, BARE])
        assert [centred_in(spot[None], boxes.boxes).sum() for spot in spots] == [0, 1, 1]
        assert dead in map(
            tuple, Evidence(later, later.ask("Show the dead trees")).highlighted.boxes
        )


def test_a_checked_area_stays_as_it_was_seen_under_any_threshold(opened):
    first = opened()
    trees(first).confirm_area((0, 0, 400, 200))
    north, dead = (first.ask(f"How many {k} trees in the north?").value for k in ("", "dead"))
    assert north > 0
    for threshold in (0.1, 0.9):
        later = opened(min_score=threshold)
        assert later.ask("How many trees in the north?").value == north
        assert later.ask("only the dead ones").value == dead
        assert later.ask("What is the raw count of trees in the north?").value != north


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.sampled_from("+-ha"), st.integers(0, 3)), max_size=8))
def test_among_overlapping_boxes_each_edit_changes_just_one(opened, tmp_path, steps):
    pile = [(100 + shift, 100, 140 + shift, 140) for shift in (0, 0, 3, 6)]
    file = tmp_path / "pile.csv"
    file.write_text("xmin,ymin,xmax,ymax\n" + "\n".join(",".join(map(str, box)) for box in pile))
    chat, expected, states = opened(detections=file), list(pile), []
    for action, number in steps:
        states.append(sorted(expected))
        if action == "+" or not expected:
            expected.append((100 + number, 100, 140 + number, 140))
            trees(chat).add(expected[-1])
        elif action == "-":
            trees(chat).reject(expected.pop(number % len(expected)))
        elif action == "h":
            trees(chat).set_health(expected[number % len(expected)], "dead")
        else:
            trees(chat).confirm_area((0, 0, 120 + number, 400))
        assert sorted(map(tuple, trees(chat).boxes.boxes)) == sorted(expected)
    for state in reversed(states):
        trees(chat).undo()
        assert sorted(map(tuple, trees(chat).boxes.boxes)) == state


def test_an_edit_to_boxes_that_have_changed_or_to_no_ground_is_refused(opened):
    one, other = (trees(opened(detections=rasters.PLOT_LABELS)) for _ in range(2))
    with pytest.raises(InputError, match="valid ground"):
        one.add((500, 0, 520, 20))
    with pytest.raises(InputError, match="no longer there"):
        one.reject(BARE)
    one.add(BARE)
    with pytest.raises(InputError, match="changed from somewhere else"):
        other.add(BARE)
    assert opened(detections=rasters.PLOT_LABELS).ask(COUNT).value == 62
    assert "by hand" not in opened(SAMPLES / "SOAP_061.png").ask(COUNT).text


@pytest.mark.parametrize("gsd", [None, 0.25])
def test_checked_areas_are_labels_that_read_back_at_their_scale(opened, tmp_path, gsd):
    chat, folder = opened(detections=rasters.PLOT_LABELS, gsd=gsd), tmp_path / "labels"
    with pytest.raises(InputError, match="No area"):
        export_labels(chat, "tree", folder)
    trees(chat).add((110, 60, 120, 70), "dead")
    for area in ((100, 50, 300, 200), (120, 60, 200, 100), (0, 0, 4, 4)):
        trees(chat).confirm_area(area)
    crops, count = export_labels(chat, "tree", folder)
    assert crops == len(list(folder.glob("*.tif"))) == 2

    crop = folder / "OSBS_029_100_50_300_200.tif"
    assert (rasters.pixels_of(crop) == rasters.plot_pixels()[50:200, 100:300]).all()
    assert rasters.scene_of(crop).gsd_m == pytest.approx((gsd or 0.1,) * 2, rel=0.002)
    boxes, warnings, _ = read_boxes(folder / "labels.csv", rasters.scene_of(crop))
    centred = centred_in(np.array([[100, 50, 300, 200]]), trees(chat).boxes.boxes).sum()
    assert (len(boxes), warnings) == (count, ())
    assert count >= centred > 5
    assert boxes.boxes[boxes.health != ""].tolist() == [[10, 10, 20, 20]]
    with pytest.raises(InputError, match="not empty"):
        export_labels(chat, "tree", folder)

"""Counting by hand with no model, and marks among detections that are points."""

import csv

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skytally.checking.editor import Editor
from skytally.domain.corrections import Corrections, Edit, Mark
from skytally.domain.detections import Detections
from skytally.domain.layer import Layer
from skytally.errors import InputError, WeightsUnavailableError
from skytally.geometry.regions import Regions
from skytally.measures.queries.estimation import estimate
from skytally.project.evidence import Evidence
from skytally.sources.corrected import corrected
from tests import rasters
from tests.command import skytally

LENGTH = 20.0
FLOCK = [(100.0 + 4 * (n % 4), 100.0 + 5 * (n // 4)) for n in range(12)]


def hand(chat, what="sheep"):
    return Editor(chat, what, by_hand=True)


def point(x, y):
    return (x, y, x, y)


class Found:
    """Points as a taught model gives them."""

    detects, labels = True, ("pup", "cow")

    def __init__(self, chat, *rows):
        self.rows = rows
        chat.project.use_sources(dict.fromkeys(self.labels, self))

    def fetch(self, scene, need):
        yield from ()
        own = [row for row in self.rows if row[3] == need.label]
        found = Detections.of([point(*r[:2]) for r in own], need.label, [r[2] for r in own])
        provenance = {"source": "detector", "settings": {"min_score": 0.5}, "object_px": LENGTH}
        return Layer(need.label, found, provenance)


def places(chat, what="pup"):
    return sorted(map(tuple, Editor(chat, what).boxes.centres.tolist()))


def test_marks_of_a_new_class_count_export_and_outlive_a_restart(opened, tmp_path):
    chat = opened()
    for place in FLOCK:
        hand(chat, " Sheep ").add(point(*place))
    hand(chat, "sheep").add((300, 300, 320, 330))
    for answer in (chat.ask("How many sheep?"), opened().ask("How many sheep?")):
        assert answer.value == 13
        assert "only on the sheep marked by hand" in answer.text
        assert "none of the image is marked as checked" in answer.text
    assert Evidence(chat, answer).export(tmp_path / "sheep.csv") == 13
    rows = list(csv.DictReader((tmp_path / "sheep.csv").read_text().splitlines()))
    assert {row["label"] for row in rows} == {"Sheep"}
    assert skytally("ask", rasters.PLOT, "How many sheep?").stdout.startswith(answer.text)

    hand(chat).confirm_area((0, 0, 400, 200))
    assert "50% of the image" in chat.ask("How many sheep per hectare?").text
    north = chat.ask("How many sheep are in the north?")
    assert (north.value, "all of that place is marked as checked" in north.text) == (12, True)
    assert "may not be all" in chat.ask("How many sheep are in the south?").text


def test_a_tree_changed_to_livestock_is_counted_as_that(opened):
    chat = opened()
    trees = Editor(chat, "tree")
    assert chat.ask("How much livestock is there?").status == "declined"
    trees.set_class(tuple(trees.boxes.boxes[0].tolist()), "livestock")
    assert chat.ask("How many trees?").value == len(trees.boxes) - 1
    assert chat.ask("How many head of livestock?").value == 1
    Editor(chat, "livestock").undo()
    with pytest.raises(WeightsUnavailableError):
        Editor(chat, "livestock")


@pytest.mark.parametrize("name", ["", "  ", "12", "health", "a\0b", "x" * 41])
def test_a_name_that_cannot_be_asked_about_is_refused(opened, name):
    with pytest.raises(InputError, match="name"):
        hand(opened(), name)


def test_a_point_off_the_image_is_refused(opened):
    with pytest.raises(InputError, match="off the image"):
        hand(opened()).add(point(400, 20))


def test_marks_keep_their_meaning_under_a_model_whose_points_move(opened):
    chat = opened()
    for place in [(50, 50), (90, 50)]:
        hand(chat, "Pups").add(point(*place))
    hand(chat, "pups").reject(point(90, 50))  # a slip, which must not hide the animal there
    Found(chat, (53, 52, 0.9, "pup"), (91, 50, 0.9, "pup"), (150, 50, 0.8, "pup"))
    assert "Pups" not in chat.project.labels
    assert places(chat) == [(50, 50), (91, 50), (150, 50)]

    Editor(chat, "pup").reject(point(150, 50))
    Editor(chat, "pup").add(point(97, 50))
    expected = [(50, 50), (91, 50), (97, 50)]
    assert places(chat) == expected
    weak, rows = (51, 50, 0.2, "pup"), [(x, 52, 0.7, "pup") for x in (52, 89, 98, 146)]
    Found(chat, weak, *rows)
    assert places(chat) == expected


def test_of_two_points_on_one_animal_one_stays_when_the_next_model_finds_one(opened):
    chat = opened()
    Found(chat, (50, 50, 0.9, "pup"), (58, 50, 0.6, "pup"))
    Editor(chat, "pup").reject(point(58, 50))
    Found(chat, (55, 50, 0.9, "pup"))
    assert places(chat) == [(50, 50)]


def test_an_animal_marked_as_one_class_is_not_counted_as_another_too(opened):
    chat = opened()
    hand(chat, "pup").add(point(50, 50))
    Found(chat, (52, 50, 0.9, "cow"), (150, 50, 0.9, "cow"))
    assert places(chat, "cow") == [(150, 50)]
    Editor(chat, "pup").add(point(153, 50), others=[Editor(chat, "cow")])
    assert (places(chat, "cow"), len(places(chat))) == ([(150, 50)], 2)


def test_a_sample_suits_the_animal_and_its_estimate_outlasts_another_model(opened):
    chat, places = opened(), np.random.default_rng(0).uniform(5, 395, (300, 2)).tolist()
    Found(chat, *((x, y, 0.9, "pup") for x, y in places))
    assert Editor(chat, "pup").check().sample.window(0).width >= 3 * LENGTH
    for position in range(10):
        Editor(chat, "pup").confirm_cell(position)
    before = estimate(Editor(chat, "pup").check(), Regions(chat.project.scene, ()))
    Found(chat, *((x + 2, y, 0.9, "pup") for x, y in places[:100]))
    assert estimate(Editor(chat, "pup").check(), Regions(chat.project.scene, ())) == before
    assert before.interval[0] < 300 < before.interval[1]


def test_a_point_stands_for_the_one_detected_box_that_it_lies_in():
    boxes = Detections.of([(0, 0, 40, 40), (20, 0, 60, 40), (100, 0, 140, 40)], "Bird", 0.9)
    marks = [Mark(number=n, label="Bird", box=point(x, 20)) for n, x in enumerate((38, 141))]
    left = corrected(boxes, "Bird", 0.5, Corrections.after([Edit(kind="add", marks=marks)]))
    assert left.centres[:, 0].tolist() == [20, 120, 38, 141]


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), unique=True, max_size=12))
def test_however_tight_a_flock_each_marked_animal_is_counted_once(flock):
    spots = np.array(flock, float).reshape(-1, 2) * 3
    marks = [Mark(number=n, label="pup", box=point(*spot)) for n, spot in enumerate(spots.tolist())]
    found = Detections.of(np.tile(spots + np.array([1, -0.5]), 2), "pup", 0.9)
    state = Corrections.after([Edit(kind="add", marks=marks[::2])])
    assert len(corrected(found, "pup", 0.5, state, LENGTH)) == len(flock)

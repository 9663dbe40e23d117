"""Questions in words about a small plantation, from the wording to the figure."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely

from skytally.domain.classes import Classes
from skytally.domain.detections import Detections
from skytally.domain.events import finished
from skytally.domain.plan import Bounds, Condition, InZone, Query, Selection
from skytally.domain.scene import Plot, Zone
from skytally.domain.trace import Trace
from skytally.geometry.regions import Regions
from skytally.measures.base.wording import Describer
from skytally.questions.checks import IncoherentQueryError, checked_as_typed
from tests.questions.talk import Source, Talk, scene

EMPTY = {(2, 3), (2, 7), (2, 11), (6, 9)}
DEAD = {(4, 4), (4, 5)}
PLACES = [(row, at) for row in range(10) for at in range(20) if (row, at) not in EMPTY]
"""Ten rows, 10 m apart, of twenty places, 5 m apart. The trees of row n are 10 + n m tall."""
ZONES = [
    Zone("1", shapely.box(0, 0, 500, 1000)),
    Zone("2", shapely.box(500, 0, 1000, 1000)),
    Zone("P01", shapely.box(0, 0, 200, 200), Plot(field_count=10)),
    Zone("P02", shapely.box(100, 200, 300, 400), Plot(field_count=8)),
    Zone("P03", shapely.box(600, 600, 800, 800), Plot(field_count=9)),
]


def trees(**columns):
    centres = np.array([(50 * at + 25, 100 * row + 50) for row, at in PLACES])
    health = ["dead" if place in DEAD else "alive" for place in PLACES]
    return Detections.of(np.hstack([centres - 20, centres + 20]), "Tree", 0.9, health, **columns)


@pytest.fixture(scope="module")
def plantation():
    return Talk(scene(), Source(trees(height_m=[10.0 + row for row, _ in PLACES])), ZONES)


@pytest.mark.parametrize(
    ("conversation", "expected"),
    [
        ("How tall is the tallest tree? >> and in feet?", 19 / 0.3048),
        ("How many trees are over 17 m tall?", 40),
        ("What is the mean height? >> How many trees are under 12 m?", 40),
        ("How many trees are shorter than 15 m? >> how many of those are dead?", 2),
        ("Which plot has the tallest trees?", "P03"),
        ("Which plot has the fewest trees? >> How many trees are in it?", 7),
        ("How many trees are in plot 2?", 7),
        ("How many trees are in stand 2?", 99),
        ("How many trees are in plots 1 and 2 together?", 15),
        ("How many trees are in all the plots?", 23),
        ("How many plots are there?", 3),
        ("How many stands are there?", 2),
        ("What is the mean stocking across the plots, with its standard error?", 23 / 3 / 0.04),
        ("Estimate the stand total from the plots", 196 * 27 / 23),
        ("Is this a plantation?", True),
        ("How many rows are there? >> how far apart are they?", 10.0),
        ("What is the spacing along the rows?", 5.0),
        ("Which way do the rows run?", 90.0),
        ("What is the average number of trees per row?", 19.6),
        ("Are there any rows? >> How many trees are missing?", 4),
        ("Which row has the most missing? >> How many trees are in it?", 17),
        ("Which row has the most missing? >> how many?", 3),
        ("How many rows have missing trees?", 2),
        ("What is the survival rate?", 97.0),
        ("How many were planted?", 200),
        ("How many trees need replanting?", 6),
        ("What percentage of trees are missing?", 2.0),
        ("What is the planting density?", 200.0),
        ("How tall is the second tallest tree in plot 1?", 11.0),
        ("How many palms did we plant in row 3?", 20),
        ("How many planting places are there?", 200),
        ("We planted 250 trees. What is the survival rate?", 100 * 194 / 250),
        ("We planted 250 trees. How many are missing?", 54),
    ],
)
def test_answers(plantation, conversation, expected):
    answer = plantation(*conversation.split(" >> "))
    near = pytest.approx(expected, rel=1e-3) if isinstance(expected, float) else expected
    assert (answer.status, answer.value) == ("answered", near), answer.text


def test_every_example_in_the_manual_is_answered(plantation):
    manual = (Path(__file__).parents[2] / "docs" / "questions.md").read_text(encoding="utf-8")
    rows = manual.split("| Kind | Example | Needs |\n")[1].split("\n\n")[0].splitlines()[1:]
    examples = [row.split("|")[2] for row in rows]
    assert [one for one in examples if plantation(one).status == "answered"] == examples != []


def test_a_bare_length_is_offered_as_a_width_and_as_a_height(plantation):
    picked = [plantation("How many trees are over 12 m?", digit).value for digit in "12"]
    assert picked == [0, 139]


def test_a_height_with_no_unit_is_offered_in_metres_and_in_feet(plantation):
    picked = [plantation("How many trees are taller than 17?", digit).value for digit in "12"]
    assert picked == [40, 196]


def test_with_a_height_model_a_length_too_large_for_a_crown_is_a_height():
    talk = Talk(scene(), Source(trees(height_m=[10.0 + row for row, _ in PLACES])), ZONES)
    talk.orchestrator.planner = replace(talk.orchestrator.planner, height_model=True)
    tall = talk("How many trees are over 17 m?")
    assert (tall.value, "in height" in tall.understood_as) == (40, True)
    assert talk("Mean crown diameter of trees above 55 ft").value == pytest.approx(4)
    assert talk("How many trees have crowns over 17 m?").value == 0
    assert "mean height" in talk("Stand table by plot").text


def test_a_row_that_is_not_in_the_place_is_declined(plantation):
    answer = plantation("How many trees are in row 2 of plot 3?")
    assert (answer.status, "has rows 7 to 8" in answer.text) == ("declined", True)
    assert plantation("How many dead trees are in row 7 of plot 3?").value == 0


def test_all_the_plots_are_not_named_one_by_one():
    places = Selection.within(*(InZone(name=zone.name) for zone in ZONES if zone.plot))
    assert Describer.of(Regions(scene(), ZONES)).regions(places) == " in the plots"


@pytest.fixture(scope="module")
def mixed():
    """The 4 tallest are an oak, an oak, a pine and an oak. The western half is the Mill stand."""
    corners = np.array([(100 * at + 20, 20) for at in range(10)])
    labels = ["pine", "oak"] * 3 + ["oak", "pine", "oak", "oak"]
    found = Detections.of(np.hstack([corners, corners + 40]), labels, height_m=np.arange(10.0, 20))
    zones = [replace(ZONES[0], name="Mill"), replace(ZONES[1], name="Ridge")]
    classes = Classes(("pine", "oak"), from_file=True)
    return Talk(scene(), Source(found), zones, classes)


@pytest.mark.parametrize(
    ("conversation", "expected"),
    [
        ("Is the tallest tree a pine?", False),
        ("Is the tallest tree an oak?", True),
        ("Is a pine the tallest tree?", False),
        ("Show the tallest tree >> Is it a pine?", False),
        ("How many of the 4 tallest trees are pines?", 1),
        ("How many of the 4 tallest trees are not pines?", 3),
        ("Of the 4 tallest trees, how many are pines?", 1),
        ("Show the 4 tallest trees >> how many of those are pines?", 1),
        ("How many of the 4 tallest trees are pines? >> and oaks?", 3),
        ("How many of the 4 tallest trees are pines? >> how many are oaks?", 3),
        ("How many of the trees taller than average are pines?", 1),
        ("What is the mean height?", 14.5),
        ("What is the density?", 10),
        ("What is the mean height in Ridge? >> and Mill?", 12),
        ("The mill wants numbers. How many trees are there?", 10),
    ],
)
def test_species_are_all_trees_and_are_told_apart_after_a_pick(mixed, conversation, expected):
    answer = mixed(*conversation.split(" >> "))
    assert (answer.status, answer.value) == ("answered", pytest.approx(expected)), answer.text


def test_without_a_plot_table_a_plot_is_any_zone(talk):
    assert talk("Trees in each plot").plan.queries[0].by == "zone"
    assert talk("We flew plot 17B. How many trees are there?").value == 5
    assert "--plots" in talk("Mean stocking over the plots, with its standard error").text


def test_a_height_that_is_known_to_be_lacking_is_declined_by_the_planner():
    planner = Talk(scene(), Source(trees(), min_score=0.5)).orchestrator.planner

    def planned(question):
        return finished(replace(planner, heights=False).plan(question, [], Trace()), print)

    declined = planned("How tall are the trees?")
    assert (declined.action, "--heights" in declined.message) == ("decline", True)
    assert len(planned("How many trees are over 7 m?").choices) == 1
    assert planned("How many trees are over 7 m wide?").action == "compute"


TALL = Selection(attributes=(Condition(attribute="height", wanted=Bounds(above=5, unit="m")),))


@pytest.mark.parametrize(
    "query",
    [
        Query(measure="empty_places", subject=Selection(health="dead")),
        Query(measure="survival", subject=TALL),
        Query(measure="survival", by="size_class"),
        Query(measure="rows", subject=Selection(labels=("Bird",))),
        Query(subject=TALL.but(labels=("Bird",))),
        Query(subject=Selection(labels=("Bird",)), by="row"),
        Query(measure="plot_mean", by="plot"),
    ],
)
def test_a_condition_that_would_be_passed_over_is_refused(query):
    with pytest.raises(IncoherentQueryError):
        checked_as_typed(query, Classes(("Tree", "Bird")))

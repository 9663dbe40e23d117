"""What holds for every measure, so that a new one is tried everywhere with no test of its own."""

import ast
from pathlib import Path

import numpy as np
import pytest
import shapely

import skytally
from skytally.domain.detections import Detections
from skytally.domain.plan import Bounds, Query, Selection
from skytally.domain.scene import Plot, Zone
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.evaluation import charts_of
from tests.questions.repeat_visit import TREES
from tests.questions.talk import Source, Talk, scene

NORTH = Selection(regions=[{"places": [{"kind": "part", "side": "north"}]}])


@pytest.fixture(scope="module")
def computed():
    """A plantation with some empty places, heights, a stand and sample plots."""
    random, count = np.random.default_rng(0), 110
    places = np.mgrid[80:950:70, 50:1000:100].reshape(2, -1).T
    centres = random.permutation(places)[:count] + random.normal(0, 2, (count, 2))
    radii, health = random.uniform(10, 40, (count, 2)), random.choice(["alive", "dead"], count)
    boxes, heights = np.hstack([centres - radii, centres + radii]), random.uniform(5, 25, count)
    source = Source(Detections.of(boxes, health=health, height_m=heights), changes={"Tree": TREES})
    plots = [
        Zone(f"P{x}-{y}", shapely.Point(x, y).buffer(140), Plot(6))
        for x in (200, 500, 800)
        for y in (250, 750)
    ]
    zones = [Zone("Stand", shapely.box(0, 0, 500, 900)), *plots]
    orchestrator = Talk(scene(), source, zones).orchestrator

    def computed(measure, **fields):
        part = Selection(health="dead") if measure.has("part") else None
        query = Query(measure=measure.name, part=part, **fields)
        return list(orchestrator.typed_turn([query], ()))[-1].answer

    return computed


@pytest.mark.parametrize("measure", MEASURES.values(), ids=list(MEASURES))
def test_it_answers_in_a_region_and_cites_its_boxes(computed, measure):
    answer = computed(measure, subject=NORTH)
    assert answer.status == "answered"
    assert "north" in answer.understood_as
    assert bool(answer.highlight.ids) == measure.needs_boxes
    assert all(chart.to_png().startswith(b"\x89PNG") for chart in charts_of(answer))


NUMERIC = {name: one for name, one in MEASURES.items() if one.gives in ("number", "percent")}


@pytest.mark.parametrize("measure", NUMERIC.values(), ids=list(NUMERIC))
def test_a_number_can_be_broken_down_charted_and_tested(computed, measure):
    south = Selection(regions=[{"places": [{"kind": "part", "side": "south"}]}])
    value, split = computed(measure, subject=NORTH).value, computed(measure, among=[NORTH, south])
    assert split.findings[0].table[0]["value"] == value
    assert len(charts_of(split)) == 1
    assert computed(measure, subject=NORTH, test=Bounds(at_least=value)).value is True
    assert computed(measure, subject=NORTH, test=Bounds(above=value)).value is False


def test_only_the_reading_of_english_tests_a_measures_name():
    """Any other code asks the ``Measure`` what it is like."""
    root, testing = Path(skytally.__file__).parent, set()
    for path in root.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Compare | ast.Match) and "measure" in ast.unparse(node):
                words = {one.value for one in ast.walk(node) if isinstance(one, ast.Constant)}
                if words & set(MEASURES):
                    testing.add(path.relative_to(root).as_posix())
    readers = ("questions/grammar/", "questions/model/", "commentary/ecologist/fact_check.py")
    assert [path for path in testing if not path.startswith(readers)] == []

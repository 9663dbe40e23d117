"""A column that no code has heard of is filtered, measured, corrected, stored and exported."""

import json
from contextlib import closing

import numpy as np
import pyogrio
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.domain.corrections import Corrections, Edit, Mark
from skytally.domain.detections import FIRST_MARKED_ID, Detections, first_ids
from skytally.domain.plan import Bounds, Condition, Query, Selection
from skytally.formats.exports import write_records
from skytally.formats.exports.records import Records
from skytally.sources.corrected import corrected
from skytally.store.database import Database
from skytally.store.evidence import InputCopy, copied_boxes
from skytally.store.results import Results
from tests.questions.talk import Source, Talk, scene
from tests.rasters import PLOT, scene_of

TRIANGLE = shapely.Polygon([(0, 0), (40, 0), (20, 40)])
TREES = Detections.of(
    [[0, 0, 40, 40], [100, 0, 140, 40], [200, 0, 240, 40], [300, 0, 340, 40]],
    outlines=[TRIANGLE, None, None, None],
    height_m=[25, 10, 22, np.nan],
    row=["A", "A", "B", ""],
)
TALL = Selection(attributes=[Condition(attribute="height_m", wanted=Bounds(above=20))])
ROW_A = Selection(attributes=[Condition(attribute="row", wanted="A")])


def computed(**query):
    orchestrator = Talk(scene(), Source(TREES)).orchestrator
    return list(orchestrator.typed_turn([Query(**query)], ()))[-1].answer


def test_it_is_filtered_and_measured():
    tall = computed(subject=TALL)
    assert (tall.value, tall.highlight.ids) == (2, (0, 2))
    assert "Boxes with no height are left out (1)." in tall.caveats
    assert computed(measure="statistic", attribute="height_m", subject=ROW_A).value == 17.5
    assert computed(measure="share", part=TALL).value == pytest.approx(200 / 3)
    assert computed(measure="rank", attribute="height_m").findings[0].table[0]["row"] == "A"


def test_one_that_no_box_has_is_unknown_and_not_zero():
    answer = computed(measure="statistic", attribute="age")
    assert (answer.status, answer.value) == ("declined", None)


def test_a_confirmed_box_keeps_it_and_a_drawn_one_has_none():
    marks = [Mark(number=0, label="Tree", box=(50, 50, 60, 60))]
    marks.append(Mark(number=1, label="Tree", box=(0, 0, 40, 40), health="dead"))
    boxes = corrected(TREES, "Tree", None, Corrections.after([Edit(kind="add", marks=marks)]))
    marked = boxes[boxes.marked]
    assert marked.column("row").tolist() == ["", "A"]
    assert marked.health.tolist() == ["", "dead"]
    assert marked.outlines.tolist() == [None, TRIANGLE]


def test_it_comes_back_from_the_store(home):
    with closing(Database(home)) as database:
        (copy := InputCopy.of_boxes(TREES)).keep(Results(database))
        again = copied_boxes(Results(database), copy.key, "Tree")
    np.testing.assert_equal(dict(again.attributes), dict(TREES.attributes))
    assert again.outlines.tolist() == TREES.outlines.tolist()


@pytest.mark.parametrize("suffix", [".csv", ".gpkg", ".shp", ".geojson", ".kml", ".json", ".xml"])
def test_it_is_exported(tmp_path, suffix):
    write_records(path := tmp_path / f"out{suffix}", [Records(scene_of(PLOT), TREES)])
    if suffix in (".gpkg", ".shp", ".geojson"):
        about, _, shapes, columns = pyogrio.raw.read(path)
        assert columns[list(about["fields"]).index("height_m")][:3].tolist() == [25, 10, 22]
        assert shapely.get_num_coordinates(shapely.from_wkb(shapes)).tolist() == [4, 5, 5, 5]
    elif suffix == ".json":
        assert json.loads(path.read_text())["annotations"][2]["attributes"]["height_m"] == 22
    else:
        assert all(text in path.read_text() for text in ("height_m", "22.0"))


@given(st.sets(st.text(min_size=1, max_size=8), max_size=60))
def test_no_two_classes_share_ids_and_none_takes_those_of_marks(labels):
    starts = list(first_ids(labels).values())
    assert len({*starts, FIRST_MARKED_ID}) == len(starts) + 1 >= len(labels)

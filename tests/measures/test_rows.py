"""The measures of a plantation, with places, rows, species and breakdowns."""

import numpy as np
import pytest
import shapely

from skytally.domain.detections import FIRST_DERIVED_ID, Detections
from skytally.domain.plan import Bounds, Condition, Part, Query, Relation, Selection
from skytally.domain.scene import Plot, Zone
from skytally.turn.needs import zones_used
from tests.measures import typed
from tests.measures.plantations import natural
from tests.measures.typed import at, metres, trees
from tests.questions.talk import Source

# Ten rows 8 m apart run east, each with 18 places 5 m apart. Row 1 is at the top.
ROW, PLACE = np.array(np.divmod(np.arange(180), 18)) + 1
EMPTY = ((ROW == 3) & np.isin(PLACE, (4, 5, 15))) | ((ROW == 8) & np.isin(PLACE, (2, 12)))
STANDS = ~EMPTY & ~((ROW == 10) & (PLACE == 18))
DEAD = (ROW == 5) & (PLACE < 5)
CENTRES = np.column_stack([50 * PLACE + 10, 80 * ROW + 50])


def planted(labels="Tree", health=True):
    boxes = np.hstack([CENTRES - 15, CENTRES + 15])
    return Detections.of(boxes, labels, 0.9, np.where(DEAD, "dead", "alive") if health else "")[
        STANDS
    ]


def asked(measure, subject=None, boxes=None, **fields):
    query = Query(measure=measure, subject=subject or trees(), **fields)
    return typed.computed(query, source=Source(planted() if boxes is None else boxes))


def rows(first, last=None):
    return [Condition(attribute="row", wanted=Bounds(at_least=first, at_most=last or first))]


def table(answer):
    return {row["group"]: row["value"] for row in answer.findings[-1].table}


def test_the_layout_is_measured():
    assert asked("rows").text.startswith("10 rows, which hold 174 trees. The rows are 8 m apart")
    assert asked("row_direction").value == 90
    assert asked("row_spacing").value == pytest.approx(8, rel=1e-3)
    assert asked("tree_spacing", unit="ft").value == pytest.approx(5 / 0.3048, rel=1e-3)
    assert asked("rows", trees(at(Part(side="north")))).value == 5


def test_empty_places_lie_between_a_rows_ends_and_are_cited():
    answer = asked("empty_places")
    assert answer.value == 5
    assert answer.highlight.ids == tuple(range(FIRST_DERIVED_ID, FIRST_DERIVED_ID + 5))
    assert asked("empty_places", trees(at("West"))).value == 3
    assert asked("empty_places", trees(attributes=rows(4, 9))).value == 2
    assert asked("empty_places", by="row", compare="most").value == "Row 3"


def test_survival_is_live_over_planted():
    assert asked("survival").value == pytest.approx(100 * 170 / 179)
    assert table(asked("survival", by="zone"))["West"] == pytest.approx(100 * 63 / 70)
    assert table(asked("survival", by="row"))["Row 5"] == pytest.approx(100 * 14 / 18)
    unassessed = asked("survival", boxes=planted(health=False))
    assert unassessed.value == pytest.approx(100 * 174 / 179)
    assert "standing over planted" in unassessed.text


def test_a_row_is_a_condition_and_a_breakdown_of_any_measure():
    dead = asked("count", trees(health="dead", attributes=rows(5)))
    assert dead.text.startswith("4 dead trees in row 5")
    counts = {f"Row {row}": int(STANDS[row == ROW].sum()) for row in range(1, 11)}
    assert table(asked("count", by="row")) == counts
    assert list(table(asked("count", trees(at("Corner")), by="row"))) == list(counts)[:5]
    assert "numbered 1 to 10" in asked("count", trees(attributes=rows(11))).text


def test_a_row_limits_what_is_counted_and_not_its_neighbours():
    crowded = [Relation(distance=metres(5.1), at_least=4)]
    assert asked("count", trees(attributes=rows(6), relations=crowded)).value == 16


def test_species_make_one_planting():
    boxes = planted(np.where(PLACE % 3, "Oak", "Pine"))
    pines = Selection(labels=("Pine",))
    assert asked("tree_spacing", pines, boxes).value == pytest.approx(5, rel=1e-3)
    assert asked("empty_places", Selection(labels=("Oak", "Pine")), boxes).value == 5
    assert asked("empty_places", pines, boxes).value == 2


def test_rows_in_a_place_need_the_whole_image_detected():
    source = Source(planted(), min_score=0.3)
    typed.computed(Query(subject=trees(at("West"), attributes=rows(2))), source=source)
    assert [need.area for need in source.needs] == [None]


def test_natural_forest_has_no_rows_and_its_survival_is_the_live_share():
    answer = asked("rows", boxes=typed.BOXES)
    assert (answer.value, answer.text[:17]) == (0, "There are no rows")
    for measure in ("row_direction", "row_spacing", "tree_spacing", "empty_places"):
        declined = asked(measure, boxes=typed.BOXES)
        assert (declined.status, declined.text[:17]) == ("declined", "There are no rows")
    assert asked("count", boxes=typed.BOXES, by="row").status == "declined"
    survival = asked("survival", boxes=typed.BOXES)
    assert survival.value == 80
    assert "live share" in survival.text


@pytest.mark.parametrize(
    "measure", ["rows", "row_direction", "empty_places", "planting_places", "survival"]
)
def test_an_answer_opens_by_saying_so_where_many_trees_are_in_no_row(measure):
    forest = natural(np.random.default_rng(0), "random", 90) * (20, 8) + (20, 560)
    centres = np.vstack([CENTRES[ROW <= 5], forest])
    text = asked(measure, boxes=Detections.of(np.hstack([centres - 15, centres + 15]))).text
    assert text.startswith("Only 50% of the trees (90 of 180) are in rows")
    assert "Only" not in asked(measure).text


def test_an_answer_by_plot_keeps_the_plots_and_not_the_stands():
    zones = [typed.ZONES[0], Zone("P1", shapely.Point(500, 500).buffer(100), Plot())]
    answer = typed.computed(Query(subject=trees(), by="plot"), zones=zones)
    assert zones_used(answer, zones) == zones[1:]

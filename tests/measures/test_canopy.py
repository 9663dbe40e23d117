"""Cover from a detector's mask, and crowns of unsure health."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.detection.detector import WindowBoxes
from skytally.detection.seams import joined_canopy
from skytally.detection.tiler import no_boxes
from skytally.detection.tiling import Tiling
from skytally.domain.detections import Detections
from skytally.domain.plan import Query, Selection
from skytally.domain.window import Orientation
from tests.measures.typed import BOXES, TREE, at, computed, orchestrator, trees
from tests.questions.talk import Source

STARTS = (0, 300, 600)
TILING = Tiling(STARTS, STARTS, (400, 400), (400, 400), None, Orientation(), 400, 0.25)
DEAD_SHARE = Query(measure="share", subject=trees(), part=Selection(health="dead"))


def canopy_of(shape):
    """As nine overlapping windows would see it."""
    found = {}
    for position in range(len(TILING)):
        x, y = (corner + np.arange(2, 400, 4) for corner in TILING[position][:2])
        mask = shapely.contains_xy(shape, x, y[:, None])
        found[position] = no_boxes()._replace(canopy=mask if mask.any() else None)
    return joined_canopy(
        {at: WindowBoxes.unpacked(one.packed()) for at, one in found.items()}, TILING
    )


class Masked(Source):
    def __init__(self, boxes, shape):
        super().__init__(boxes)
        self.canopy = canopy_of(shape)

    def fetch(self, scene, need):
        return replace((yield from super().fetch(scene, need)), canopy=self.canopy)


WOOD = shapely.Point(350, 420).buffer(300)
WOOD_CANOPY = canopy_of(WOOD)


@given(st.floats(0, 1000), st.floats(0, 1000), st.floats(30, 900))
def test_a_mask_gives_the_share_of_any_region_across_seams(x, y, radius):
    region = shapely.Point(x, y).buffer(radius) & shapely.box(0, 0, 1000, 1000)
    expected = (region & WOOD).area / region.area
    assert WOOD_CANOPY.fraction(region) == pytest.approx(expected, abs=2 / radius)


def test_a_region_smaller_than_a_cell_has_that_cells_cover():
    assert WOOD_CANOPY.fraction(shapely.box(350, 420, 351, 421)) == 1
    assert WOOD_CANOPY.fraction(shapely.box(950, 420, 951, 421)) == 0


def test_corrections_overrule_the_mask():
    whole, felled = shapely.box(0, 0, 1000, 1000), shapely.box(300, 300, 400, 400)
    corrected = replace(WOOD_CANOPY, added=shapely.box(800, 0, 1000, 200), removed=felled)
    assert corrected.fraction(whole) == pytest.approx(WOOD.area / 1e6 + 0.04 - 0.01, abs=0.002)


def test_closed_canopy_counts_as_cover_and_makes_the_count_a_lower_bound():
    source = Masked(BOXES, shapely.box(0, 0, 400, 1000))
    cover = computed(Query(measure="cover", subject=trees()), source=source)
    assert cover.value == pytest.approx(40)
    assert "lower bound" not in cover.text

    for measure in ("cover", "count"):
        closed = computed(Query(measure=measure, subject=trees(at("West"))), source=source)
        assert "the count of trees is a lower bound" in closed.text

    of_the_dead = Query(measure="cover", subject=trees(health="dead"))
    assert computed(of_the_dead, source=source).value == computed(of_the_dead).value


def with_unsure(count):
    health = np.where(TREE & (np.arange(len(BOXES)) >= 100 - count), "unsure", BOXES.health)
    return Source(Detections.of(BOXES.boxes, BOXES.labels, BOXES.scores, health))


def test_unsure_trees_are_in_neither_share_and_the_answer_says_so():
    source = with_unsure(10)
    share = computed(DEAD_SHARE, source=source)
    assert share.value == pytest.approx(100 * 18 / 90)
    assert "10 trees are counted as neither alive nor dead" in share.text
    counts = [Query(subject=trees(health=one)) for one in (None, "alive", "dead", "unsure")]
    assert [computed(query, source=source).value for query in counts] == [100, 72, 18, 10]
    assert "neither" not in computed(counts[0], source=source).text


@pytest.mark.parametrize("unsure", [40, 100])
def test_where_the_model_cannot_tell_there_is_no_dead_share_but_an_offer(unsure):
    answer = computed(DEAD_SHARE, source=with_unsure(unsure))
    assert answer.value is None
    assert "%" not in answer.text
    assert "For a quick check" in answer.text
    assert len(answer.highlight.ids) == unsure


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("Show the unsure trees", 10),
        ("How many trees are unsure?", 10),
        ("What share of the trees are unsure?", 10),
        ("How many trees are not dead?", 72),
    ],
)
def test_unsure_trees_can_be_asked_for(question, value):
    events = orchestrator(with_unsure(10)).turn(question, ())
    assert list(events)[-1].answer.value == value

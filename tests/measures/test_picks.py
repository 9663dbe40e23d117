"""The largest few, those above a statistic, and groups; and the measures that came with them."""

import numpy as np
import pytest

from skytally.domain.detections import Detections
from skytally.domain.plan import Bounds, Compared, Condition, InGroup, Query, Ranked, Selection
from tests.measures.typed import (
    BOXES,
    DEAD,
    DIAMETER,
    RADII,
    TREE,
    WEST,
    against,
    at,
    computed,
    ids,
    metres,
    stock,
    trees,
)
from tests.questions.talk import Source, scene


def largest(among, count):
    return among & (np.sort(DIAMETER[among])[-count] <= DIAMETER)


@pytest.mark.parametrize(
    ("subject", "expected"),
    [
        (trees(pick=Ranked(count=10)), largest(TREE, 10)),
        (trees(pick=Ranked(count=500)), TREE),
        (trees(at("West"), pick=Ranked(count=3)), largest(TREE & WEST, 3)),
        (trees(health="dead", pick=Ranked(percent=12.5)), largest(DEAD, 3)),
        (trees(health="dead", pick=Ranked(percent=0.1)), largest(DEAD, 1)),
        (trees(pick=Ranked(end="min", count=30)), TREE & ~largest(TREE, 70)),
        (Selection(health="dead", of=trees(pick=Ranked(count=40))), largest(TREE, 40) & DEAD),
        (trees(at("West"), of=trees(pick=Ranked(count=20))), largest(TREE, 20) & WEST),
        (trees(pick=Compared(side="below")), TREE & (DIAMETER[TREE].mean() > DIAMETER)),
        (
            trees(pick=Compared(side="above", statistic="percentile", percentile=80)),
            largest(TREE, 20),
        ),
        (
            trees(health="dead", pick=Compared(side="above", factor=1.1, of=stock())),
            DEAD & (1.1 * DIAMETER[~TREE].mean() < DIAMETER),
        ),
        (
            trees(attributes=[Condition(attribute="radius", wanted=Bounds(above=10, unit="ft"))]),
            TREE & (DIAMETER / 2 > 3.048),
        ),
    ],
)
def test_a_selection_takes_the_boxes_that_a_loop_would(subject, expected):
    assert set(computed(Query(subject=subject)).highlight.ids) == ids(expected) != set()


def test_a_part_narrows_the_pick_and_does_not_pick_again():
    top, dead = trees(pick=Ranked(count=40)), (largest(TREE, 40) & DEAD).sum()
    share = computed(Query(measure="share", subject=top, part=Selection(health="dead")))
    assert share.value == pytest.approx(100 * dead / 40)
    count = computed(Query(subject=top.settled().but(health="dead")))
    assert count.findings[0].table[0]["out of"] == 40


def test_cover_picks_within_its_region():
    def cover(source, **pick):
        return computed(Query(measure="cover", subject=trees(at("West"), **pick)), source=source)

    alone = Source(BOXES[largest(TREE & WEST, 3)])
    assert cover(None, pick=Ranked(count=3)).value == pytest.approx(cover(alone).value)


def test_the_place_of_an_inner_selection_is_the_ground_of_a_density():
    inner = trees(at("West"), pick=Ranked(count=8))
    assert computed(Query(measure="density", subject=Selection(of=inner))).value == pytest.approx(
        20
    )


@pytest.mark.parametrize(
    ("query", "labels", "whole"),
    [
        (Query(subject=trees(at("West"), pick=Ranked())), ["Tree"], False),
        (Query(subject=trees(at("West"), of=trees(pick=Ranked()))), ["Tree"], True),
        (Query(subject=trees(at("West"), pick=Compared(side="above", of=trees()))), ["Tree"], True),
        (
            Query(subject=trees(at("West")), against=against("ratio", Query(subject=trees()))),
            ["Tree"],
            True,
        ),
        (
            Query(measure="ground_area", against=against("ratio", Query(subject=stock()))),
            ["Livestock"],
            True,
        ),
    ],
)
def test_the_detector_is_asked_for_all_that_a_figure_rests_on(query, labels, whole):
    computed(query, source=(source := Source(BOXES, min_score=0.3)))
    assert [(need.label, need.area is None) for need in source.needs] == [
        (x, whole) for x in labels
    ]


def test_a_pick_reaches_under_the_threshold_only_where_a_score_says_so():
    source, unsure = Source(BOXES, min_score=0.7), trees(score=Bounds(below=0.7))
    picked = computed(Query(subject=trees(pick=Ranked(count=5))), source=source)
    assert set(picked.highlight.ids) == ids(largest(TREE & (BOXES.scores >= 0.7), 5))
    dead = computed(Query(subject=trees(health="dead", of=unsure)), source=source)
    assert dead.value == (DEAD & (BOXES.scores < 0.7)).sum() > 0


def test_groups_by_their_members():
    sizes = [5, 3, 3, 2, 1]
    corners = [(100 + 15 * n, 150 * row) for row, size in enumerate(sizes) for n in range(size)]
    source = Source(Detections.of([[x, y, x + 10, y + 10] for x, y in corners], "Livestock"))

    def value(subject=None, **fields):
        return computed(Query(subject=subject or stock(), **fields), source=source).value

    three = Bounds(at_least=3)
    assert value(measure="groups", distance=metres(1), members=three) == 3
    assert value(measure="group_size", distance=metres(1)) == 3.25
    assert value(measure="group_size", distance=metres(1), statistic="min", members=three) == 3
    assert value(measure="group_size", distance=metres(20), statistic="max") == 14
    assert value(measure="group_size", distance=metres(0.1)) is None
    assert value(stock(pick=InGroup(distance=metres(1), largest=True))) == 5
    assert value(stock(pick=InGroup(distance=metres(1), members=Bounds(below=5)))) == 8


def test_percentiles_radii_open_ground_and_the_share_of_the_canopy():
    ordered = np.sort(DIAMETER[TREE])
    tenth = computed(Query(measure="statistic", statistic="percentile", percentile=90))
    assert tenth.value == pytest.approx(0.9 * ordered[89] + 0.1 * ordered[90])
    radius = computed(Query(measure="statistic", attribute="radius"))
    assert radius.value == pytest.approx(ordered.mean() / 2)
    cover = computed(Query(measure="cover")).value
    assert computed(Query(measure="open_ground")).value == pytest.approx(100 - cover)
    assert computed(Query(measure="open_ground", unit="ha")).value == pytest.approx(1 - cover / 100)
    areas = RADII.prod(axis=1)
    dead = computed(Query(measure="canopy_share", part=trees(health="dead")))
    assert dead.value == pytest.approx(100 * areas[DEAD].sum() / areas[TREE].sum())


def test_points_have_no_largest_and_an_unscaled_image_no_metres():
    points = Source(Detections.of([[5, 5, 5, 5], [9, 9, 9, 9]]))
    wide = trees(attributes=[Condition(attribute="radius", wanted=Bounds(above=1, unit="m"))])
    for subject in (trees(pick=Ranked()), trees(pick=Compared(side="above")), wide):
        assert "points, not boxes" in computed(Query(subject=subject), source=points).text
    for query in (
        Query(subject=wide),
        Query(subject=trees(pick=InGroup(distance=metres(3)))),
        Query(subject=trees(), by="size_class", step=metres(2)),
        Query(subject=trees(), against=against("percent", 200, "ha")),
        Query(subject=trees(), against=against("ratio", Query(measure="ground_area", unit="ha"))),
    ):
        assert computed(query, plot=scene(gsd=None)).plan.awaiting == "scale"

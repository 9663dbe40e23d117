"""The corrected count. Its coverage is measured in benchmarks/count_intervals.py."""

from itertools import permutations

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from skytally.domain.plan import Part, Rectangle, Region
from skytally.domain.sample import Check, Grid
from skytally.geometry.boxes import centred_in
from skytally.geometry.regions import Regions
from skytally.measures.queries.estimation import _error, draw_sample, estimate, more_cells
from tests.questions.talk import scene

WEST = (Region(places=(Part(side="west"),)),)
SCENE = scene(2000, 2000)
ATLAS = Regions(SCENE, ())


def boxes_at(centres):
    return np.hstack([centres - 15, centres + 15])


TRUE = boxes_at(np.random.default_rng(0).uniform(0, 2000, (900, 2)))
FOUND = TRUE[(TRUE[:, 0] > 1000) | (np.arange(len(TRUE)) % 2 == 0)]
"""Half of those in the west are missed."""


def checked(cells, seed=0, true=TRUE, found=FOUND):
    sample = draw_sample(SCENE, "Tree", found, seed)
    return Check(sample, (None,) * (cells or sample.population), true)


def test_the_error_is_unbiased_over_every_possible_draw():
    errors, chances = np.array([4.0, 0, -1, 9, 2]), np.array([0.4, 0.05, 0.1, 0.15, 0.3])
    expected = 0
    for order in map(list, permutations(range(5), 3)):
        own = chances[order]
        expected += np.prod(own / (1 - own.cumsum() + own)) * _error(errors[order], own, 5)[0]
    assert expected == pytest.approx(errors.sum())


@pytest.mark.parametrize("regions", [(), WEST], ids=["image", "region"])
def test_drawing_and_estimating_together_find_the_truth(regions):
    truth = ATLAS.holds(regions, TRUE).sum()
    found = [estimate(checked(30, seed), ATLAS, regions) for seed in range(200)]
    found = [one for one in found if one.total is not None]
    assert np.mean([one.total for one in found]) == pytest.approx(truth, rel=0.02)
    assert 0.9 < np.mean([one.interval[0] <= truth <= one.interval[1] for one in found]) < 1


@given(st.integers(1, 300), st.integers(1, 300), st.data())
def test_a_box_is_in_the_one_cell_that_holds_its_centre(width, height, data):
    grid = Grid(width, height, *(data.draw(st.integers(1, min(n, 9))) for n in (width, height)))
    centre = [data.draw(st.integers(0, 2 * side - 1)) / 2 for side in (width, height)]
    box, corners = boxes_at(np.array([centre])), grid.corners(np.arange(len(grid)))
    holding = [cell for cell in range(len(grid)) if centred_in(corners[[cell]], box)[0]]
    assert holding == grid.cells_of(box).tolist()


def test_chances_rise_with_boxes_and_are_zero_only_off_the_ground():
    ground = shapely.Polygon([(0, 0), (2000, 0), (0, 1900)])
    found = FOUND[FOUND[:, 2:].max(axis=1) < 800]
    sample = draw_sample(scene(2000, 2000, footprint=ground), "Tree", found, 0)
    squares = shapely.box(*sample.grid.corners(np.arange(len(sample.grid))).T)
    assert ((sample.chances > 0) == (shapely.area(squares & ground) > 0)).all()
    assert sorted(sample.cells) == np.flatnonzero(sample.chances).tolist()
    whole = shapely.covers(ground, squares)
    counts = np.bincount(sample.box_cells, minlength=len(squares))[whole]
    assert np.corrcoef(counts, sample.chances[whole])[0, 1] == pytest.approx(1)


def test_cells_without_an_error_do_not_make_the_count_certain():
    found = estimate(checked(30, found=TRUE), ATLAS)
    assert found.interval[0] < found.total == len(TRUE) < found.interval[1]


def test_a_detector_that_found_nothing_can_be_corrected():
    low, high = estimate(checked(25, found=TRUE[:0]), ATLAS).interval
    assert low < len(TRUE) < high


@given(st.integers(0, 10**6), st.integers(10, 60))
def test_the_interval_never_reaches_below_what_was_seen(seed, cells):
    check = checked(cells, seed, true=TRUE[::150])
    seen = np.isin(check.sample.grid.cells_of(check.boxes), check.sample.cells[:cells]).sum()
    found = estimate(check, ATLAS)
    assert seen <= found.interval[0] <= found.total < found.interval[1]


def test_checking_every_cell_gives_the_count_itself():
    for regions in ((), WEST):
        found, truth = estimate(checked(None), ATLAS, regions), ATLAS.holds(regions, TRUE).sum()
        assert (found.total, found.interval, found.complete) == (truth, (truth, truth), True)


def test_too_few_cells_in_a_place_give_no_estimate():
    assert estimate(checked(9), ATLAS).total is None
    assert estimate(checked(12), ATLAS, WEST).total is None


def test_a_sheet_gives_what_the_boxes_give_until_a_place_cuts_its_cells():
    check = checked(60)
    sample = check.sample
    counts = np.bincount(sample.grid.cells_of(TRUE), minlength=len(sample.grid))[sample.cells[:60]]
    sheet = Check(sample, tuple(counts.tolist()), TRUE[:0])
    assert estimate(sheet, ATLAS, WEST) == estimate(check, ATLAS, WEST)
    cut = (Region(places=(Rectangle(corners=(0, 0, 1111, 1777)),)),)
    assert estimate(sheet, ATLAS, cut).apportioned > estimate(check, ATLAS, cut).apportioned
    assert estimate(sheet, ATLAS, cut).total == pytest.approx(
        estimate(check, ATLAS, cut).total, rel=0.05
    )


@pytest.mark.parametrize("regions", [(), WEST], ids=["image", "region"])
def test_the_cells_advised_reach_about_the_margin_wanted(regions):
    margins = []
    for seed in range(20):
        first = checked(40, seed)
        more = more_cells(first, estimate(first, ATLAS, regions), 6)
        margins.append(estimate(checked(40 + more, seed), ATLAS, regions).margin)
    assert 4 < np.median(margins) < 6.5

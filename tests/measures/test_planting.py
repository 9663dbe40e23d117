"""Finding blocks, rows and empty places among generated trees."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import shapely

from skytally.domain.detections import Detections
from skytally.geometry.planting.layout import find_planting
from tests.measures.plantations import GRIDS, GSD, block, matched, natural, surveyed
from tests.questions.talk import scene


@pytest.fixture
def random():
    return np.random.default_rng(0)


def checked(planted, blocks=1, others=(), least=0.95):
    """Its rows are exactly the true ones, and nearly all of its empty places are."""
    ground, trees, pixels = surveyed(np.vstack([planted.trees, *others]))
    found = find_planting(ground, trees)
    assert (found.rows, len(found.blocks)) == (planted.rows, blocks)
    rows = found.of_trees.row[: len(planted.trees)]
    pairs = Counter(zip(rows[rows > 0], planted.row_of[rows > 0], strict=True))
    assert sum(count for _, count in pairs.most_common(planted.rows)) >= least * len(rows)
    right = matched(found.empty_points, pixels(planted.empty), planted.spacing / GSD / 2)
    assert right >= least * max(len(planted.empty), len(found.empty_points))
    return found


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize(
    ("rows", "places", "degrees", "jitter", "empty"),
    [(8, 10, 17, 0.08, 0.2), (12, 20, 90, 0, 0), (20, 31, 128, 0.1, 0.1)],
)
def test_a_turned_grid_gives_its_rows_bearing_and_spacing(
    grid, rows, places, degrees, jitter, empty
):
    random = np.random.default_rng(degrees)
    planted = block(random, rows, places, grid, jitter=jitter, empty=empty).turned(degrees)
    (found,) = checked(planted).blocks
    assert found.grid == grid
    assert abs((found.bearing + degrees) % 180 - 90) < 1
    spacings = np.linalg.norm([found.along, found.across], axis=1) * GSD
    assert spacings == pytest.approx(GRIDS[grid][:2], rel=0.02)


def test_a_triangular_block_has_its_rows_along_its_side_though_others_are_fewer(random):
    (found,) = checked(block(random, 30, 10, "triangular").turned(40)).blocks
    assert max(found.other_counts) < 30


def test_two_blocks_are_numbered_from_the_west_and_their_rows_from_the_north(random):
    planted = block(random, 9, 14, "square").turned(10)
    found = checked(planted.beside(block(random, 12, 15, "triangular").turned(70), 12), blocks=2)
    first = slice(len(planted.trees))
    assert (found.of_trees.block[first] == 1).all()
    assert (found.of_trees.row[first] == 9 - planted.row_of).all()


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("gap", [2, 2.5, 4])
def test_a_road_divides_blocks_whose_rows_line_up_and_is_not_empty_places(random, grid, gap):
    first = block(random, 12, 16, grid)
    shift = np.array([(15 + gap) * first.spacing, 0])
    second = block(random, 12, 16, grid).moved(lambda xy: xy + shift)
    checked((first + second).turned(33), blocks=2)


def test_a_winding_road_is_one_too(random):
    def keep(points):
        return np.abs(points[:, 0] - 45 - 8 * np.sin(points[:, 1] / 15)) > 3.2

    planted = block(random, 20, 30, keep=keep)
    found = find_planting(*surveyed(planted.trees)[:2])
    assert [one.rows for one in found.blocks] == [20, 20]
    assert len(found.empty_points) <= len(planted.empty)


def test_a_dead_patch_is_empty_places(random):
    planted = block(random, 20, 30, empty=0)
    patch = np.linalg.norm(planted.trees - (45, 50), axis=1) < 16
    standing = replace(planted, trees=planted.trees[~patch], row_of=planted.row_of[~patch])
    checked(replace(standing, empty=planted.trees[patch]), least=1)


def test_a_wholly_missing_row_is_no_row_and_divides_nothing(random):
    assert checked(block(random, 12, 20, keep=lambda xy: xy[:, 1] != 25)).rows == 11


def test_a_block_may_be_any_shape(random):
    checked(block(random, 24, 40, keep=lambda xy: (xy[:, 0] < 40) | (xy[:, 1] < 35)).turned(65))
    checked(block(random, 24, 40, keep=lambda xy: np.linalg.norm(xy - 58, axis=1) < 55))


def test_rows_may_bend_or_each_start_anywhere(random):
    checked(block(random, 15, 60).moved(lambda xy: xy + 4 * np.sin(xy[:, ::-1] / 25)))
    assert checked(block(random, 15, 30, unaligned=True).turned(50)).blocks[0].grid == "unaligned"


@pytest.mark.parametrize("grid", ["rectangular", "triangular"])
def test_trees_may_be_unevenly_spaced_along_their_rows(random, grid):
    planted = block(random, 14, 24, grid, jitter=0.03, unaligned=True, uneven=0.3)
    (found,) = checked(planted.turned(25), least=0.9).blocks
    assert (found.grid, round(found.bearing)) == ("unaligned", 65)
    assert np.linalg.norm(found.along) * GSD == pytest.approx(planted.spacing, rel=0.04)


def test_a_row_let_in_between_others_leaves_every_row_in_one_line(random):
    def parted(points):
        east, north = (points - 55).T
        closed = np.sign(np.round(north / 5)) * 1.25 * (1 - np.tanh(east / (10 + abs(north))))
        return points - np.outer(closed, (0, 1))

    planted = block(random, 22, 40, keep=lambda xy: (xy[:, 1] != 55) | (xy[:, 0] > 65), empty=0)
    checked(planted.moved(parted), least=0.97)


def test_doubled_boxes_and_the_forest_next_door_are_in_no_row(random):
    planted = block(random, 14, 25)
    doubled = planted.trees[::15] + np.array([0.4, 0.3])
    forest = natural(random, "random", 400) + np.array([75, -15])
    found = checked(planted, others=[doubled, forest], least=0.93)
    assert np.nansum(found.of_trees.row > 0) <= len(planted.trees) + 2


def test_masked_ground_has_no_empty_places_and_does_not_cut_the_rows(random):
    planted = block(random, 12, 50, keep=lambda xy: np.abs(xy[:, 0] - 75) > 14)
    ground, trees, pixels = surveyed(planted.trees)
    cloud = shapely.box(*pixels(np.array([[61, 70], [89, -20]])).ravel())
    found = find_planting(replace(ground, footprint=ground.footprint - cloud), trees)
    assert (found.rows, len(found.empty_points)) == (12, len(planted.empty))


def test_the_bearing_is_from_the_maps_north_and_points_need_no_scale(random):
    ground, trees, _ = surveyed(block(random, 9, 12).trees, crown=0)
    cos, sin = np.cos(np.radians(30)), np.sin(np.radians(30))
    turned = scene(ground.width, ground.height, None, transform=(cos, sin, 0, sin, -cos, 0))
    assert trees.is_point.all()
    assert find_planting(turned, trees).blocks[0].bearing == pytest.approx(60, abs=1)


def test_empty_places_come_up_one_row_and_down_the_next(random):
    empty = checked(block(random, 10, 30, empty=0.2)).empty
    rows = np.unique(empty.row)
    assert (np.diff(empty.row) >= 0).all()
    for count, row in enumerate(rows):
        assert (np.diff(empty.place[empty.row == row]) * (-1) ** count > 0).all()


@pytest.mark.parametrize("kind", ["random", "clustered", "even"])
@pytest.mark.parametrize("count", [15, 60, 300, 1500])
def test_natural_forest_has_no_rows(kind, count):
    forest = natural(np.random.default_rng(count), kind, count)
    assert find_planting(*surveyed(forest)[:2]) is None


@pytest.mark.parametrize("centres", [[], [[5, 5]] * 60, [[x, 5] for x in range(0, 600, 10)]])
def test_no_trees_one_spot_or_one_line_make_no_rows(centres):
    assert find_planting(scene(), Detections.of(np.tile(np.reshape(centres, (-1, 2)), 2))) is None

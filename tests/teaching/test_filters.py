"""The arithmetic that teaching and detection must share, on seeded random input."""

import numpy as np
import pytest

from skytally.detection.features import GRID_PX, LEVELS
from skytally.detection.manifest import PeakRule
from skytally.detection.regression import Projection, Sums
from skytally.detection.taught import peaks
from skytally.domain.window import Window
from skytally.teaching.patches import Patch


@pytest.mark.parametrize("seed", range(3))
def test_a_filter_gives_what_the_regression_fitted(seed):
    rng = np.random.default_rng(seed)
    width, height = rng.integers(90, 150, 2).tolist()
    maps = [
        rng.normal(1, 1, (-(-height // one.stride), -(-width // one.stride), one.channels)).astype(
            "f"
        )
        for one in LEVELS
    ]
    projection = Projection.of([rng.normal(1, 1, (500, o.channels)).astype("f") for o in LEVELS])
    cells = rng.integers(8, min(width, height) // GRID_PX - 8, (20, 2))
    points = (cells + 0.5) * GRID_PX
    rows = projection.rows(maps, points)
    weights = rng.normal(0, 0.01, (rows.shape[1], 2)).astype("f")
    linear = projection.linear(weights)
    assert linear.at(maps, points) == pytest.approx(rows @ weights, abs=1e-3)
    everywhere = linear.everywhere(maps, width, height)
    assert everywhere[cells[:, 1], cells[:, 0]] == pytest.approx(rows @ weights, abs=1e-3)


def test_rows_that_are_taken_away_leave_the_fit_of_the_rest():
    rng = np.random.default_rng(0)
    rows, targets = rng.normal(size=(60, 5)).astype("f"), rng.normal(size=(60, 1))
    rest = Sums.of(rows, targets) - Sums.of(rows[40:], targets[40:])
    expected = np.linalg.lstsq(rows[:40], targets[:40])[0]
    assert rest.solved(1e-7) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("view", range(8))
def test_a_view_shows_a_mark_where_it_says(view):
    rng = np.random.default_rng(view)
    width, height = rng.integers(80, 160, 2).tolist()
    bounds = np.array([500.0, 20, 500 + width, 20 + height])
    patch = Patch(
        ("hash", Window(view, 0, width, height), (width, height), view), 0, bounds, bounds
    )
    x, y = width // 2 + 15, height // 2 - 9
    pixels = np.zeros((height, width, 3), np.uint8)
    pixels[y - 3 : y + 3, x - 3 : x + 3] = 255
    shown, mark = patch.view_of(pixels)[..., 0], np.array([[500.0 + x, 20 + y]])
    seen = np.argwhere(shown > shown.max() / 2).mean(axis=0)[::-1] + 0.5
    assert patch.to_view(mark)[0] == pytest.approx(seen, abs=0.6)
    assert patch.to_layout(patch.to_view(mark)) == pytest.approx(mark)


def bumps(centres, width):
    y, x = (np.indices((30, 30)) + 0.5) * GRID_PX
    return sum(np.exp(-((x - a) ** 2 + (y - b) ** 2) / 2 / width**2) for a, b in centres)


@pytest.mark.parametrize("seed", range(5))
def test_a_peak_is_placed_between_cells(seed):
    centre = np.random.default_rng(seed).uniform(20, 100, (1, 2))
    assert peaks(bumps(centre, 6), 0.5, PeakRule())[0] == pytest.approx(centre, abs=0.3)


@pytest.mark.parametrize(
    ("centres", "width", "rule", "plain", "by_rule"),
    [
        ([(50, 62), (66, 62)], 8.3, PeakRule(sharpening=3), 1, 2),
        ([(50, 62), (66, 62)], 7, PeakRule(sharpening=-1), 2, 1),
        ([(0, 62), (62, 62)], 6, PeakRule(at_edge=False), 2, 1),
    ],
    ids=["touching animals", "a long animal", "a cut animal"],
)
def test_a_rule_changes_what_is_one_animal(centres, width, rule, plain, by_rule):
    heat = bumps(centres, width)
    assert [len(peaks(heat, 0.5, own)[0]) for own in (PeakRule(), rule)] == [plain, by_rule]

"""Generated plantations and natural forests, in metres, with the truth about them."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from skytally.domain.detections import Detections
from tests.questions.talk import scene

GSD = 0.1
GRIDS = {"square": (4, 4, 0), "rectangular": (3, 5, 0), "triangular": (9, 4.5 * 3**0.5, 0.5)}
"""The spacing along and between the rows, and the shift of every other row, in places."""


@dataclass
class Planted:
    trees: np.ndarray
    empty: np.ndarray
    row_of: np.ndarray
    rows: int
    spacing: float

    def __add__(self, other):
        return Planted(
            np.vstack([self.trees, other.trees]),
            np.vstack([self.empty, other.empty]),
            np.r_[self.row_of, other.row_of + self.row_of.max() + 1],
            self.rows + other.rows,
            min(self.spacing, other.spacing),
        )

    def moved(self, change):
        return Planted(change(self.trees), change(self.empty), self.row_of, self.rows, self.spacing)

    def turned(self, degrees):
        """Anticlockwise, about the origin."""
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        return self.moved(lambda xy: xy @ [[cos, sin], [-sin, cos]])

    def beside(self, other, gap):
        """With the other to the east."""
        low, high = other.trees.min(axis=0), self.trees.max(axis=0)
        shift = high[0] + gap - low[0], self.trees[:, 1].min() - low[1]
        return self + other.moved(lambda xy: xy + shift)


def block(random, rows, places, grid="rectangular", *, jitter=0.05, empty=0.1, **more):
    """Rows run east. ``jitter`` is a standard deviation in spacings. ``keep`` gives it a shape.

    With ``uneven``, each step along a row is up to that share longer or shorter than the usual.
    """
    along, between, shift = GRIDS.get(grid, grid)
    row, place = np.divmod(np.arange(rows * places), places)
    starts = random.random(rows) if more.get("unaligned") else shift * (np.arange(rows) % 2)
    if uneven := more.get("uneven"):
        place = random.uniform(1 - uneven, 1 + uneven, (rows, places)).cumsum(axis=1).ravel()
    points = np.column_stack([(place + starts[row]) * along, row * between])
    inside = more["keep"](points) if "keep" in more else np.ones(len(row), bool)
    stands = inside & (random.random(len(row)) >= empty)
    grid = stands.reshape(rows, places)
    flanked = (grid.cumsum(axis=1) > 0) & (grid[:, ::-1].cumsum(axis=1)[:, ::-1] > 0)
    trees = points[stands] + random.normal(0, jitter * along, (stands.sum(), 2))
    gaps = points[flanked.ravel() & ~stands & inside]
    return Planted(trees, gaps, row[stands], int(grid.any(axis=1).sum()), along)


def natural(random, kind, count):
    """About one tree to 25 square metres."""
    side = 5 * count**0.5
    if kind == "random":
        return random.uniform(0, side, (count, 2))
    if kind == "clustered":
        parents = random.uniform(0, side, (count // random.integers(4, 30) + 1, 2))
        return random.choice(parents, count) + random.normal(0, random.uniform(1, 6), (count, 2))
    points = np.zeros((0, 2))  # evenly spaced: none is let in within 3.9 m of another
    for _ in range(30):
        new = random.uniform(0, side, (count, 2))
        if len(points):
            new = new[np.isinf(KDTree(points).query(new, distance_upper_bound=3.9)[0])]
        crowded = KDTree(new).query_pairs(3.9, output_type="ndarray")[:, 1]
        points = np.vstack([points, np.delete(new, crowded, axis=0)])
    return points


def surveyed(points, crown=2.0, **columns):
    """A north-up scene round the points, their boxes, and what takes metres to its pixels."""
    low, high = points.min(axis=0) - 10, points.max(axis=0) + 10

    def pixels(metres):
        return (metres - (low[0], high[1])) * (1, -1) / GSD

    half, (width, height) = crown / GSD / 2, np.ceil((high - low) / GSD).astype(int).tolist()
    boxes = np.hstack([pixels(points) - half, pixels(points) + half])
    return scene(width, height, GSD), Detections.of(boxes, **columns), pixels


def matched(found, true, reach):
    """How many of the true points have a found one within reach."""
    return int((KDTree(found).query(true)[0] < reach).sum()) if len(found) and len(true) else 0

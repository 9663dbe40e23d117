"""Made-up stands and herds whose true numbers are known, seen through detectors that err."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely

from skytally.domain.plan import Part, Region
from skytally.domain.scene import Scene

Random = np.random.Generator
BOX_PX = 40


@dataclass(frozen=True)
class Scenario:
    name: str
    things: Callable[[Random, int], np.ndarray]
    recall: Callable[[Random, np.ndarray, int], np.ndarray | float]
    """Each thing's chance of being found."""
    false_share: float = 0.25
    """False boxes for each true one."""
    false_in_patches: bool = False
    side: int = 4000
    masked: bool = False
    regions: tuple[Region, ...] = ()

    def scene(self) -> Scene:
        side = self.side
        ground = shapely.box(0, 0, side, side)
        if self.masked:
            ground = shapely.Point(side / 2, side / 2).buffer(side / 2, quad_segs=3)
            ground -= shapely.box(0.3 * side, 0.3 * side, 0.45 * side, 0.6 * side)
        return Scene("simulated", side, side, self.name, ground)

    def survey(self, random: Random, scene: Scene) -> tuple[np.ndarray, np.ndarray]:
        """The true boxes and the detector's."""
        true = self.things(random, self.side)
        found = true[random.random(len(true)) < self.recall(random, true, self.side)]
        found = found + random.normal(0, BOX_PX / 12, found.shape)
        count = random.poisson(self.false_share * len(true))
        if self.false_in_patches:
            false = _clumps(random, self.side, 12, count / 12, 0.04 * self.side)
        else:  # most false boxes are second boxes on a thing, or lie among the things
            false = true[random.integers(len(true), size=count)]
            false = false + random.normal(0, BOX_PX, false.shape)
        return _boxes(true, scene), _boxes(np.vstack([found, false]), scene)


def _boxes(centres: np.ndarray, scene: Scene) -> np.ndarray:
    centres = centres[shapely.contains_xy(scene.footprint, centres)]
    return np.hstack([centres - BOX_PX / 2, centres + BOX_PX / 2])


def _clumps(random: Random, side: int, count: int, size: float, spread: float) -> np.ndarray:
    centres = random.uniform(0, side, (count, 2)).repeat(random.poisson(size, count), axis=0)
    return (centres + random.normal(0, spread, centres.shape)) % side


def even(random: Random, side: int) -> np.ndarray:
    return random.uniform(0, side, (random.poisson(side**2 / 8000), 2))


def groves(random: Random, side: int) -> np.ndarray:
    return _clumps(random, side, 50, 40, 0.035 * side)


def herds(random: Random, side: int) -> np.ndarray:
    return np.vstack([_clumps(random, side, 15, 30, 80), random.uniform(0, side, (40, 2))])


def steady(chance: float) -> Callable:
    return lambda random, points, side: chance


def patches(share: float, inside: float, outside: float = 0.85) -> Callable:
    """Eight round patches, of shade or another species, on about this share of the ground."""

    def recall(random: Random, points: np.ndarray, side: int) -> np.ndarray:
        gaps = np.abs(points[:, None] - random.uniform(0, side, (8, 2)))
        gaps = np.minimum(gaps, side - gaps)
        near = ((gaps**2).sum(axis=2) < share * side**2 / (8 * np.pi)).any(axis=1)
        return np.where(near, inside, outside)

    return recall


def crowded(random: Random, points: np.ndarray, side: int) -> np.ndarray:
    """Things merge where they stand close."""
    squares = (points // 120).astype(int) @ [1, side]
    _, square, counts = np.unique(squares, return_inverse=True, return_counts=True)
    return 0.95 / (1 + 0.12 * (counts[square] - 1))


def fading(random: Random, points: np.ndarray, side: int) -> np.ndarray:
    return 0.95 - 0.8 * points[:, 0] / side


NORTH = (Region(places=(Part(side="north"),)),)
QUADRANT = (Region(places=(Part(side="southeast"),)),)
SCENARIOS = (
    Scenario("even stand, scattered errors", even, steady(0.7)),
    Scenario("groves, scattered errors", groves, steady(0.7)),
    Scenario("most missed in patches, 25% of the ground", even, patches(0.25, 0.2), 0.15),
    Scenario("all missed in patches, 10% of the ground", even, patches(0.1, 0), 0.15),
    Scenario("groves, most missed in patches", groves, patches(0.25, 0.2), 0.15),
    Scenario("groves, missed where crowded", groves, crowded, 0.1),
    Scenario("misses rising from west to east", even, fading, 0.1),
    Scenario("false boxes in patches", even, steady(0.85), 0.4, false_in_patches=True),
    Scenario("herds on empty ground", herds, steady(0.8), 0.1),
    Scenario("masked ground, misses in patches", even, patches(0.25, 0.2), 0.15, masked=True),
    Scenario("small image, misses in patches", even, patches(0.25, 0.2), 0.15, side=1600),
    Scenario("a detector that finds 97%", even, steady(0.97), 0.02),
    Scenario("north half only, misses in patches", even, patches(0.25, 0.2), 0.15, regions=NORTH),
    Scenario("one quadrant only, scattered errors", even, steady(0.6), 0.1, regions=QUADRANT),
)

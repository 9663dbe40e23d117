"""What a person has marked, and the same laid out at the feature network's scale."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely import Geometry

from skytally.detection.features import ANIMAL_PX
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.imagery.image import AerialImage

FEWEST_MARKS = 10
FOLDS = 4
_SMALLEST_SHOWN_PX = 16
_TIGHT_GAP_PX, _TIGHT_ZOOM = 13, 1.4
"""Centres nearer than that run together in the network's maps, unless they are enlarged."""
_GAP_PX = 10_000


@dataclass(frozen=True)
class Example:
    image: AerialImage
    marks: Detections
    """Points or boxes, with labels."""
    complete: Geometry | None = None
    """Where the person says that every animal of these classes is marked, in pixels."""
    rejected: Floats = field(default_factory=lambda: np.zeros((0, 2)))
    """Places that they say are no such animal."""
    object_px: float | None = None
    """A typical animal's size here, if known. It stands in for a scale between images with none."""


def require_enough(examples: Sequence[Example]) -> None:
    """Two marks on the very same spot are one."""
    count = sum(len(np.unique(example.marks.centres, axis=0)) for example in examples)
    if count < FEWEST_MARKS:
        have = "1 animal is" if count == 1 else f"{count} animals are"
        raise InputError(
            f"{have} marked, and teaching needs {FEWEST_MARKS}. Mark at least "
            f"{FEWEST_MARKS - count} more; 30 to 60 in all work best."
        )


def pixel_sizes(examples: Sequence[Example]) -> Floats:
    """Each image's pixel, across and down, in pixels of the first marked image with a scale.

    An image with no scale is taken to have that one's, unless its animals' size says otherwise.
    """
    gsd = reference_gsd(examples)
    ordered = sorted(examples, key=lambda one: (not len(one.marks), not one.image.scene.gsd_m))

    def pixel(example: Example) -> tuple[float, float]:
        if gsd and (own := example.image.scene.gsd_m):
            return own[0] / gsd, own[1] / gsd
        usual = ordered[0].object_px
        side = usual / example.object_px if usual and example.object_px else 1.0
        return side, side

    return np.array([pixel(example) for example in examples])


def reference_gsd(examples: Sequence[Example]) -> float | None:
    scales = (example.image.scene.gsd_m for example in examples if len(example.marks))
    return next((float(np.mean(gsd)) for gsd in scales if gsd), None)


class Layout:
    """The examples side by side on one plane, at the scale at which the network sees them."""

    def __init__(self, examples: Sequence[Example], object_px: float) -> None:
        self.examples = examples
        # Enlarging costs time by the square and adds no detail, so few animals get it.
        self.animal_px = float(np.clip(object_px, _SMALLEST_SHOWN_PX, ANIMAL_PX))
        self.is_tight = _usual_gap(examples) * self.animal_px / object_px < _TIGHT_GAP_PX
        if self.is_tight:
            self.animal_px *= _TIGHT_ZOOM
        self.zoom = self.animal_px / object_px
        self.zooms = pixel_sizes(examples) * self.zoom
        scenes = [example.image.scene for example in examples]
        self.extents = np.array([(scene.width, scene.height) for scene in scenes]) * self.zooms
        self.lefts = np.r_[0, np.cumsum(np.ceil(self.extents[:-1, 0]) + _GAP_PX)]
        self.is_marked = np.array([len(example.marks) > 0 for example in examples])
        each = list(enumerate(examples))

        marks = Detections.joined([example.marks for example in examples])
        names, self.classes = np.unique(marks.labels, return_inverse=True)
        self.labels: tuple[str, ...] = tuple(names.tolist())
        corners = np.vstack([self.placed(at, one.marks.boxes.reshape(-1, 2)) for at, one in each])
        self.centres: Floats = (corners[::2] + corners[1::2]) / 2
        self.sides: Floats = np.where(marks.is_point[:, None], np.nan, corners[1::2] - corners[::2])
        self.rejected = np.vstack([self.placed(at, one.rejected) for at, one in each])
        self._tree = KDTree(self.centres)
        self._folds = _halved(self.centres, FOLDS)

        self._ground = self._joined([scene.footprint for scene in scenes])
        self._searched = self._joined([example.complete for example in examples])
        self.is_stated = self.searched(self.centres).sum() >= FEWEST_MARKS / 2
        """Whether the searched ground is only what the person called complete."""
        if not self.is_stated:
            points = [shapely.multipoints(self.placed(at, one.marks.centres)) for at, one in each]
            hulls = shapely.buffer(shapely.convex_hull(points), self.animal_px / 2)
            self._searched = shapely.union_all([self._searched, *hulls])
            shapely.prepare(self._searched)

    def placed(self, example: int, pixels: Floats) -> Floats:
        placed: Floats = pixels * self.zooms[example] + (self.lefts[example], 0)
        return placed

    def examples_at(self, points: Floats) -> Indices:
        at: Indices = (np.searchsorted(self.lefts, points[:, 0], "right") - 1).clip(0)
        return at

    def beside(self, points: Floats) -> Mask:
        """Not searched, but in an image with marks, whose other animals will look like them."""
        return np.asarray(self.is_marked[self.examples_at(points)] & ~self.searched(points))

    def on_ground(self, points: Floats) -> Mask:
        return np.asarray(shapely.intersects_xy(self._ground, points))

    def searched(self, points: Floats) -> Mask:
        """In an area called complete or, if there is none, among the marks."""
        return np.asarray(shapely.intersects_xy(self._searched, points))

    def searched_bounds(self) -> Floats:
        bounds: Floats = shapely.bounds(shapely.get_parts(self._searched))
        return bounds

    def nearest(self, points: Floats) -> tuple[Floats, Indices]:
        """The distance to each point's nearest mark, and that mark."""
        distances, rows = self._tree.query(points)
        return distances, rows

    def folds(self, points: Floats) -> Indices:
        """The ground is cut into blocks with equal numbers of marks, to be held out in turn."""
        folds: Indices = self._folds[self.nearest(points)[1]]
        return folds

    def _joined(self, shapes: Sequence[Geometry | None]) -> Geometry:
        """Of one shape for each example."""
        moved = [
            shapely.transform(shape, lambda pixels, at=at: self.placed(at, pixels))
            for at, shape in enumerate(shapes)
        ]
        union = shapely.union_all(moved)
        shapely.prepare(union)
        return union


def _usual_gap(examples: Sequence[Example]) -> float:
    """The median distance from a mark to the next."""
    pairs = zip(examples, pixel_sizes(examples), strict=True)
    each = (np.unique(example.marks.centres * pixel, axis=0) for example, pixel in pairs)
    return float(np.median(np.concatenate([KDTree(own).query(own, 2)[0][:, 1] for own in each])))


def _halved(points: Floats, parts: int) -> Indices:
    """Each point's part, from cutting the longer side in two again and again."""
    part = np.zeros(len(points), np.int64)
    if parts > 1:
        order = np.argsort(points[:, np.ptp(points, axis=0).argmax()], kind="stable")
        for at, half in enumerate(np.array_split(order, 2)):
            part[half] = at * (parts // 2) + _halved(points[half], parts // 2)
    return part

"""Fits a taught model's three heads to the marks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import TypeVar

import numpy as np

from skytally.detection.features import ANIMAL_PX, LEVELS, Maps, Values, feature_maps, sampled
from skytally.detection.manifest import PeakRule
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.regression import NO_TAPS, Projection, Sums
from skytally.detection.taught import Heads, Linear
from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Mask
from skytally.teaching.crowds import Crowd, crowds
from skytally.teaching.examples import FOLDS, Layout
from skytally.teaching.held_out import HeldOut, distances_to
from skytally.teaching.patches import Key, Patch
from skytally.teaching.priors import bundled_priors

_PEAK_WIDTH, _PEAK_WIDTHS_PX = 0.2, (4.0, 5.6)
_CROWD_ROWS = 16
_PENALTY = 0.3
_DETAIL_PENALTY = 1.0
_GROUND_WEIGHT = 0.8
"""Of the bundled ground, beside the user's. Without it, new ground is full of false animals."""
_ROWS_AT_MARKS, _ROWS_ANYWHERE = 10_000, 10_000

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True)
class Fit:
    heads: Heads
    held_out: HeldOut
    right_class: tuple[float, ...]
    """For each class, the share of its held-out marks that were given that class."""


def fit(layout: Layout, patches: Sequence[Patch], maps: Mapping[Key, Maps]) -> Fit:
    """Twice: first to the searched ground, to learn where unmarked animals may be; then to all
    the ground but those places.
    """
    rows = _Rows(layout, patches, maps)
    ground = _GROUND_WEIGHT * bundled_priors().ground(rows.projection)

    def judged(folds: Sequence[Sums], rules: Sequence[PeakRule]) -> HeldOut:
        whole = reduce(add, folds)
        weights = _in_parallel(lambda fold: (whole - fold).solved(_PENALTY, ground), folds)
        centre = rows.projection.linear(np.hstack(weights))
        return HeldOut.best(layout, patches, maps, centre, rules)

    vouched = (rows.targets[:, 0] > 0.1) | (
        distances_to(layout.rejected, rows.points) < layout.animal_px / 3
    )
    first = vouched | layout.searched(rows.points)
    folds = rows.by_fold(first, rows.targets)
    second = vouched | judged(folds, [PeakRule()]).is_bare(rows.points)
    gained, lost = (rows.by_fold(one, rows.targets) for one in (second & ~first, first & ~second))
    folds = [fold + more - less for fold, more, less in zip(folds, gained, lost, strict=True)]
    packed = _in_parallel(lambda crowd: _crowd_sums(layout, crowd, rows), crowds(layout))
    for fold, sums in packed:
        folds[fold] += sums
    # Blurring would undo what the crowds taught, however well it did on animals that stand apart.
    sharpenings = (3, 0) if layout.is_tight else (0,) if packed else (0, -1)
    rules = [PeakRule(sharpening=by, at_edge=edge) for by in sharpenings for edge in (True, False)]
    held_out = judged(folds, rules)
    centre = rows.projection.linear(reduce(add, folds).solved(_PENALTY, ground))
    kind, right_class = _classes(layout, rows)
    return Fit(
        Heads(centre / held_out.threshold, kind, _sides(layout, rows)), held_out, right_class
    )


class _Rows:
    """What the filters read at many points of the patches, most of them at or near a mark."""

    def __init__(self, layout: Layout, patches: Sequence[Patch], maps: Mapping[Key, Maps]) -> None:
        each = _sample_points(layout, patches)
        seen = [(maps[p.key], p.to_view(points)) for p, points in zip(patches, each, strict=True)]
        self.projection = Projection.of(
            [
                np.vstack([sampled(own[at], level, on[::3], NO_TAPS)[:, 0] for own, on in seen])
                for at, level in enumerate(LEVELS)
            ]
        )
        self.values: Values = np.vstack(_in_parallel(lambda one: self.projection.rows(*one), seen))
        self.points: Floats = np.vstack(each)
        self.patches = [patch for patch, own in zip(patches, each, strict=True) for _ in own]
        distances, self.marks = layout.nearest(self.points)
        self.targets = _targets(layout, distances)
        self.central: Mask = self.targets[:, 0] > 0.6
        self.folds = layout.folds(self.points)

    def by_fold(self, chosen: Mask, targets: Floats) -> list[Sums]:
        own = (chosen & (self.folds == fold) for fold in range(FOLDS))
        return _in_parallel(lambda rows: Sums.of(self.values[rows], targets[rows]), own)

    def constant(self, outputs: int) -> Linear:
        return self.projection.linear(np.zeros((self.values.shape[1], outputs), np.float32))


def _targets(layout: Layout, distances: Floats) -> Floats:
    width = np.clip(_PEAK_WIDTH * layout.animal_px, *_PEAK_WIDTHS_PX)
    targets: Floats = np.exp(-0.5 * (distances / width) ** 2)[:, None]
    return targets


def _crowd_sums(layout: Layout, crowd: Crowd, rows: _Rows) -> tuple[int, Sums]:
    points = crowd.centres.repeat(_CROWD_ROWS, axis=0)
    points += np.random.default_rng(0).normal(0, 0.22 * layout.animal_px, points.shape)
    values = rows.projection.rows(feature_maps(crowd.pixels), points)
    return crowd.fold, Sums.of(values, _targets(layout, distances_to(crowd.centres, points)))


def _sample_points(layout: Layout, patches: Sequence[Patch]) -> list[Floats]:
    random = np.random.default_rng(0)
    marks = [layout.centres[patch.owns(layout.centres)] for patch in patches]
    share = min(1.0, _ROWS_AT_MARKS / 26 / sum(map(len, marks)))
    areas = np.array([np.prod(patch.key[2]) for patch in patches])
    anywhere = areas * min(12 / ANIMAL_PX**2, _ROWS_ANYWHERE / areas.sum())

    def around(centres: Floats, count: int, spread: float) -> Floats:
        points = centres.repeat(count, axis=0)
        return points + random.normal(0, spread * layout.animal_px, points.shape)

    each = []
    for patch, own, count in zip(patches, marks, anywhere, strict=True):
        near = np.vstack([around(own, 6, 0.12), around(own, 20, 0.45)])
        points = np.vstack(
            [
                near[random.random(len(near)) < share],
                around(layout.rejected[patch.owns(layout.rejected)], 16, 0.15),
                random.uniform(patch.bounds[:2], patch.bounds[2:], (round(count), 2)),
            ]
        )
        each.append(points[patch.shows(points)])
    return each


def _classes(layout: Layout, rows: _Rows) -> tuple[Linear, tuple[float, ...]]:
    count = len(layout.labels)
    if count == 1:
        return rows.constant(1), (1.0,)
    classes = layout.classes[rows.marks]
    # A regression favours the common classes. Higher targets for the rare ones offset that.
    shares = np.bincount(classes[rows.central], minlength=count).clip(1) / rows.central.sum()
    folds = rows.by_fold(rows.central, np.diag(shares**-0.25)[classes])
    whole = reduce(add, folds)
    *others, weights = _in_parallel(
        lambda sums: sums.solved(_DETAIL_PENALTY), [*(whole - fold for fold in folds), whole]
    )
    at = np.flatnonzero(rows.central)
    outputs = np.stack([rows.values[at] @ own for own in others])
    right = outputs[rows.folds[at], np.arange(len(at))].argmax(axis=1) == classes[at]
    totals = np.bincount(classes[at], minlength=count).clip(1)
    found = np.bincount(classes[at], right, count) / totals
    return rows.projection.linear(weights), tuple(found.tolist())


def _sides(layout: Layout, rows: _Rows) -> Linear:
    upright = np.array([not patch.is_slanted for patch in rows.patches])
    at = np.flatnonzero(rows.central & upright & ~np.isnan(layout.sides[rows.marks, 0]))
    if not len(at):
        return rows.constant(2)
    turns = np.array([abs(rows.patches[row].matrix) for row in at])
    sides = (turns @ layout.sides[rows.marks[at], :, None])[..., 0].clip(1)
    sums = Sums.of(rows.values[at], np.log(sides / ANIMAL_PX))
    return rows.projection.linear(sums.solved(_DETAIL_PENALTY))


def _in_parallel(work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
    return list(overlapped(work, [list(jobs)], stream_count()))

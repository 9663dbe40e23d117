"""Sets some of the labelled ground aside, to score on and to choose the threshold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.geometry.boxes import centred_in
from skytally.training.evaluation.truth import Plot, classes_of

_HELD_SHARE = 0.2
_FEWEST_HELD = 5
_TRIES = 200


@dataclass(frozen=True)
class PlotPart:
    """An image, or a rectangle of one."""

    plot: Plot
    area: Window

    @classmethod
    def of(cls, plot: Plot) -> PlotPart:
        return cls(plot, plot.labelled_area or Window(0, 0, plot.scene.width, plot.scene.height))

    def holds(self, boxes: Floats) -> Mask:
        return centred_in(np.array([self.area]), boxes)

    @cached_property
    def truth(self) -> Detections:
        return self.plot.truth[self.holds(self.plot.truth.boxes)]


@dataclass(frozen=True)
class Split:
    training: list[PlotPart]
    validation: list[PlotPart]
    method: str
    """What the validation part is, in words."""
    spatial: bool


def split(plots: Sequence[Plot]) -> Split:
    """By image. Where no choice of images will do, the one with most labels is cut in two."""
    parts, labels = [PlotPart.of(plot) for plot in plots], classes_of(plots)
    counts = np.array([_counts(part, labels) for part in parts])
    total = counts.sum(axis=0)
    held = min(_image_choices(counts), key=lambda rows: _misfit(counts[rows].sum(axis=0), total))
    if np.isfinite(_misfit(counts[held].sum(axis=0), total)):
        aside = set(held.tolist())
        kept = [part for row, part in enumerate(parts) if row not in aside]
        method = f"{len(held):,} of the {len(parts):,} images"
        return Split(kept, [parts[row] for row in sorted(aside)], method, spatial=False)

    richest = parts.pop(int(counts.sum(axis=1).argmax()))
    cuts = list(_cuts(richest))
    misfits = [_misfit(_counts(cut[1], labels), total, 2) + _severed(*cut[:2]) for cut in cuts]
    rest, strip, side = cuts[int(np.argmin(misfits))]
    if not np.isfinite(min(misfits)):
        raise InputError(
            "The boxes lie too close together to set any aside for validation. Label another "
            "image, or more of this one."
        )
    return Split([rest, *parts], [strip], f"the {side} part of {richest.plot.name}", spatial=True)


def _counts(part: PlotPart, labels: Sequence[str]) -> Indices:
    return np.array([np.sum(part.truth.labels == label) for label in labels])


def _misfit(held: Indices, total: Indices, fewest: int = _FEWEST_HELD) -> float:
    """How far each class is from its share. Most of every class must stay in training."""
    if held.sum() < fewest or (2 * held > total).any():
        return np.inf
    return float(np.sum(np.abs(held / total - _HELD_SHARE) + (held == 0)))


def _image_choices(counts: Indices) -> Iterator[Indices]:
    """Random sets of images with about the wanted share of the boxes, and of the empty images."""
    random, sizes = np.random.default_rng(0), counts.sum(axis=1)
    empty = np.flatnonzero(sizes == 0)[2 :: round(1 / _HELD_SHARE)]
    for _ in range(_TRIES):
        order = random.permutation(np.flatnonzero(sizes))
        enough = int(np.searchsorted(sizes[order].cumsum(), _HELD_SHARE * sizes.sum()))
        yield from (np.r_[order[:count], empty] for count in (enough, enough + 1))


def _cuts(part: PlotPart) -> Iterator[tuple[PlotPart, PlotPart, str]]:
    """The rest, a strip along one side, and that side's name."""
    for axis, sides in enumerate((("left", "right"), ("top", "bottom"))):
        places = np.quantile(part.truth.centres[:, axis], np.linspace(0.1, 0.9, 41))
        for place in np.unique(places.round().astype(int)).tolist():
            low = replace(part, area=part.area._replace(**{sides[1]: place}))
            high = replace(part, area=part.area._replace(**{sides[0]: place}))
            yield from ((high, low, sides[0]), (low, high, sides[1]))


def _severed(rest: PlotPart, strip: PlotPart) -> float:
    """The share of the boxes that lie across the cut."""
    boxes = rest.plot.truth.boxes
    both = [(boxes[:, :2] < one.area[2:]) & (boxes[:, 2:] > one.area[:2]) for one in (rest, strip)]
    return float(np.mean((both[0] & both[1]).all(axis=1)))

"""Judges a fit on ground that it was not given, and sets its threshold from that.

People miss animals, so a peak with no mark need not be false. Unmarked animals score as marked
ones do: half of them above the marks' median, where false peaks are rare. So there are about twice
as many of them as there are unmarked peaks above that median (Elkan and Noto's estimator).
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from skytally.detection.features import GRID_PX, Maps, Values
from skytally.detection.manifest import PeakRule
from skytally.detection.taught import Linear, peaks
from skytally.domain.arrays import Floats, Mask
from skytally.geometry.boxes import Tally
from skytally.teaching.examples import Layout
from skytally.teaching.patches import Key, Patch

_LOWEST_PEAK = 0.08
_REACH = 0.55
"""From a mark to its peak, in animals."""
_MOST_MISSED = 0.3
"""For each mark, in an area that the person called complete."""
_USUAL_THRESHOLD = 0.55
"""Of the marks' median height. It decides where the counts leave a choice."""
_THRESHOLD_SPREAD = 0.2
_FAINT = 0.7
_CLEAR_GAIN = 0.005
_COUNT_SPREAD = 0.08


@dataclass(frozen=True)
class HeldOut:
    """Pooled over every view of every cell."""

    layout: Layout
    rule: PeakRule
    marks: Floats
    """The height of the peak at each mark, or 0."""
    marks_searched: Mask
    places: Floats
    """Of the peaks that have no mark."""
    heights: Floats
    plain: Mask
    """Which of those are in a plain view."""

    @classmethod
    def best(
        cls,
        layout: Layout,
        patches: Sequence[Patch],
        maps: Mapping[Key, Maps],
        centre: Linear,
        rules: Sequence[PeakRule],
    ) -> HeldOut:
        """With the first of the rules, unless another is clearly better.

        ``centre`` has an output for each fold, fitted without that fold.
        """
        heats = [(patch, _heat(layout, patch, maps[patch.key], centre)) for patch in patches]

        def judged(rule: PeakRule) -> HeldOut:
            parts = [_matched(layout, patch, heat, rule) for patch, heat in heats]
            return cls(layout, rule, *map(np.concatenate, zip(*parts, strict=True)))

        first, *others = map(judged, rules)
        better = (one for one in others if one.tally.f1 > first.tally.f1 + _CLEAR_GAIN)
        return max(better, key=lambda one: one.tally.f1, default=first)

    @cached_property
    def typical(self) -> float:
        return max(float(np.median(self.marks)), _LOWEST_PEAK / _USUAL_THRESHOLD)

    @cached_property
    def searched(self) -> Mask:
        return self.layout.searched(self.places)

    @cached_property
    def _apart(self) -> Mask:
        """A peak close beside a mark is that animal's other end, unless they stand that close."""
        layout = self.layout
        return (layout.nearest(self.places)[0] > layout.animal_px) | layout.is_tight

    @cached_property
    def missed(self) -> float:
        """How many animals in the searched ground seem to have no mark, for each one that has."""
        strong = int((self.heights[self.searched & self._apart] >= self.typical).sum())
        share = strong / max(int((self.marks[self.marks_searched] >= self.typical).sum()), 1)
        return min(share, _MOST_MISSED) if self.layout.is_stated else share

    @cached_property
    def threshold(self) -> float:
        """Where the false animals make up for the missed ones."""
        usual = _USUAL_THRESHOLD * self.typical
        options = usual * np.exp(np.linspace(-0.6, 0.6, 61))

        def above(heights: Floats) -> Floats:
            return np.asarray(len(heights) - np.searchsorted(np.sort(heights), options), float)

        marked = self.marks[self.marks_searched]
        total = max(len(marked), 1) * (1 + self.missed)
        excess = above(marked) + above(self.heights[self.searched]) - total
        # The rest of a marked image shows false peaks too, but says less the more animals it has.
        beside = self.heights[self.layout.beside(self.places)]
        others = 2 * (beside >= self.typical).sum()
        excess += total / (total + 4 * others) * (above(beside) - others)
        spread = _COUNT_SPREAD + 0.3 * self.missed / (1 + self.missed)
        cost = (excess / total / spread) ** 2 + (np.log(options / usual) / _THRESHOLD_SPREAD) ** 2
        return float(options[cost.argmin()])

    @property
    def tally(self) -> Tally:
        """In the searched ground, against the marks as they are."""
        hits = int((self.marks[self.marks_searched] >= self.threshold).sum())
        false = int((self.heights[self.searched] >= self.threshold).sum())
        return Tally(hits, hits + false, int(self.marks_searched.sum()))

    def is_bare(self, points: Floats) -> Mask:
        """Which points are far enough from what may be an unmarked animal to be learned as ground.

        On ground that nobody searched, animals may look different, so even a faint peak may be one.
        """
        most = round(1.2 * self.missed * self.marks_searched.sum())
        ranked = np.sort(self.heights[self.searched & self._apart])[::-1]
        lowest = ranked[min(most, len(ranked)) - 1] if most else np.inf
        usual = _USUAL_THRESHOLD * self.typical
        among = self.plain & self.searched & self._apart & (self.heights >= max(lowest, usual))
        beyond = self.plain & ~self.searched & (self.heights >= _FAINT * usual)
        clear = distances_to(self.places[among | beyond], points) > _REACH * self.layout.animal_px
        return clear & (self.layout.searched(points) | self.layout.beside(points))


def _heat(layout: Layout, patch: Patch, maps: Maps, centre: Linear) -> Values:
    """Each place's value is from the fit that left it out."""
    heat = centre.everywhere(maps, *patch.size.tolist())
    # Folds are looked up on a coarser grid, which is several times quicker.
    rows, columns = heat.shape[:2]
    coarse = np.stack(np.meshgrid(np.arange(1, columns + 1, 2), np.arange(1, rows + 1, 2)), axis=-1)
    folds = layout.folds(patch.to_layout(coarse.reshape(-1, 2) * float(GRID_PX)))
    folds = folds.reshape(coarse.shape[:2]).repeat(2, 0).repeat(2, 1)[:rows, :columns, None]
    return np.take_along_axis(heat, folds, 2)[..., 0]


def _matched(
    layout: Layout, patch: Patch, heat: Values, rule: PeakRule
) -> tuple[Floats, Mask, Floats, Floats, Mask]:
    places, heights = peaks(heat, _LOWEST_PEAK, rule)
    places = patch.to_layout(places)

    shown = np.flatnonzero(patch.shows(layout.centres))
    reach = np.fmax(layout.sides[shown].mean(axis=1) / 2, _REACH * layout.animal_px)
    at_marks, free = np.zeros(len(shown)), np.ones(len(places), dtype=bool)
    # The highest peaks choose first, and take their nearest marks.
    gaps = np.linalg.norm(places[:, None] - layout.centres[shown], axis=2) / reach
    rows, marks = np.nonzero(gaps <= 1)
    for pair in np.argsort(gaps[rows, marks] * _LOWEST_PEAK - heights[rows]).tolist():
        if free[row := rows[pair]] and not at_marks[marks[pair]]:
            at_marks[marks[pair]], free[row] = heights[row], False
    free &= patch.owns(places) & layout.on_ground(places)
    own = patch.owns(layout.centres[shown])
    plain = np.full(free.sum(), patch.is_plain)
    searched = layout.searched(layout.centres[shown[own]])
    return at_marks[own], searched, places[free], heights[free], plain


def distances_to(places: Floats, points: Floats) -> Floats:
    """From each point to the nearest of the places, of which there may be none."""
    distances: Floats = KDTree(places).query(points)[0]
    return distances

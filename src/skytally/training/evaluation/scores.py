"""Precision, recall, F1, AP50, count error and the best threshold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections
from skytally.domain.layer import passes
from skytally.geometry.boxes import Tally, iou, match, most_pairs, touching
from skytally.sources.matching import candidates

THRESHOLDS = np.arange(1, 100) / 100
_AP_IOU = 0.5
_RECALLS = np.linspace(0, 1, 101)

Scores = dict[str, Any]
"""Figures by their keys in ``evaluate --json``."""


@dataclass(frozen=True)
class BoxComparison:
    """One class on one image."""

    image: str
    label: str
    found: Detections
    """Down to the score floor."""
    truth: Detections
    min_score: float | None
    """None: every box counts."""
    radius: float | None = None
    """How far apart two points may be and match, in pixels. None where there are only boxes."""

    @cached_property
    def _near(self) -> tuple[Indices, Indices]:
        """With points: the rows of ``found`` and ``truth`` that could match, the closest first."""
        return candidates(self.found.boxes, self.truth.boxes, 2 * (self.radius or 0))

    def _match(self, kept: Mask) -> tuple[Indices, Indices]:
        if self.radius is None:
            return match(self.found.boxes[kept], self.truth.boxes)
        rows, columns = self._near
        return most_pairs((kept.cumsum() - 1)[rows[kept[rows]]], columns[kept[rows]])

    @cached_property
    def counted(self) -> Detections:
        if self.min_score is None:
            return self.found
        return self.found[passes(self.found, self.min_score)]

    @cached_property
    def pairs(self) -> tuple[Indices, Indices]:
        """The rows of ``counted`` and of ``truth`` that match."""
        return self._match(passes(self.found, self.min_score or 0))

    @property
    def tally(self) -> Tally:
        return Tally(len(self.pairs[0]), len(self.counted), len(self.truth))

    @cached_property
    def curve(self) -> list[Tally]:
        """The tally at each of ``THRESHOLDS``."""
        by_count: dict[int, Tally] = {}
        tallies = []
        for threshold in THRESHOLDS:
            kept = self.found.scores >= threshold
            if (count := int(kept.sum())) not in by_count:
                by_count[count] = Tally(len(self._match(kept)[0]), count, len(self.truth))
            tallies.append(by_count[count])
        return tallies

    @cached_property
    def ranked_hits(self) -> Mask:
        """As COCO matches: the surest box first, each taking the free label that it fits best."""
        if self.radius is None:
            rows, columns = touching(self.found.boxes, self.truth.boxes)
            overlaps = iou(self.found.boxes[rows], self.truth.boxes[columns])
            order = np.lexsort((-overlaps, rows, -self.found.scores[rows]))
            order = order[overlaps[order] >= _AP_IOU]
        else:
            rows, columns = self._near
            order = np.lexsort((rows, -self.found.scores[rows]))
        hit, taken = np.zeros(len(self.found), dtype=bool), set()
        for row, column in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
            if not hit[row] and column not in taken:
                hit[row] = True
                taken.add(column)
        return hit

    def of_health(self, health: str) -> BoxComparison:
        """A box on a crown whose health nobody labelled is neither right nor wrong."""
        unknown = self.truth.boxes[~self.truth.knows("health")]
        kept = self.found.health == health
        if len(unknown):
            rows, columns = self.pairs
            excused = self.counted.ids[rows[~self.truth.knows("health")[columns]]]
            kept &= ~np.isin(self.found.ids, excused)
        truth = self.truth[self.truth.health == health]
        return replace(self, label=f"{self.label}, {health}", found=self.found[kept], truth=truth)


def verdict_tally(called: Mask, truth: Mask) -> Tally:
    """Of a classifier's yes or no for each object."""
    return Tally(int((called & truth).sum()), int(called.sum()), int(truth.sum()))


def pooled(comparisons: Sequence[BoxComparison]) -> Tally:
    return sum((one.tally for one in comparisons), Tally())


def pooled_curve(comparisons: Sequence[BoxComparison]) -> list[Tally]:
    curves = [one.curve for one in comparisons]
    return [sum((curve[at] for curve in curves), Tally()) for at in range(len(THRESHOLDS))]


def best_threshold(f1: Floats, slack: float = 0) -> int:
    """The position of the middle one of those within ``slack`` of the best."""
    good = np.flatnonzero(f1 >= f1.max() - slack)
    return int(good[len(good) // 2])


def tally_figures(tally: Tally) -> Scores:
    """A share of nothing is None."""
    return {
        "labelled": tally.truth,
        "found": tally.found,
        "hits": tally.hits,
        "precision": tally.precision if tally.found else None,
        "recall": tally.recall if tally.truth else None,
        "f1": tally.f1 if tally.found + tally.truth else None,
        "count_error": tally.found - tally.truth,
    }


def figures(comparisons: Sequence[BoxComparison]) -> Scores:
    return {**tally_figures(pooled(comparisons)), "ap50": average_precision(comparisons)}


def best_figures(comparisons: Sequence[BoxComparison]) -> Scores | None:
    """At the threshold with the highest F1. None where there is nothing to choose by."""
    if not _ranked(comparisons):
        return None
    curve = pooled_curve(comparisons)
    at = best_threshold(np.array([tally.f1 for tally in curve]))
    if not curve[at].hits:
        return None
    return {"min_score": float(THRESHOLDS[at]), **tally_figures(curve[at])}


def average_precision(comparisons: Sequence[BoxComparison]) -> float | None:
    """COCO's, at an IoU of 0.5 and with no cap on boxes: the mean over the labelled classes."""
    if not _ranked(comparisons):
        return None
    means = []
    for label in {one.label for one in comparisons if len(one.truth)}:
        own = [one for one in comparisons if one.label == label]
        order = np.argsort(-np.concatenate([one.found.scores for one in own]), kind="stable")
        hits = np.concatenate([one.ranked_hits for one in own])[order].cumsum()
        precision = hits / np.arange(1, len(hits) + 1)
        envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
        recall = hits / sum(len(one.truth) for one in own)
        means.append(envelope[np.searchsorted(recall, _RECALLS)].mean())
    return float(np.mean(means)) if means else None


def _ranked(comparisons: Sequence[BoxComparison]) -> bool:
    return not any(np.isnan(one.found.scores).any() for one in comparisons)

"""From the boxes of many photos, all in the mosaic's pixels, to one box for each object."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Detections, are_of_a_class, shapes_of
from skytally.domain.scene import Scene
from skytally.flight.layout import Fit
from skytally.geometry.boxes import areas, intersections, touching

_LEAST_SLACK_PX = 2.0
_POINT_SLACK_M = 0.6
_MOST_POINT_SLACK_M = 2.0
"""Two clicks on one thing may be half as far apart as neighbours are, within these."""
_OTHER_LABEL = 0.5
"""Of two that fit alike, the one with the same label is taken."""
_LEAST_LEAN, _MOST_LEAN = -0.25, 0.7
"""The surface is rough. A crown above it is moved by this share of the line between two cameras."""
_KNOWN_LEAN = 0.35
_FLAT = 0.015
"""Nothing leans where the photos agree on all but this share of the ground."""
_FEWEST_REPEATS = 0.1
_ENOUGH_SHARED = 20
_GROW = np.array([-1, -1, 1, 1])
_PIECE = 0.5
_ALONG_A_CUT = 0.5
_SLIVER, _SLIVER_OVERLAP = 0.4, 0.1


class Sightings(NamedTuple):
    found: Detections
    cut: Mask
    """For each box, whether its photo's edge cuts its left, top, right and bottom."""
    widths: Floats
    """Each box's shorter side, in its photo."""
    reach: float
    """How far across or down its photo any box goes, as a share."""


class Objects(NamedTuple):
    found: Detections
    doubted: int = 0
    labelled_unlike: int = 0
    repeated: float = 1
    """Of the boxes on ground that several photos show, the share that were matched to another."""


def distinct(seen: Mapping[int, Sightings], scene: Scene, fit: Fit | None) -> Objects:
    """Each with its box from most nearly above.

    What a person boxed in any photo counts. A detector errs afresh in every photo, so a box with a
    score under 1 needs the photo that is overhead, or half of those that show all of its place.
    """
    assert scene.photos is not None
    objects = _Matching(seen, scene, fit)
    whole = ~np.asarray(objects.cut.any(axis=1))
    for rows in (whole, ~whole):
        for photo in seen:
            objects.add(photo, rows)
    kept = objects.best[objects.object_of == np.arange(len(objects.found))]
    if not scene.photos.are_tiles and whole.any():
        widths = np.concatenate([one.widths for one in seen.values()])
        kept = objects.without_slivers(kept, ~whole & (widths < _SLIVER * np.median(widths[whole])))
    did, could = objects.sights(kept)
    doubted = (objects.found.scores[kept] < 1) & ~objects.overhead(kept) & (2 * did < could)
    shared = did[~doubted & (could > 1)]
    found = replace(objects.found, boxes=objects.boxes)
    if found.outlines is not None:  # half an outline does not fit the whole box
        same = (found.boxes == objects.found.boxes).all(axis=1)
        found = replace(found, outlines=np.where(same, found.outlines, np.array(None)))
    repeated = shared[shared > 1].sum() / shared.sum() if shared.sum() >= _ENOUGH_SHARED else 1
    unlike = objects.labelled_unlike()
    return Objects(found[np.sort(kept[~doubted])], int(doubted.sum()), unlike, repeated)


def _spacing(photos: list[Detections]) -> float:
    """The median distance from one to its nearest neighbour in the same photo."""
    from scipy.spatial import KDTree

    gaps = [KDTree(one.centres).query(one.centres, 2)[0][:, 1] for one in photos if len(one) > 1]
    return float(np.median(np.concatenate(gaps))) if gaps else 0


class _Matching:
    """An object is numbered by the first row that was given to it."""

    def __init__(self, seen: Mapping[int, Sightings], scene: Scene, fit: Fit | None) -> None:
        assert scene.photos is not None
        self._photos, self._voters = scene.photos, list(seen)
        self.found = Detections.joined([one.found for one in seen.values()])
        self.boxes, self.cut = self.found.boxes.copy(), np.vstack([s.cut for s in seen.values()])
        counts = [len(one.found) for one in seen.values()]
        self._photo = np.repeat(list(seen), counts)
        parts = np.split(np.arange(len(self.found)), np.cumsum(counts))
        self._rows = dict(zip(seen, parts, strict=False))
        self.object_of, self.best = np.full((2, len(self.found)), -1)
        self._nadirs = np.array([one.nadir for one in self._photos.placements])
        self._off_nadir = np.hypot(*(self.found.centres - self._nadirs[self._photo]).T)
        self._crowns = are_of_a_class(self.found.labels, lambda kind: kind.has_crown)
        # A file with hardly a box outside its photo's cell has each object just once.
        outside = self._photos.showing(self.found.centres) != self._photo
        repeats = outside.sum() >= _FEWEST_REPEATS * len(outside)
        stands = self._crowns & bool(repeats and fit and fit.disputed > _FLAT)
        self._leans = _LEAST_LEAN * stands, _MOST_LEAN * stands
        self._lean, self._leaning = np.zeros(len(stands)), np.zeros(len(stands), bool)
        gsd = (scene.gsd_m or [0.1])[0]
        self._slack = max(_LEAST_SLACK_PX, 2 * fit.worst / gsd if fit else 0)
        spacing = _spacing([one.found[one.found.is_point] for one in seen.values()]) * repeats
        clicks = np.clip(spacing / 2, _POINT_SLACK_M / gsd, _MOST_POINT_SLACK_M / gsd)
        self._point_slack = self._slack + clicks
        self._outlines = shapely.STRtree(self._photos.outlines)

    def add(self, photo: int, wanted: Mask) -> None:
        """Each of the photo's boxes joins an object that has none of its others, or starts one."""
        own = self._rows[photo]
        rows = own[wanted[own]]
        near = self._outlines.query(self._photos.outlines[photo], "dwithin", self._slack)
        known = np.concatenate([self.object_of[self._rows[n]] for n in near if n in self._rows])
        known = np.unique(known[known >= 0])
        new, old = self._candidates(photo, rows, known)
        gaps, leans = self._gaps(new, old)
        taken = set(self.object_of[own].tolist())
        for at in np.argsort(gaps, kind="stable")[: (gaps <= 1).sum()].tolist():
            if self.object_of[new[at]] < 0 and old[at] not in taken:
                taken.add(old[at])
                self._join(new[at], old[at], leans[at])
        alone = rows[self.object_of[rows] < 0]
        # A sliver at a photo's edge fits several crowns, and may have lost its own to another.
        slivers = new[
            (gaps <= 1) & self.cut[new].any(axis=1) & (self._photo[self.best[old]] != photo)
        ]
        alone = np.setdiff1d(alone, slivers)
        self.object_of[alone] = self.best[alone] = alone

    def without_slivers(self, rows: Indices, thin: Mask) -> Indices:
        """What shows only as a thin edge of a crown, on a larger box, is taken for part of that.

        If it is not, its middle is outside every photo, and so outside the survey.
        """
        slivers = rows[~np.isin(self.object_of[rows], self.object_of[~thin])]
        at, on = touching(self.boxes[slivers], self.boxes[rows])
        one, other = self.boxes[slivers[at]], self.boxes[rows[on]]
        part = (areas(one) < areas(other)) & (
            intersections(one, other) > _SLIVER_OVERLAP * areas(one)
        )
        return np.setdiff1d(rows, slivers[at[part]])

    def overhead(self, rows: Indices) -> Mask:
        places = shapely.points(self.found.centres[rows])
        cells = np.array(self._photos.cells)[self._photo[rows]]
        reach = self._slack + (self.boxes[rows, 2:] - self.boxes[rows, :2]).min(axis=1) / 2
        return np.asarray(shapely.dwithin(cells, places, reach))

    def sights(self, rows: Indices) -> tuple[Indices, Indices]:
        """How many photos have each row's object, and how many show all of its place."""
        which, photo = self._outlines.query(shapes_of(self.boxes[rows]), "within")
        could = np.bincount(which[np.isin(photo, self._voters)], minlength=len(rows))
        did = np.bincount(self.object_of[self.object_of >= 0], minlength=1)[self.object_of[rows]]
        return did, could

    def labelled_unlike(self) -> int:
        numbers, labels = self.object_of, self.found.labels
        return len(np.unique(numbers[(numbers >= 0) & (labels != labels[numbers])]))

    def _candidates(self, photo: int, rows: Indices, known: Indices) -> tuple[Indices, Indices]:
        """Pairs of a row and an object that the photo could show there, at some height."""
        best = self.best[known]
        line = np.tile(self._nadirs[photo] - self._nadirs[self._photo[best]], 2)
        ends = [self.boxes[best] - lean[best, None] * line for lean in self._leans]
        swept = np.hstack([np.minimum(*ends)[:, :2], np.maximum(*ends)[:, 2:]])
        new, old = touching(self.boxes[rows] + _GROW * self._point_slack, swept)
        return rows[new], known[old]

    def _gaps(self, new: Indices, numbers: Indices) -> tuple[Floats, Floats]:
        """From 0 where a box is like an object, to over 1 where it cannot be it; and the lean."""
        old = self.best[numbers]
        line = self._nadirs[self._photo[new]] - self._nadirs[self._photo[old]]
        one, other = self.boxes[new], self.boxes[old]
        offset = (other[:, :2] + other[:, 2:] - one[:, :2] - one[:, 2:]) / 2
        leans = (offset * line).sum(axis=1) / np.maximum((line**2).sum(axis=1), 1)
        # A piece of a crown has no true middle to go by.
        leans = np.where(
            self.cut[new].any(axis=1) & self._leaning[numbers], self._lean[numbers], leans
        )
        leans = leans.clip(self._leans[0][old], self._leans[1][old])
        other = other - np.tile(leans[:, None] * line, 2)
        sides = [(boxes[:, 2:] - boxes[:, :2]).mean(axis=1) for boxes in (one, other)]
        smaller, larger = np.minimum(*sides), np.maximum(*sides)
        apart = np.hypot(*(one[:, :2] + one[:, 2:] - other[:, :2] - other[:, 2:]).T) / 2
        reach = np.where(smaller > 0, smaller / 2 + self._slack, larger / 2 + self._point_slack)
        unlike = np.where(smaller > 0, 1 - smaller / np.maximum(larger, 1e-9), 0)
        gaps = np.hypot(apart / reach, unlike)
        grown = _GROW * self._slack / 2
        inside = intersections(one + grown, other + grown)
        inside /= np.minimum(areas(one + grown), areas(other + grown))
        of_a_piece = (1 - inside) / (1 - _PIECE) + apart / np.maximum(larger, 1) / 10
        if self._photos.are_tiles:
            of_a_piece = np.minimum(of_a_piece, self._halves(new, old))
        gaps = np.where(self.cut[new].any(axis=1), of_a_piece, gaps)
        leeway = np.where(self._leaning[numbers], _KNOWN_LEAN, _MOST_LEAN)
        surprise = np.abs(leans - self._lean[numbers]) / leeway
        relabelled = self.found.labels[new] != self.found.labels[old]
        gaps = np.hypot(np.hypot(gaps, surprise), relabelled * _OTHER_LABEL)
        return np.where(self._crowns[new] == self._crowns[old], gaps, np.inf), leans

    def _halves(self, new: Indices, old: Indices) -> Floats:
        """The same, for two boxes that were cut on the sides where they meet."""
        one, other = self.boxes[new], self.boxes[old]
        shared = np.minimum(one[:, 2:], other[:, 2:]) - np.maximum(one[:, :2], other[:, :2])
        both = np.maximum(one[:, 2:], other[:, 2:]) - np.minimum(one[:, :2], other[:, :2])
        first = one[:, :2] < other[:, :2]
        facing = np.where(
            first, self.cut[new, 2:] & self.cut[old, :2], self.cut[new, :2] & self.cut[old, 2:]
        )
        meet = facing & (shared > -2 * self._slack)
        # At a corner, a quarter meets the half that two others have made.
        shorter = np.minimum(one[:, 2:] - one[:, :2], other[:, 2:] - other[:, :2])
        alike = shared / 2 * (1 / np.maximum(both, 1e-9) + 1 / np.maximum(shorter, 1e-9))
        along = np.where(meet, alike[:, ::-1], 0).max(axis=1)
        return np.asarray((1 - along) / (1 - _ALONG_A_CUT))

    def _join(self, row: int, number: int, lean: float) -> None:
        self.object_of[row], best = number, self.best[number]
        if not self.cut[[row, best]].any():
            self._lean[number], self._leaning[number] = lean, True
        if self.cut[best].any():  # neither is whole, so the object is at least as large as both
            pair = [best, row]
            sides = np.r_[self.boxes[pair, :2].argmin(axis=0), self.boxes[pair, 2:].argmax(axis=0)]
            self.boxes[best] = self.boxes[pair][sides, range(4)]
            self.cut[best] = self.cut[pair][sides, range(4)] | (self.cut[pair].all(axis=0))
        elif not self.cut[row].any() and self._off_nadir[row] < self._off_nadir[best]:
            self.best[number] = row

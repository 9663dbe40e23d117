"""Another source's boxes, with people's corrections laid over them and their check beside them.

A class that the source cannot give has the marks alone.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace

import numpy as np
import shapely

from skytally.domain.arrays import Indices
from skytally.domain.canopy import Canopy
from skytally.domain.classes import TREE, plural
from skytally.domain.corrections import Corrections, corners_of, same_class
from skytally.domain.detections import FIRST_MARKED_ID, Detections, are_points
from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need, passes
from skytally.domain.provenance import LayerProvenance, min_score_of
from skytally.domain.sample import Check
from skytally.domain.scene import Scene
from skytally.errors import UnsuitableImageError, WeightsUnavailableError
from skytally.geometry.boxes import centred_in, touching
from skytally.sources.adapted import Adapter
from skytally.sources.matching import object_px_of, one_to_one
from skytally.store.ledger import Ledger

_WHOLE = 0.999


class CorrectedBoxes:
    def __init__(self, source: BoxSource, ledger: Ledger, adapter: Adapter) -> None:
        self.source, self._adapter = source, adapter
        self._ledger, self.detects = ledger, source.detects
        self._latest: dict[str, tuple[Detections, object, Detections]] = {}

    @property
    def labels(self) -> tuple[str, ...]:
        given, marked = self.source.labels, self._ledger.corrections().labels
        return (*given, *(one for one in marked if not any(same_class(one, g) for g in given)))

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        applied = None if need.raw else self._ledger.corrections().adapted.get(need.label)
        try:
            # The corrections that are applied may lie anywhere.
            layer = yield from self.source.fetch(
                scene, replace(need, area=None) if applied else need
            )
        except (WeightsUnavailableError, UnsuitableImageError) as error:
            marked = self._ledger.corrections().labels
            if need.raw or not any(same_class(need.label, label) for label in marked):
                raise
            expected = need.label == TREE or isinstance(error, UnsuitableImageError)
            return replace(self.marks_alone(scene, need), caveats=(str(error),) if expected else ())
        if need.raw:
            return layer
        adapted = layer
        if applied:
            corrections = self._ledger.corrections(applied)
            adapted = yield from self._adapter.adapted(layer, corrections, need.stored_only)
        now = self._overlaid(adapted)
        return replace(now, raw=layer, canopy=_corrected_canopy(layer, now)) if now.raw else now

    def marks_alone(self, scene: Scene, need: Need) -> Layer:
        nothing = Layer(need.label, Detections.of([]), {"source": "marks", "results": []})
        proviso = _proviso(scene, need, self._ledger.corrections())
        return replace(self._overlaid(nothing), raw=None, proviso=proviso)

    def as_corrected(
        self, found: Detections, label: str, provenance: LayerProvenance
    ) -> Detections:
        """With the corrections that a layer had, whatever has been edited or undone since."""
        if "corrections" not in provenance:
            return found
        revision = provenance["corrections"]["revision"]
        recipe = (revision, min_score_of(provenance), object_px_of(provenance))
        latest = self._latest.get(label)
        if latest is None or latest[0] is not found or latest[1] != recipe:
            corrections = self._ledger.corrections(revision)
            boxes = corrected(found, label, recipe[1], corrections, recipe[2])
            latest = self._latest[label] = (found, recipe, boxes)
        return latest[2]

    def check(self, label: str, corrections: Corrections) -> Check | None:
        sampled = (
            one for one in self._ledger.sampled_labels(corrections) if same_class(one, label)
        )
        sample = self._ledger.sample(next(sampled, label), corrections)
        return None if sample is None else Check.of(sample, corrections)

    def _overlaid(self, layer: Layer) -> Layer:
        label, provenance = layer.label, layer.provenance.copy()
        corrections = self._ledger.corrections()
        if (check := self.check(label, corrections)) is not None:
            name, revision = check.sample.name, corrections.revision
            provenance["check"] = {"sample": name, "cells": len(check), "revision": revision}
        own = corrections.marks_of(label) or corrections.areas_of(label)
        if not own and not len(
            _mistaken(layer.detections, label, corrections, object_px_of(provenance))
        ):
            return replace(layer, provenance=provenance, check=check)
        provenance["corrections"] = {"revision": corrections.revision}
        boxes = self.as_corrected(layer.detections, label, provenance)
        return replace(layer, detections=boxes, provenance=provenance, check=check, raw=layer)


def _corrected_canopy(before: Layer, now: Layer) -> Canopy | None:
    """A crown that corrections add is canopy, and one that they take away is not."""
    if before.canopy is None:
        return None
    had, has = before.counted, now.counted
    gone, new = had[~np.isin(had.ids, has.ids)], has[~np.isin(has.ids, had.ids)]
    beside = has[np.unique(touching(has.boxes, gone.boxes)[0])]
    added, removed, kept = (
        shapely.union_all(one[~one.is_point].crowns()) for one in (new, gone, beside)
    )
    return replace(before.canopy, added=added, removed=removed - kept)


def corrected(
    found: Detections,
    label: str,
    min_score: float | None,
    corrections: Corrections,
    object_px: float | None = None,
) -> Detections:
    """Each mark takes the place of at most one box, and a checked area of all the others in it.

    A mark that is present keeps that box's score and attributes, unless a person gave its health.
    """
    marks = corrections.marks_of(label)
    rows = one_to_one(corners_of(marks), found.boxes, object_px, ~passes(found, min_score or 0))
    gone = centred_in(corners_of(corrections.areas_of(label)), found.boxes)
    gone[rows[rows >= 0]] = True
    gone[_mistaken(found, label, corrections, object_px)] = True

    present = [mark for mark in marks if mark.present]
    rows = rows[[mark.present for mark in marks]]
    # Row -1 is one of which nothing is known, for the marks that have no box.
    old = Detections.joined([found[rows[rows >= 0]], Detections.of([0] * 4, label)])
    old = old[np.where(rows >= 0, np.cumsum(rows >= 0) - 1, -1)]
    stated = np.array([mark.health for mark in present], "U5")
    vouched = replace(
        old,
        boxes=corners_of(present),
        # With no score, it passes any threshold.
        scores=np.where(old.scores < (min_score or 0), np.nan, old.scores),
        ids=np.array([FIRST_MARKED_ID + mark.number for mark in present], np.int64),
        attributes={**old.attributes, "health": np.where(stated == "", old.health, stated)},
    )
    if old.outlines is not None:
        # An outline goes only with the very box that it was drawn in.
        same = (vouched.boxes == old.boxes).all(axis=1)
        vouched = replace(vouched, outlines=np.where(same, old.outlines, np.array(None)))
    return Detections.joined([found[~gone], vouched])


def _mistaken(
    found: Detections, label: str, corrections: Corrections, object_px: float | None
) -> Indices:
    """A taught model's points on animals that a person has marked as another class.

    They must be twice as close as a mark of their own class, since a pup lies against its mother.
    """
    marks = (mark for mark in corrections.marks.values() if mark.present)
    others = corners_of([mark for mark in marks if not same_class(mark.label, label)])
    others = others[are_points(others)]
    if object_px is None or not len(others):
        return np.zeros(0, np.intp)
    points = np.flatnonzero(found.is_point)
    rows = one_to_one(others, found.boxes[points], object_px / 2, np.zeros(len(points), bool))
    return points[rows[rows >= 0]]


def _proviso(scene: Scene, need: Need, corrections: Corrections) -> str:
    ground = scene.footprint if need.area is None else scene.footprint & need.area
    complete = corrections.complete(need.label)
    share = shapely.intersection(ground, complete).area / ground.area if ground.area else 0
    things, place = plural(need.label), "the image" if need.area is None else "that place"
    if share >= _WHOLE:
        return f"The {things} were counted by hand, and all of {place} is marked as checked."
    part = "none" if not share else "under 1%" if share < 0.01 else f"{int(100 * share)}%"
    return (
        f"That rests only on the {things} marked by hand, which may not be all: {part} of "
        f"{place} is marked as checked."
    )

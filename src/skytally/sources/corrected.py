"""Another source's boxes, with people's corrections laid over them and their check beside them."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.corrections import Corrections, corners_of
from skytally.domain.detections import FIRST_MARKED_ID, Detections
from skytally.domain.events import Progress
from skytally.domain.layer import BoxSource, Layer, Need
from skytally.domain.provenance import LayerProvenance, min_score_of
from skytally.domain.sample import Check
from skytally.domain.scene import Scene
from skytally.geometry.boxes import alike, centred_in
from skytally.store.ledger import Ledger


class CorrectedBoxes:
    def __init__(self, source: BoxSource, ledger: Ledger) -> None:
        self._source = source
        self._ledger, self.detects = ledger, source.detects
        self._latest: dict[str, tuple[Detections, object, Detections]] = {}

    @property
    def labels(self) -> tuple[str, ...]:
        return self._source.labels

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        layer = yield from self._source.fetch(scene, need)
        if need.raw:
            return layer
        corrections, provenance = self._ledger.corrections(), layer.provenance.copy()
        if (check := self.check(need.label, corrections)) is not None:
            name, revision = check.sample.name, corrections.revision
            provenance["check"] = {"sample": name, "cells": len(check), "revision": revision}
        if not (corrections.marks_of(need.label) or corrections.areas_of(need.label)):
            return replace(layer, provenance=provenance, check=check)
        provenance["corrections"] = {"revision": corrections.revision}
        boxes = self.as_corrected(layer.detections, need.label, provenance)
        return replace(layer, detections=boxes, provenance=provenance, check=check, raw=layer)

    def as_corrected(
        self, found: Detections, label: str, provenance: LayerProvenance
    ) -> Detections:
        """With the corrections that a layer had, whatever has been edited or undone since."""
        if "corrections" not in provenance:
            return found
        revision, min_score = provenance["corrections"]["revision"], min_score_of(provenance)
        latest = self._latest.get(label)
        if latest is None or latest[0] is not found or latest[1] != (revision, min_score):
            boxes = corrected(found, label, min_score, self._ledger.corrections(revision))
            latest = self._latest[label] = (found, (revision, min_score), boxes)
        return latest[2]

    def check(self, label: str, corrections: Corrections) -> Check | None:
        sample = self._ledger.sample(label, corrections)
        return None if sample is None else Check.of(sample, corrections)


def corrected(
    found: Detections, label: str, min_score: float | None, corrections: Corrections
) -> Detections:
    """Each mark takes the place of at most one box, and a checked area of all the others in it.

    A mark that is present keeps that box's score and attributes, unless a person gave its health.
    """
    marks = corrections.marks_of(label)
    rows = _matches(corners_of(marks), found.boxes)
    gone = centred_in(corners_of(corrections.areas_of(label)), found.boxes)
    gone[rows[rows >= 0]] = True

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
    return Detections.joined([found[~gone], vouched])


def _matches(marks: Floats, boxes: Floats) -> Indices:
    """For each mark, the row of its box, or -1."""
    rows, taken = np.full(len(marks), -1), set()
    for mark, row in zip(*(side.tolist() for side in alike(marks, boxes)), strict=True):
        if rows[mark] < 0 and row not in taken:
            rows[mark] = row
            taken.add(row)
    return rows

"""Another source's boxes, with people's corrections laid over them and their check beside them."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.corrections import Corrections, corners_of
from skytally.domain.detections import FIRST_MARKED_ID, Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.sample import Check
from skytally.domain.scene import Scene
from skytally.geometry.boxes import alike, centred_in
from skytally.sources.detected import DetectedBoxes
from skytally.sources.imported import ImportedBoxes
from skytally.store.ledger import Ledger


class CorrectedBoxes:
    def __init__(self, source: DetectedBoxes | ImportedBoxes, ledger: Ledger) -> None:
        self._source = source
        self.ledger = ledger
        self._latest: dict[str, tuple[Detections, object, Detections]] = {}

    @property
    def labels(self) -> tuple[str, ...]:
        return self._source.labels

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        layer = yield from self._source.fetch(scene, need)
        if need.raw:
            return layer
        corrections, provenance = self.ledger.corrections(), dict(layer.provenance)
        if (check := self.check(need.label, corrections)) is not None:
            provenance["check"] = {"sample": check.sample.name, "cells": len(check)}
        if not (corrections.marks_of(need.label) or corrections.areas_of(need.label)):
            return replace(layer, provenance=provenance, check=check)
        provenance["corrections"] = {"revision": corrections.revision}
        boxes = self.evidence(need.label, provenance)
        return replace(layer, detections=boxes, provenance=provenance, check=check, raw=layer)

    def check(self, label: str, corrections: Corrections) -> Check | None:
        sample = self.ledger.sample(label, corrections)
        return None if sample is None else Check.of(sample, corrections)

    def evidence(self, label: str, provenance: Mapping[str, Any]) -> Detections:
        """The very boxes that a layer had, whatever has been edited or undone since."""
        found = self._source.evidence(label, provenance)
        if "corrections" not in provenance:
            return found
        revision = provenance["corrections"]["revision"]
        min_score = provenance.get("settings", {}).get("min_score")
        latest = self._latest.get(label)
        if latest is None or latest[0] is not found or latest[1] != (revision, min_score):
            boxes = corrected(found, label, min_score, self.ledger.corrections(revision))
            latest = self._latest[label] = (found, (revision, min_score), boxes)
        return latest[2]


def corrected(
    found: Detections, label: str, min_score: float | None, corrections: Corrections
) -> Detections:
    """Each mark takes the place of at most one box, and a checked area of all the others in it.

    A mark that is present keeps that box's score, and its health unless a person gave one.
    """
    marks = corrections.marks_of(label)
    rows = _matches(corners_of(marks), found.boxes)
    gone = centred_in(corners_of(corrections.areas_of(label)), found.boxes)
    gone[rows[rows >= 0]] = True

    present = [mark for mark in marks if mark.present]
    rows = rows[[mark.present for mark in marks]]
    scores, health = np.full(len(rows), np.nan), np.array([m.health for m in present], "U5")
    scores[rows >= 0] = found.scores[rows[rows >= 0]]
    scores[scores < (min_score or 0)] = np.nan  # with no score, it passes any threshold
    inherits = (rows >= 0) & (health == "")
    health[inherits] = found.health[rows[inherits]]
    ids = [FIRST_MARKED_ID + mark.number for mark in present]
    vouched = Detections.of(corners_of(present), label, scores, health, ids)
    return Detections.joined([found[~gone], vouched])


def _matches(marks: Floats, boxes: Floats) -> Indices:
    """For each mark, the row of its box, or -1."""
    rows, taken = np.full(len(marks), -1), set()
    for mark, row in zip(*(side.tolist() for side in alike(marks, boxes)), strict=True):
        if rows[mark] < 0 and row not in taken:
            rows[mark] = row
            taken.add(row)
    return rows

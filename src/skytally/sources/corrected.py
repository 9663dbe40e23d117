"""Another source's boxes, with people's corrections laid over them and their check beside them."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import replace
from typing import Any

from skytally.analysis.marks import corrected
from skytally.domain.corrections import Corrections
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.sample import Check
from skytally.domain.scene import Scene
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

"""Boxes that the user brings. They all count, and no detector runs."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from typing import Any

import numpy as np

from skytally.domain.classes import TREE
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.scene import Scene
from skytally.errors import WeightsUnavailableError


class ImportedBoxes:
    def __init__(self, name: str, detections: Detections, warnings: tuple[str, ...]) -> None:
        self._name = name
        self.labels = tuple(np.unique(detections.labels).tolist())
        self._layers = {}
        for label in self.labels:
            own = detections[detections.labels == label]
            unassessed = label == TREE and not (own.health != "").any()
            self._layers[label] = Layer(
                label,
                own,
                provenance={"source": "imported", "file": name},
                caveats=warnings,
                health_caveats=(f"{name} does not say which trees are dead.",)
                if unassessed
                else (),
            )

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        yield from ()
        if need.label not in self._layers:
            raise WeightsUnavailableError(
                f"{self._name} has no {need.label} boxes and does not say whether any were looked "
                "for, so their number is unknown. Leave out --detections to run a detector."
            )
        return self._layers[need.label]

    def evidence(self, label: str, provenance: Mapping[str, Any]) -> Detections:
        return self._layers[label].detections if label in self._layers else Detections.of([])

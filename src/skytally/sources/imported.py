"""Boxes or points that the user brings. They all count, and no detector runs."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass

from skytally.domain.classes import object_class, plural
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, Need
from skytally.domain.scene import Scene
from skytally.errors import WeightsUnavailableError
from skytally.store.evidence import InputCopy
from skytally.store.results import Results


@dataclass(eq=False)
class ImportedBoxes:
    name: str
    detections: Detections
    warnings: tuple[str, ...]
    labels: tuple[str, ...]
    folded: tuple[str, ...]
    results: Results
    cache_gb: float
    detects = False

    def __post_init__(self) -> None:
        self._copies: dict[str, tuple[Detections, InputCopy]] = {}

    def fetch(self, scene: Scene, need: Need) -> Generator[Progress, None, Layer]:
        yield from ()
        return self.layer(need.label)

    def layer(self, label: str) -> Layer:
        """Its boxes are copied to the store, since the file may be edited afterwards."""
        if label not in self.labels:
            raise WeightsUnavailableError(
                f"{self.name} has no {plural(label)} and does not say whether any were looked "
                "for, so their number is unknown. Leave out --detections to run a detector."
            )
        if label not in self._copies:
            own = self.detections[self.detections.labels == label]
            self._copies[label] = own, InputCopy.of_boxes(own)
        own, copy = self._copies[label]
        if copy.keep(self.results):
            self.results.make_room(self.cache_gb)
        unassessed = object_class(label).has_health and not own.assessed
        unknown = f"{self.name} does not say which {plural(label)} are dead."
        return Layer(
            label,
            own,
            {"source": "imported", "file": self.name, "results": [copy.key]},
            caveats=self.warnings,
            health_caveats=(unknown,) if unassessed else (),
        )

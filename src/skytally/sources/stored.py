"""The very boxes that a layer had, read from the store by its provenance."""

from __future__ import annotations

from functools import lru_cache, partial

import numpy as np

from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.detections import Detections
from skytally.domain.provenance import LayerProvenance
from skytally.store.inputs import copied_boxes
from skytally.store.results import Results

_LAYERS_IN_MEMORY = 8


class StoredBoxes:
    def __init__(self, results: Results) -> None:
        self.results = results
        self._read = lru_cache(_LAYERS_IN_MEMORY)(partial(_read, results))

    def boxes(self, label: str, provenance: LayerProvenance) -> Detections:
        """Before any corrections."""
        first_id = provenance["first_id"] if provenance["source"] == "detector" else None
        return self._read(label, tuple(provenance["results"]), first_id)


def _read(results: Results, label: str, keys: tuple[str, ...], first_id: int | None) -> Detections:
    if first_id is None:
        return copied_boxes(results, keys[0], label)
    (rows,) = results.whole(keys[0])
    health = np.where(results.whole(keys[1])[0], DEAD, ALIVE) if len(keys) > 1 else ""
    return Detections.of(rows[:, :4], label, rows[:, 4], health, first_id + np.arange(len(rows)))

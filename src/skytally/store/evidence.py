"""The boxes and zones that answers rest on, read back by their provenance.

Those that a user gave are copied in, keyed by their content, so that an answer outlives its files.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.canopy import Canopy
from skytally.domain.classes import HEALTH_CODES
from skytally.domain.detections import Column, Detections
from skytally.domain.outlines import Rays, outlines_of
from skytally.domain.provenance import LayerProvenance, adapted_key_of
from skytally.domain.scene import Plot, Zone
from skytally.store.results import Recipe, Results, key_of

FORMAT = 1
"""Of a copy."""
_LAYERS_IN_MEMORY = 8


@dataclass(frozen=True, eq=False)
class InputCopy:
    """Part 0 is JSON, and any others are columns."""

    kind: str
    header: Any
    columns: Sequence[Column] = ()

    @classmethod
    def of_boxes(cls, found: Detections) -> InputCopy:
        """Of one class, which the answer's provenance names."""
        header: dict[str, Any] = {"attributes": list(found.attributes), "outlines": None}
        if found.outlines is not None:
            header["outlines"] = shapely.to_wkb(found.outlines, hex=True).tolist()
        columns = [found.boxes, found.scores, found.ids, *found.attributes.values()]
        return cls("imported", header, columns)

    @classmethod
    def of_zones(cls, zones: Sequence[Zone]) -> InputCopy:
        """Only a plot has a third item, so other zones keep the key that they always had."""
        plots = ([asdict(zone.plot)] if zone.plot else [] for zone in zones)
        rows = zip(zones, plots, strict=True)
        return cls("zones", [(zone.name, zone.shape.wkb_hex, *plot) for zone, plot in rows])

    @property
    def key(self) -> str:
        return key_of(self._recipe)

    def keep(self, results: Results) -> bool:
        """Whether it was new to the store."""
        if new := not results.has(self.key):
            results.add(self._recipe, dict(enumerate(self._parts)))
        return new

    @cached_property
    def _parts(self) -> list[Column]:
        return [np.frombuffer(json.dumps(self.header).encode(), dtype=np.uint8), *self.columns]

    @cached_property
    def _recipe(self) -> Recipe:
        digest = hashlib.sha256()
        for part in self._parts:
            digest.update(part.tobytes())
        return {"kind": self.kind, "format": FORMAT, "content": digest.hexdigest()}


def copied_boxes(results: Results, key: str, label: str) -> Detections:
    header, boxes, scores, ids, *columns = results.whole(key)
    about = json.loads(header.tobytes())
    outlines = about["outlines"] and shapely.from_wkb(about["outlines"])
    attributes = dict(zip(about["attributes"], columns, strict=True))
    return Detections(boxes, np.full(len(ids), label), scores, ids, attributes, outlines)


def copied_zones(results: Results, key: str) -> list[Zone]:
    (header,) = results.whole(key)
    return [
        Zone(name, shapely.from_wkb(shape), Plot(**plot[0]) if plot else None)
        for name, shape, *plot in json.loads(header.tobytes())
    ]


class StoredBoxes:
    def __init__(self, results: Results) -> None:
        self.results = results
        self._read = lru_cache(_LAYERS_IN_MEMORY)(partial(_read, results))
        self.canopy = lru_cache(_LAYERS_IN_MEMORY)(partial(_canopy, results))
        """By the key of the boxes."""

    def boxes(self, label: str, provenance: LayerProvenance) -> Detections:
        """Before any marks are laid over them."""
        if provenance["source"] == "marks":
            return Detections.of([], label)
        first_id = provenance["first_id"] if provenance["source"] == "detector" else None
        return self._read(label, tuple(provenance["results"]), first_id, adapted_key_of(provenance))


def detected_parts(rows: Floats, rays: Rays | None, canopy: Canopy | None) -> dict[int, Column]:
    """``rows`` has four corners and a score. Only a detector with a mask has further parts."""
    further = [] if rays is None or canopy is None else [rays, canopy.frames, canopy.bits]
    return dict(enumerate([rows, *further]))


def _read(
    results: Results, label: str, keys: tuple[str, ...], first_id: int | None, adapted: str | None
) -> Detections:
    if first_id is None:
        return copied_boxes(results, keys[0], label)
    rows, *further = results.whole(keys[0])
    boxes, scores, codes = rows[:, :4], rows[:, 4], results.whole(keys[1]) if keys[1:] else []
    if adapted:
        scores, *codes = results.whole(adapted)
    health = np.take(HEALTH_CODES, codes[0]) if codes else ""
    outlines = outlines_of(boxes, further[0]) if further else None
    return Detections.of(boxes, label, scores, health, first_id + np.arange(len(rows)), outlines)


def _canopy(results: Results, key: str) -> Canopy | None:
    parts = results.whole(key)[2:]
    return Canopy(*parts) if parts else None

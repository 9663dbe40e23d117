"""Copies of the boxes and zones that a user gave, so that an answer outlives its files.

They lie among the results, keyed by their content, and stay while a conversation rests on them.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from skytally.domain.detections import Column, Detections
from skytally.domain.scene import Zone
from skytally.store.results import Recipe, Results, key_of

FORMAT = 1


@dataclass(frozen=True, eq=False)
class InputCopy:
    """Part 0 is JSON, and any others are columns."""

    kind: str
    header: Any
    columns: Sequence[Column] = ()

    @classmethod
    def of_boxes(cls, found: Detections) -> InputCopy:
        """Of one class, which the answer's provenance names."""
        outlines = (
            None if found.outlines is None else shapely.to_wkb(found.outlines, hex=True).tolist()
        )
        header = {"attributes": list(found.attributes), "outlines": outlines}
        columns = [found.boxes, found.scores, found.ids, *found.attributes.values()]
        return cls("imported", header, columns)

    @classmethod
    def of_zones(cls, zones: Sequence[Zone]) -> InputCopy:
        return cls("zones", [(zone.name, zone.shape.wkb_hex) for zone in zones])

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
    return [Zone(name, shapely.from_wkb(shape)) for name, shape in json.loads(header.tobytes())]

"""Boxes as column arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from skytally.domain.arrays import Floats, Indices, Mask

TREE, BIRD, LIVESTOCK = "Tree", "Bird", "Livestock"
STANDARD_LABELS = (TREE, BIRD, LIVESTOCK)
ALIVE, DEAD = "alive", "dead"


@dataclass(frozen=True, eq=False)
class Detections:
    """One row for each box. Index it with a mask, slice or row numbers to get a subset."""

    boxes: Floats
    """N x 4: ``xmin, ymin, xmax, ymax`` in pixels from the top left."""
    labels: NDArray[np.str_]
    scores: Floats
    """0 to 1, or NaN for an imported box that has none."""
    health: NDArray[np.str_]
    """``alive``, ``dead``, or empty where it was not assessed."""
    ids: Indices
    """Unique within a survey; findings cite these."""

    def __post_init__(self) -> None:
        for field in fields(self):
            column = getattr(self, field.name)
            if len(column) != len(self.boxes):
                raise ValueError(f"{field.name} has {len(column)} rows, not {len(self.boxes)}")
            column.flags.writeable = False

    @classmethod
    def of(
        cls,
        boxes: ArrayLike,
        labels: ArrayLike = TREE,
        scores: ArrayLike = np.nan,
        health: ArrayLike = "",
        ids: ArrayLike | None = None,
    ) -> Detections:
        """Build from anything array-like; a single label, score or health applies to every row."""
        corners = np.array(boxes, dtype=np.float64).reshape(-1, 4)

        def column(values: ArrayLike, kind: type) -> NDArray[Any]:
            return np.broadcast_to(np.asarray(values, dtype=kind), len(corners)).copy()

        return cls(
            corners,
            column(labels, np.str_),
            column(scores, np.float64),
            column(health, np.str_),
            column(np.arange(len(corners)) if ids is None else ids, np.int64),
        )

    @classmethod
    def joined(cls, parts: Sequence[Detections]) -> Detections:
        if len(parts) <= 1:
            return parts[0] if parts else cls.of([])
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: Mask | Indices | slice) -> Detections:
        return Detections(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __repr__(self) -> str:
        names, counts = np.unique(self.labels, return_counts=True)
        tally = ", ".join(f"{count} {name}" for name, count in zip(names, counts, strict=True))
        return f"<Detections: {tally or 'none'}>"

    @property
    def centres(self) -> Floats:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

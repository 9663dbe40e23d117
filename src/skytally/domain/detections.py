"""Boxes as column arrays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import TREE
from skytally.domain.records import Records
from skytally.domain.scene import Scene
from skytally.errors import SkytallyError

FIRST_MARKED_ID = 2_000_000_000
"""Ids from here on are of boxes that a person drew, changed or confirmed."""
_COLUMNS = ("boxes", "labels", "scores", "health", "ids")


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
    _scene: Scene | None = None
    """Set on what the public API returns, so that its tables have map columns."""

    def __post_init__(self) -> None:
        for name in _COLUMNS:
            column = getattr(self, name)
            if len(column) != len(self.boxes):
                raise ValueError(f"{name} has {len(column)} rows, not {len(self.boxes)}")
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
        boxes, labels, scores, health, ids = (
            np.concatenate([getattr(part, name) for part in parts]) for name in _COLUMNS
        )
        return cls(boxes, labels, scores, health, ids)

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: Mask | Indices | slice | int) -> Detections:
        if isinstance(rows, int | np.integer):
            rows = np.array([rows])
        return replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})

    def __repr__(self) -> str:
        names, counts = np.unique(self.labels, return_counts=True)
        tally = ", ".join(f"{count} {name}" for name, count in zip(names, counts, strict=True))
        return f"<Detections: {tally or 'none'}>"

    @property
    def centres(self) -> Floats:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def _marked(self) -> Mask:
        return self.ids >= FIRST_MARKED_ID

    def to_pandas(self) -> Any:
        """A ``pandas.DataFrame`` with DeepForest's columns, then health, map position and size."""
        columns = self._records().columns()
        del columns["source"]
        return _optional("pandas").DataFrame(columns)

    def to_geopandas(self) -> Any:
        """The same with each box's polygon, in the image's CRS or else in pixels."""
        records = self._records()
        return _optional("geopandas").GeoDataFrame(
            self.to_pandas().drop(columns="crs"), geometry=records.outlines(), crs=records.scene.crs
        )

    def _records(self) -> Records:
        if self._scene is None:
            raise SkytallyError("These boxes belong to no image. Get them from Survey.detect.")
        return Records(self._scene, self)


def _optional(package: str) -> Any:
    try:
        return import_module(package)
    except ImportError:
        raise SkytallyError(f"This needs {package}: pip install {package}") from None

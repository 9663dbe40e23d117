"""Boxes as column arrays, and the table of them that every export shares."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import TREE, UNSURE, ObjectClass, object_class
from skytally.domain.outlines import RAY_COUNT, outlines_of
from skytally.domain.scene import Scene
from skytally.errors import SkytallyError

Column = NDArray[Any]

IDS_PER_CLASS = 100_000_000
FIRST_MARKED_ID = 20 * IDS_PER_CLASS
"""That block of ids is for the boxes that a person drew, changed or confirmed."""
FIRST_DERIVED_ID = 19 * IDS_PER_CLASS
"""That one is for what a measure finds between the boxes, such as gaps and empty places."""
HEIGHT = "height_m"
"""The column of a tree's height above the ground."""
FIXED_BLOCKS = {"Tree": 0, "Bird": 1, "Livestock": 2}
"""Stored answers cite these. Any other class, built in or not, has the block of its name."""
_NAMED_BLOCKS = range(21, 1000)  # a spreadsheet rounds an id of more than 11 digits


def first_ids(labels: Iterable[str]) -> dict[str, int]:
    """Where each class's detected boxes are numbered from. Of two alike, the later moves up."""
    blocks = dict(FIXED_BLOCKS)
    for label in sorted(set(labels) - set(blocks)):
        block = _NAMED_BLOCKS[zlib.crc32(label.encode(errors="replace")) % len(_NAMED_BLOCKS)]
        while block in blocks.values():
            block += 1
        blocks[label] = block
    return {label: block * IDS_PER_CLASS for label, block in blocks.items()}


@dataclass(frozen=True, eq=False)
class Detections:
    """One row for each box. Index it with a mask, slice or row numbers to get a subset."""

    boxes: Floats
    """N x 4: ``xmin, ymin, xmax, ymax`` in pixels from the top left. A point's corners coincide."""
    labels: NDArray[np.str_]
    scores: Floats
    """0 to 1, or NaN for an imported box that has none."""
    ids: Indices
    """Unique within a survey; findings cite these."""
    attributes: Mapping[str, Column] = field(default_factory=dict)
    """Further columns by name: numbers with NaN, or words with "", where they are unknown."""
    outlines: Column | None = None
    """A polygon in pixels for each box, or None for one that has only its corners."""
    _scene: Scene | None = None
    """Set on what the public API returns, so that its tables have map columns."""

    def __post_init__(self) -> None:
        outlines = [] if self.outlines is None else [self.outlines]
        for column in (*self._fixed(), *self.attributes.values(), *outlines):
            if len(column) != len(self.boxes):
                raise ValueError(f"A column has {len(column)} rows, not {len(self.boxes)}")
            column.flags.writeable = False

    @classmethod
    def of(
        cls,
        boxes: ArrayLike,
        labels: ArrayLike = TREE,
        scores: ArrayLike = np.nan,
        health: ArrayLike = "",
        ids: ArrayLike | None = None,
        outlines: ArrayLike | None = None,
        **attributes: ArrayLike,
    ) -> Detections:
        """Build from anything array-like; a single value applies to every row.

        ``Detections.of([[0, 0, 40, 40]], "Tree", health="dead", height_m=[21.5])``
        """
        corners = np.array(boxes, dtype=np.float64).reshape(-1, 4)

        def column(values: ArrayLike, kind: type | None = None) -> Column:
            return np.broadcast_to(np.asarray(values, dtype=kind), len(corners)).copy()

        return cls(
            corners,
            column(labels, np.str_),
            column(scores, np.float64),
            column(np.arange(len(corners)) if ids is None else ids, np.int64),
            {"health": column(health, np.str_)} | {n: column(v) for n, v in attributes.items()},
            None if outlines is None else column(outlines, object),
        )

    @classmethod
    def joined(cls, parts: Sequence[Detections]) -> Detections:
        """An attribute that only some of the parts have is unknown in the others."""
        if len(parts) <= 1:
            return parts[0] if parts else cls.of([])
        boxes, labels, scores, ids = map(np.concatenate, zip(*map(cls._fixed, parts), strict=True))
        examples = {name: column for part in parts for name, column in part.attributes.items()}
        attributes = {
            name: np.concatenate([part.column(name, unknown(example)) for part in parts])
            for name, example in examples.items()
        }
        outlines = None
        if any(part.outlines is not None for part in parts):
            own = (np.full(len(p), None) if p.outlines is None else p.outlines for p in parts)
            outlines = np.concatenate(list(own))
        return cls(boxes, labels, scores, ids, attributes, outlines)

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: Mask | Indices | slice | int) -> Detections:
        if isinstance(rows, int | np.integer):
            rows = np.array([rows])
        elif isinstance(rows, np.ndarray) and rows.dtype == bool and len(rows) == len(self):
            rows = np.flatnonzero(rows)  # once, and not for each column
        boxes, labels, scores, ids = (column[rows] for column in self._fixed())
        attributes = {name: column[rows] for name, column in self.attributes.items()}
        outlines = None if self.outlines is None else self.outlines[rows]
        return Detections(boxes, labels, scores, ids, attributes, outlines, self._scene)

    def __repr__(self) -> str:
        names, counts = np.unique(self.labels, return_counts=True)
        tally = ", ".join(f"{count} {name}" for name, count in zip(names, counts, strict=True))
        return f"<Detections: {tally or 'none'}>"

    @property
    def centres(self) -> Floats:
        return (self.boxes[:, :2] + self.boxes[:, 2:]) / 2

    @property
    def is_point(self) -> Mask:
        """Which rows have a place but no size."""
        return are_points(self.boxes)

    @property
    def health(self) -> NDArray[np.str_]:
        """``alive``, ``dead``, ``unsure``, or empty where it was not assessed."""
        return self.column("health", "")

    @property
    def assessed(self) -> bool:
        """Whether any box's health was looked at."""
        return bool((self.health != "").any())

    @property
    def outlined(self) -> Mask:
        absent = self.outlines is None
        return np.zeros(len(self), bool) if absent else ~shapely.is_missing(self.outlines)

    @property
    def marked(self) -> Mask:
        return np.asarray(self.ids // IDS_PER_CLASS == FIRST_MARKED_ID // IDS_PER_CLASS)

    @property
    def derived(self) -> Mask:
        return np.asarray(self.ids // IDS_PER_CLASS == FIRST_DERIVED_ID // IDS_PER_CLASS)

    def column(self, name: str, absent: float | str = np.nan) -> Column:
        """The score or an attribute."""
        if name == "score":
            return self.scores
        return self.attributes[name] if name in self.attributes else np.full(len(self), absent)

    def knows(self, name: str) -> Mask:
        column = self.column(name)
        if name == "health" and name in self.attributes:
            return np.asarray((column != "") & (column != UNSURE))
        return np.asarray(column != "" if unknown(column) == "" else ~np.isnan(column))

    def to_pandas(self) -> Any:
        """A ``pandas.DataFrame`` with DeepForest's columns, then health, map position and size."""
        return _optional("pandas").DataFrame(self.table(self._own_scene()))

    def to_geopandas(self) -> Any:
        """The same with each box's polygon or point, in the image's CRS or else in pixels."""
        scene = self._own_scene()
        return _optional("geopandas").GeoDataFrame(
            self.to_pandas().drop(columns="crs"), geometry=self.shapes(scene), crs=scene.crs
        )

    def table(self, scene: Scene) -> dict[str, Column]:
        """NaN where there is no score, georeference, scale or size.

        Further attributes come last, and then ``x`` and ``y`` if any row is a point. Those of
        a flight are in the pixels of the photo that ``image_path`` names.
        """
        own = self.of_scene(scene)
        if scene.photos:
            own = replace(own, boxes=scene.photos.in_own_pixels(own.boxes, own.attributes["photo"]))
        centres = np.full((len(self), 2), np.nan)
        if scene.transform is not None:
            # To a hundredth of a pixel, whether the map's unit is a metre or a degree.
            step = max(abs(scene.transform[index]) for index in (0, 1, 3, 4))
            centres = scene.to_map(self.centres).round(2 - int(np.floor(np.log10(step))))
        steps = np.hypot(*np.reshape(scene.ground, (2, 2))) if scene.ground else np.nan
        sides = (self.boxes[:, 2:] - self.boxes[:, :2]) * steps
        sides[self.is_point] = np.nan
        columns = {
            "image_path": own.attributes["photo"]
            if scene.photos
            else np.full(len(self), scene.name),
            **dict(zip(("xmin", "ymin", "xmax", "ymax"), own.boxes.T, strict=True)),
            "label": self.labels,
            "score": self.scores,
            "health": self.health,
            "map_x": centres[:, 0],
            "map_y": centres[:, 1],
            "crs": np.full(len(self), scene.crs or "", dtype=object),
            "diameter_m": sides.mean(axis=1).round(3),
            "id": self.ids,
            **own.attributes,
            **(own._point_columns() if self.is_point.any() else {}),
        }
        return {n: c.astype(object) if c.dtype.kind == "U" else c for n, c in columns.items()}

    def _point_columns(self) -> dict[str, Column]:
        """NaN for a box."""
        x, y = np.where(self.is_point[:, None], self.boxes[:, :2], np.nan).T
        return {"x": x, "y": y}

    def shapes(self, scene: Scene) -> Column:
        """Points, outlines, or boxes with all four corners mapped. In pixels without a CRS."""
        shapes = self._outlined_or(shapes_of(self.boxes))
        return shapely.transform(shapes, scene.to_map) if scene.crs else shapes

    def crowns(self) -> Column:
        """In pixels: the outline, or else the ellipse in the box."""
        return self._outlined_or(outlines_of(self.boxes, np.ones((len(self), RAY_COUNT), np.uint8)))

    def crown_areas(self) -> Floats:
        """Of those, in square pixels. NaN for a point."""
        areas = np.prod(self.boxes[:, 2:] - self.boxes[:, :2], axis=1) * (np.pi / 4)
        if self.outlines is not None:
            areas = np.where(self.outlined, shapely.area(self.outlines), areas)
        return np.where(self.is_point, np.nan, areas)

    def _outlined_or(self, shapes: Column) -> Column:
        return shapes if self.outlines is None else np.where(self.outlined, self.outlines, shapes)

    def of_scene(self, scene: Scene) -> Detections:
        """In a flight, each box then has a ``photo``."""
        attributes = dict(self.attributes)
        if scene.photos:
            attributes["photo"] = scene.photos.names_of(self.centres, self.column("photo", ""))
        return replace(self, attributes=attributes, _scene=scene)

    def _fixed(self) -> tuple[Column, ...]:
        return self.boxes, self.labels, self.scores, self.ids

    def _own_scene(self) -> Scene:
        if self._scene is None:
            raise SkytallyError("These boxes belong to no image. Get them from Survey.detect.")
        return self._scene


def are_points(boxes: Floats) -> Mask:
    return np.asarray((boxes[:, :2] == boxes[:, 2:]).all(axis=1))


def are_of_a_class(labels: NDArray[np.str_], wanted: Callable[[ObjectClass], bool]) -> Mask:
    return np.isin(labels, [one for one in set(labels.tolist()) if wanted(object_class(one))])


def shapes_of(boxes: Floats) -> Column:
    """A point is a Point, since GEOS finds nothing near a polygon with no area."""
    shapes: Column = shapely.box(*boxes.T)
    points = are_points(boxes)
    shapes[points] = shapely.points(boxes[points, :2])
    return shapes


def unknown(column: Column) -> float | str:
    """What stands in such a column for a value that is not known."""
    return "" if column.dtype.kind == "U" else np.nan


def _optional(package: str) -> Any:
    try:
        return import_module(package)
    except ImportError:
        raise SkytallyError(f"This needs {package}: pip install {package}") from None

"""What a file of boxes says, before it is laid on an image."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any, Literal

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Column
from skytally.formats.annotations.attributes import Attributes, read_attributes
from skytally.formats.tables import Table, column_key
from skytally.formats.vectors import cell_text

_MOST_ATTRIBUTES = 100


class Kind(IntEnum):
    BOX = 0
    POINT = 1
    """Any other row without area is a broken box."""
    CROWD = 2
    """An area of many objects that were not boxed one by one."""
    LINE = 3


@dataclass(frozen=True)
class ListedImage:
    names: tuple[str, ...] = ()
    """Its paths in the file, if the file says which image it is for."""
    size: tuple[float, float] | None = None
    """The width and height of the picture that was drawn on."""
    problem: str = ""
    """Why its rows cannot be used. That does not keep the file from serving other images."""


@dataclass(frozen=True)
class Rows:
    boxes: Floats
    kinds: Indices
    numbers: Indices
    """What to call each row in a message: its line, or its place in the file."""
    attributes: Attributes
    image_of: Indices
    """Places in ``images``."""
    images: Sequence[ListedImage] = (ListedImage(),)
    """With those that are labelled as empty."""
    shapes: Column | None = None
    """A polygon for each row that has one."""
    units: Literal["pixels", "fractions", "map"] = "pixels"
    """Rows that were on the map are now in the pixels of the image that they were read for."""
    declared: Sequence[str] = ()
    """The classes that the file lists apart from its rows."""
    parents: Mapping[str, str] = field(default_factory=dict)
    """The wider class that it puts each label in."""
    blank_is_empty: bool = False
    """An image whose one row has no coordinates is labelled as empty."""
    suggested_class: str = ""
    """For rows that have none, as from the name of their layer."""
    warnings: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.boxes)

    def __getitem__(self, rows: Column) -> Rows:
        return replace(
            self,
            boxes=self.boxes[rows],
            kinds=self.kinds[rows],
            numbers=self.numbers[rows],
            attributes=self.attributes[rows],
            image_of=self.image_of[rows],
            shapes=None if self.shapes is None else self.shapes[rows],
        )

    @property
    def corners(self) -> Floats:
        """The x and y of all those that are known."""
        points = self.boxes.reshape(-1, 2)
        return points[np.isfinite(points).all(axis=1)]

    def moved(self, move: Callable[[Floats], Floats]) -> Rows:
        """By a scaling, flip or quarter turn."""
        corners = move(self.boxes.reshape(-1, 2)).reshape(-1, 2, 2)
        flips = (np.diff(move(np.array([[0.0, 0], [1, 1]])), axis=0) < 0).any()
        return replace(
            self,
            boxes=(np.sort(corners, axis=1) if flips else corners).reshape(-1, 4).round(3),
            shapes=None if self.shapes is None else shapely.transform(self.shapes, move),
        )

    def noted(self, *warnings: str) -> Rows:
        return replace(self, warnings=(*self.warnings, *warnings))


class RowList:
    """Gathers the rows of a file that describes each object on its own."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.images: list[ListedImage] = []
        self._rows: list[tuple[Sequence[float], shapely.Geometry | None, Kind, int, int]] = []
        self._records: list[Mapping[str, Any]] = []

    def add_image(self, *names: Any, size: Sequence[Any] = (None, None), problem: str = "") -> int:
        """Rows are on the latest image unless they say otherwise. A size of 0 is not known."""
        width, height = (float(side or 0) for side in size)
        known = (width, height) if 0 < width < np.inf and 0 < height < np.inf else None
        paths = tuple(str(name) for name in names if name is not None and str(name).strip())
        self.images.append(ListedImage(paths, known, problem))
        return len(self.images) - 1

    def add(
        self,
        figure: shapely.Geometry | Sequence[Any] | None,
        attributes: Mapping[str, Any],
        kind: Kind = Kind.BOX,
        *,
        outline: shapely.Geometry | None = None,
        image: int | None = None,
        number: int | None = None,
    ) -> None:
        """``figure`` is a shape or four corners. An ``outline`` goes with corners."""
        if isinstance(figure, shapely.Geometry):
            by_dimensions = (Kind.POINT, Kind.LINE, kind)
            kind, outline = by_dimensions[shapely.get_dimensions(figure)], figure
            figure = figure.bounds
        left, top, right, bottom = (np.nan,) * 4 if figure is None else map(float, figure)
        place = len(self.images) - 1 if image is None else image
        number = len(self._rows) + 1 if number is None else number
        self._rows.append(((left, top, right, bottom), outline, kind, place, number))
        self._records.append(attributes)

    def finished(self, **details: Any) -> Rows:
        boxes, shapes, kinds, images, numbers = list(zip(*self._rows, strict=True)) or [()] * 5
        titles = Counter(title for record in self._records for title in record)
        columns: dict[str, list[str]] = {}
        for title, _ in titles.most_common(_MOST_ATTRIBUTES):
            cells = [cell_text(record.get(title)) for record in self._records]
            earlier = columns.get(key := column_key(title), cells)
            columns[key] = [one or other for one, other in zip(earlier, cells, strict=True)]
        attributes, warnings = read_attributes(Table(self.name, ",", columns, numbers))
        return Rows(
            np.array(boxes, dtype=float).reshape(-1, 4),
            np.array(kinds, dtype=np.int64),
            np.array(numbers, dtype=np.int64),
            attributes,
            np.array(images, dtype=np.int64),
            self.images,
            np.array(shapes, dtype=object) if any(one is not None for one in shapes) else None,
            **details,
        ).noted(*warnings)


def plain_values(record: Mapping[str, Any] | None) -> dict[str, Any]:
    """Without the lists and objects that hold a figure."""
    return {key: v for key, v in (record or {}).items() if not isinstance(v, list | dict)}

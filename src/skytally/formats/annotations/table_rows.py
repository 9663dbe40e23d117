"""What a table says beside its coordinates: each row's image, kind and attributes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Column
from skytally.errors import InputError
from skytally.formats.annotations.attributes import is_own_export, read_attributes
from skytally.formats.annotations.cells import flagged
from skytally.formats.annotations.image_names import loose_path
from skytally.formats.annotations.multipart import separate_objects
from skytally.formats.annotations.rows import Kind, ListedImage, Rows
from skytally.formats.tables import Table, from_cell

_IMAGE = ("imagepath", "image", "filename", "imagename", "imagefile", "imgpath", "file", "photo")
_IMAGE_ID = re.compile(r"(image|img|photo|frame|file)(id|no|number|index|idx|name)?")
_TALLY = re.compile(r"(individual|animal|bird|head)?count|(group|herd|flock)size|individuals")
_SIZE = (("imagewidth", "imageheight"), ("imgwidth", "imgheight"), ("imgw", "imgh"))
_IMAGE_FILE = re.compile(r"(.+\.(?:jpe?g|png|tiff?|webp|jp2))(?::.*)?", re.IGNORECASE)


def rows_of_shapes(table: Table, shapes: Column, on_map: bool) -> Rows:
    """For a table with a shape in pixels on each row."""
    # In Skytally's own exports, the parts of a shape are those of one crown.
    parts, owners = separate_objects(shapes, whole=is_own_export(table))
    dimensions = shapely.get_dimensions(shapes)
    kinds = np.where(dimensions == 0, Kind.POINT, Kind.BOX)
    kinds[shapely.is_missing(shapes) & (dimensions <= 0).all()] = Kind.POINT
    rows = rows_of(table, shapely.bounds(shapes), kinds, on_map)[owners]
    own = shapely.get_dimensions(parts)
    kinds = np.select([own == 0, own == 1], [Kind.POINT, Kind.LINE], rows.kinds)
    rows = replace(rows, boxes=shapely.bounds(parts), kinds=kinds, shapes=parts)
    if split := int((np.bincount(owners[own == 2]) > 1).sum()):
        features = "1 feature has" if split == 1 else f"{split:,} features have"
        return rows.noted(
            f"In {table.name}, {features} several parts, and each part counts as one."
        )
    return rows


def rows_of(
    table: Table, boxes: Floats, kinds: Indices, on_map: bool, numbers: Sequence[str] = ()
) -> Rows:
    of_points = bool(len(kinds) and (kinds == Kind.POINT).all())
    if of_points:
        _refuse_tallies(table)
    table, images, image_of = _with_images(table, boxes, of_points, on_map)
    attributes, warnings = read_attributes(table, numbers, of_points=of_points)
    kinds = np.where(flagged(table, "iscrowd", "isgroupof"), Kind.CROWD, kinds)
    lines = np.array(table.lines, dtype=np.int64)
    rows = Rows(boxes, kinds, lines, attributes, image_of, images, warnings=warnings)
    named = any(image.names for image in images)
    return replace(rows, units="map" if on_map else "pixels", blank_is_empty=named)


def _refuse_tallies(table: Table) -> None:
    if "counter" in table.columns:  # ImageJ's Count is the total of a counter
        return
    for key in filter(_TALLY.fullmatch, table.columns):
        for line, cell in zip(table.lines, table.columns[key], strict=True):
            if re.fullmatch(r"(?!0*1\b)\d+([.,]0+)?", cell.strip()):
                raise InputError(
                    f"{table.name}, row {line}: its {key} is {cell.strip()[:20]}, and a point is "
                    "counted as one object. Give a point for each, or remove that column to "
                    "count the points."
                )


def _image_column(table: Table) -> str | None:
    """Under an unusual title, it must divide the rows, and not merely give each its own crop."""
    if usual := next((key for key in _IMAGE if key in table.columns), None):
        return usual
    for key, cells in table.columns.items():
        is_id = bool(_IMAGE_ID.fullmatch(key))
        count = len(set(cells)) if is_id or _IMAGE_FILE.fullmatch(cells[0].strip()) else 0
        if count > 1 and (is_id or count < len(cells)):
            return key
    return None


def _with_images(
    table: Table, boxes: Floats, of_points: bool, on_map: bool
) -> tuple[Table, list[ListedImage], Indices]:
    """The table with plain titles, its images, and each row's place among them."""
    table = _as_from_imagej(table) if of_points else table
    if on_map or not table.lines:  # map coordinates already say which image a row is on
        return table, [ListedImage()], np.zeros(len(boxes), dtype=np.int64)
    cells = table.columns[key] if (key := _image_column(table)) else [""] * len(boxes)
    places: dict[object, int] = {}
    place_of = {
        c: places.setdefault(loose_path(from_cell(c)), len(places)) for c in dict.fromkeys(cells)
    }
    image_of = np.array([place_of[cell] for cell in cells], dtype=np.int64)
    firsts = np.unique(image_of, return_index=True)[1]
    sizes = _sizes(table, boxes, firsts[image_of])
    images = [
        ListedImage(
            tuple(filter(None, [from_cell(cells[row])])),
            (sizes[row, 0], sizes[row, 1]) if sizes is not None and sizes[row].min() > 0 else None,
        )
        for row in firsts
    ]
    return table, images, image_of


def _sizes(table: Table, boxes: Floats, first_of_image: Indices) -> Floats | None:
    """A plain width and height are the image's where they are the same for all of its boxes."""
    columns = set(table.columns)
    if keys := next((keys for keys in _SIZE if set(keys) <= columns), None):
        return np.nan_to_num(table.numbers(keys), posinf=0)
    if not {"width", "height", "xmax"} <= columns:
        return None
    sizes = np.nan_to_num(table.numbers(["width", "height", "xmax"])[:, :2], posinf=0)
    is_the_boxes = np.allclose(sizes, boxes[:, 2:] - boxes[:, :2], atol=1.01)
    holds_them = not (boxes[:, :2] > sizes).any()
    return (
        sizes
        if (sizes == sizes[first_of_image]).all() and holds_them and not is_the_boxes
        else None
    )


def _as_from_imagej(table: Table) -> Table:
    """ImageJ's Label is the image's title, and its classes are the numbers of counters."""
    columns = dict(table.columns)
    titles = [_IMAGE_FILE.fullmatch(cell.strip()) for cell in columns.get("label", ())]
    if titles and all(titles):
        del columns["label"]
        columns.setdefault("image", [title[1] for title in titles if title])
    kinds = [cell.strip() for cell in columns.get("counter") or columns.get("type", ())]
    if len(set(kinds)) > 1 and all(kind.isdecimal() for kind in kinds if kind):
        columns["type"] = [kind and f"type {kind}" for kind in kinds]
    elif kinds:
        columns["type"] = kinds
    return replace(table, columns=columns)

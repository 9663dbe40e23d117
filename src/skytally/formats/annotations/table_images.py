"""The images that a table's rows name, and the sizes that it gives them."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.formats.annotations.image_names import loose_path
from skytally.formats.annotations.rows import ListedImage
from skytally.formats.tables import Table, from_cell

_IMAGE = ("imagepath", "image", "filename", "imagename", "imagefile", "imgpath", "file", "photo")
_SIZE = (("imagewidth", "imageheight"), ("imgwidth", "imgheight"), ("imgw", "imgh"))
_IMAGEJ_TITLE = re.compile(r"(.+\.(?:jpe?g|png|tiff?|webp|jp2))(?::.*)?", re.IGNORECASE)


def with_images(
    table: Table, boxes: Floats, of_points: bool, on_map: bool
) -> tuple[Table, list[ListedImage], Indices]:
    """The table with plain titles, its images, and each row's place among them."""
    table = _as_from_imagej(table) if of_points else table
    key = next((key for key in _IMAGE if key in table.columns), None)
    if on_map or not table.lines:  # map coordinates already say which image a row is on
        return table, [ListedImage()], np.zeros(len(boxes), dtype=np.int64)
    cells = table.columns[key] if key else [""] * len(boxes)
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
    titles = [_IMAGEJ_TITLE.fullmatch(cell.strip()) for cell in columns.get("label", ())]
    if titles and all(titles):
        del columns["label"]
        columns.setdefault("image", [title[1] for title in titles if title])
    kinds = [cell.strip() for cell in columns.get("counter") or columns.get("type", ())]
    if len(set(kinds)) > 1 and all(kind.isdecimal() for kind in kinds if kind):
        columns["type"] = [kind and f"type {kind}" for kind in kinds]
    elif kinds:
        columns["type"] = kinds
    return replace(table, columns=columns)

"""LabelMe's JSON, with what AnyLabeling adds to it."""

from __future__ import annotations

import base64
import io
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
import shapely
from PIL import Image

from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import RowList, Rows, plain_values

_PIECES = ("polygon", "mask")
"""Those of one class that share a group are one object."""


def recognises(content: Any) -> bool:
    return isinstance(content, dict) and "shapes" in content


def read(name: str, content: Mapping[str, Any]) -> Rows:
    rows = RowList(name)
    size = (content.get("imageWidth"), content.get("imageHeight"))
    rows.add_image(content.get("imagePath"), size=size)
    objects: dict[object, list[Any]] = defaultdict(list)
    for place, one in enumerate(_without_key_points(content["shapes"])):
        grouped = _kind(one) in _PIECES and one.get("group_id") is not None
        objects[(one["group_id"], one["label"]) if grouped else place].append(one)
    for first, *others in objects.values():
        nested = (first.get(key) for key in ("flags", "attributes"))
        attributes = {key: value for part in nested for key, value in plain_values(part).items()}
        attributes |= {key: first.get(key) for key in ("label", "score", "description")}
        figures = [figure for one in (first, *others) for figure in _figures(one)]
        for figure in [shapes.together(figures)] if others else figures:
            rows.add(figure, attributes)
    return rows.finished()


def _without_key_points(drawn: list[Any]) -> list[Any]:
    """A point in the group of a box of another class is a part of it, such as its head."""
    boxed = {one.get("group_id"): one["label"] for one in drawn if _kind(one) != "point"}
    boxed.pop(None, None)
    return [
        one
        for one in drawn
        if _kind(one) != "point" or boxed.get(one.get("group_id"), one["label"]) == one["label"]
    ]


def _kind(shape: Mapping[str, Any]) -> Any:
    return shape.get("shape_type") or "polygon"


def _figures(shape: Mapping[str, Any]) -> list[Any]:
    points = np.array(shape["points"], dtype=float).reshape(-1, 2)
    match _kind(shape):
        case "rectangle":  # its corners are in the order in which they were dragged
            return [[*points.min(axis=0), *points.max(axis=0)]]
        case "circle":
            radius = np.hypot(*(points[1] - points[0]))
            return [[*(points[0] - radius), *(points[0] + radius)]]
        case "polygon" | "rotation" | "oriented_rectangle" | "quadrilateral":
            return [shapes.polygon(points)]
        case "point" | "points":
            return list(shapely.points(points))
        case "line" | "linestrip":
            return [shapely.LineString(points)]
        case "mask":
            return [shapes.traced(_mask(shape["mask"]), *points.min(axis=0))]
        case other:
            raise ValueError(f"a shape is a {other}, which is not a box, outline or point")


def _mask(text: str) -> Any:
    try:
        with Image.open(io.BytesIO(base64.b64decode(text)), formats=["PNG"]) as picture:
            return np.asarray(picture.convert("L"))
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise ValueError("a mask is not a PNG picture") from error

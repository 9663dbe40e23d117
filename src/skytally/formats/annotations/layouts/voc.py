"""Pascal VOC, with what CVAT, Roboflow, roLabelImg and the LabelMe web tool add to it."""

from __future__ import annotations

import math
from typing import Any
from xml.etree.ElementTree import Element

import shapely

from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import RowList, Rows


def read(name: str, root: Element) -> Rows:
    rows, file = RowList(name), (root.findtext("filename") or "").strip()
    size = _numbers(root, "size/width", "size/height") or _numbers(
        root, "imagesize/ncols", "imagesize/nrows"
    )
    in_folder = file and "/".join(filter(None, [root.findtext("folder"), file]))
    rows.add_image(in_folder, root.findtext("path"), size=size or (None, None))
    for item in root.findall("object"):
        attributes: dict[str, Any] = {child.tag: child.text for child in item if not len(child)}
        for one in item.findall("attributes/attribute"):
            attributes[one.findtext("name") or ""] = one.findtext("value")
        attributes["label"] = item.findtext("name")
        if attributes.get("deleted") != "1":
            outline = _outline(item.find("polygon"))
            rows.add(_figure(item, attributes) or outline, attributes, outline=outline)
    return rows.finished()


def _numbers(parent: Element, *paths: str) -> list[float] | None:
    texts = [(parent.findtext(path) or "").strip() for path in paths]
    return list(map(float, texts)) if all(texts) else None


def _figure(item: Element, attributes: dict[str, Any]) -> Any:
    if turned := _numbers(item, *(f"robndbox/{key}" for key in ("cx", "cy", "w", "h", "angle"))):
        x, y, width, height, radians = turned
        corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        return shapes.turned(corners, math.degrees(radians))
    box = _numbers(item, *(f"bndbox/{key}" for key in ("xmin", "ymin", "xmax", "ymax")))
    if (point := _numbers(item, "point/x", "point/y")) and (not box or box[:2] == box[2:]):
        return shapely.Point(point)
    if box and float(attributes.get("rotation") or 0):
        return shapes.turned(box, attributes["rotation"])
    return box


def _outline(polygon: Element | None) -> shapely.Geometry | None:
    """Its corners are ``x1``, ``y1`` and so on, or each a ``pt`` with an ``x`` and a ``y``."""
    nodes = () if polygon is None else polygon.iter()
    return shapes.polygon([node.text or "nan" for node in nodes if node.tag[0] in "xy"])

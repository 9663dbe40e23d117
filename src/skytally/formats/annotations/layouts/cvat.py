"""CVAT's own XML, for images."""

from __future__ import annotations

from collections import defaultdict
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from skytally.errors import InputError
from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import RowList, Rows

_PIECES = ("polygon", "mask")
"""Those of one class that are grouped are one object."""
_READ = (*_PIECES, "box", "ellipse", "points", "polyline", "tag")


def read(name: str, root: Element) -> Rows:
    if root.find("track") is not None:
        raise InputError(f'{name} holds the tracks of a video. Export it as "CVAT for images".')
    rows = RowList(name)
    for image in root.findall("image"):
        unread = next((one.tag for one in image if one.tag not in _READ), None)
        problem = f"it has a {unread}, which is not a box, outline or point." if unread else ""
        size = (image.get("width"), image.get("height"))
        rows.add_image(image.attrib["name"], size=size, problem=problem)
        objects: dict[object, list[Element]] = defaultdict(list)
        for place, one in enumerate(one for one in image if one.tag in _READ and one.tag != "tag"):
            group = one.tag in _PIECES and int(one.get("group_id", 0))
            objects[(group, one.get("label")) if group else place].append(one)
        for first, *others in objects.values():
            attributes = {one.get("name", ""): one.text for one in first.findall("attribute")}
            attributes |= {"label": first.attrib["label"]} | _score(first)
            figures = [figure for one in (first, *others) for figure in _figures(one)]
            for figure in [shapes.together(figures)] if others else figures:
                rows.add(figure, attributes)
    if not rows.images:
        raise InputError(f'{name} lists no images. Export it as "CVAT for images".')
    return rows.finished(declared=[one.text or "" for one in root.findall("meta//label/name")])


def _score(shape: Element) -> dict[str, str]:
    return {"score": shape.attrib["score"]} if "score" in shape.attrib else {}


def _figures(shape: Element) -> list[Any]:
    def numbers(*keys: str) -> list[float]:
        return [float(shape.attrib[key]) for key in keys]

    if shape.tag == "mask":
        left, top, width = numbers("left", "top", "width")
        runs = list(map(int, shape.attrib["rle"].split(",")))
        return [shapes.traced_runs(runs, int(width), left, top)]
    if shape.tag in ("box", "ellipse"):
        if shape.tag == "box":
            corners = numbers("xtl", "ytl", "xbr", "ybr")
        else:
            x, y, across, down = numbers("cx", "cy", "rx", "ry")
            corners = [x - across, y - down, x + across, y + down]
        degrees = float(shape.get("rotation", 0))
        return [shapes.turned(corners, degrees) if degrees else corners]
    points = np.array([pair.split(",") for pair in shape.attrib["points"].split(";")], dtype=float)
    if shape.tag == "points":
        return list(shapely.points(points))
    return [shapes.polygon(points) if shape.tag == "polygon" else shapely.LineString(points)]

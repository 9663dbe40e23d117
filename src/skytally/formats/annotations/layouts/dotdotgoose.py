"""DotDotGoose's ``.pnt`` file, whose points are by image and then by class."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from skytally.formats.annotations.rows import Kind, RowList, Rows


def recognises(content: Any) -> bool:
    return isinstance(content, dict) and {"points", "classes"} <= content.keys()


def read(name: str, content: Mapping[str, Any]) -> Rows:
    rows = RowList(name)
    for image, classes in content["points"].items():
        if any(classes.values()):  # it lists every image of the folder, counted or not
            rows.add_image(image)
        for label, points in classes.items():
            for point in points:
                rows.add([point["x"], point["y"]] * 2, {"label": label}, Kind.POINT)
    if not rows.images:
        raise ValueError("it has no points")
    return rows.finished()

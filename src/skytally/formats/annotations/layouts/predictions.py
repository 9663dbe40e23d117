"""One image's predictions, as Ultralytics' ``to_json`` and Roboflow's inference write them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import RowList, Rows, plain_values


def recognises(content: Any) -> bool:
    if isinstance(content, dict):
        return isinstance(content.get("predictions"), list) and "data" not in content
    return bool(content) and all(
        isinstance(one, dict) and isinstance(one.get("box"), dict) for one in content
    )


def read(name: str, content: Any) -> Rows:
    rows = RowList(name)
    if isinstance(content, list):
        rows.add_image()
        for item in content:
            corners, outline = _of_ultralytics(item)
            rows.add(corners, plain_values(item), outline=outline)
        return rows.finished()
    image = content["image"] if isinstance(content.get("image"), dict) else {}
    paths = {str(item["image_path"]) for item in content["predictions"] if "image_path" in item}
    if len(paths) > 1:
        raise ValueError("it joins the predictions of several images")
    rows.add_image(*paths, size=(image.get("width"), image.get("height")))
    for item in content["predictions"]:
        x, y, width, height = (float(item[key]) for key in ("x", "y", "width", "height"))
        outline = shapes.polygon([(one["x"], one["y"]) for one in item.get("points") or ()])
        corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        rows.add(corners, plain_values(item), outline=outline)
    return rows.finished()


def _of_ultralytics(item: Mapping[str, Any]) -> tuple[Any, Any]:
    box, ring = item["box"], item.get("segments") or {"x": (), "y": ()}
    if "x4" in box:
        return shapes.polygon([(box[f"x{n}"], box[f"y{n}"]) for n in range(1, 5)]), None
    outline = shapes.polygon(list(zip(ring["x"], ring["y"], strict=True)))
    return [box[key] for key in ("x1", "y1", "x2", "y2")], outline

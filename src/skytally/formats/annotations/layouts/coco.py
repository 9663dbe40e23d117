"""COCO's annotations, and the list of results that detectors write for it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import shapely

from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import Kind, RowList, Rows, plain_values


def recognises(content: Any) -> bool:
    if isinstance(content, dict):
        return "annotations" in content or {"images", "categories"} <= content.keys()
    return all(
        isinstance(one, dict) and ("bbox" in one or "segmentation" in one) for one in content
    )


def read(name: str, content: Any) -> Rows:
    content = content if isinstance(content, dict) else {"annotations": content}
    items, rows = content.get("annotations") or [], RowList(name)
    places = _listed_images(content, rows) or _cited_images(items, rows)
    categories = {str(one["id"]): one for one in content.get("categories") or ()}
    for item in items:
        attributes = {**plain_values(item), **plain_values(item.get("attributes"))}
        if categories:
            attributes["label"] = _found(categories, item["category_id"], "category")["name"]
        image = _found(places, item["image_id"], "image") if len(places) > 1 else 0
        # CVAT sets iscrowd on every object that was drawn as a mask.
        is_mask = "occluded" in attributes and isinstance(item.get("segmentation"), dict)
        crowd = item.get("iscrowd") in (1, "1") and not is_mask
        figure, outline = _figure(item, attributes.get("rotation"))
        rows.add(
            figure, attributes, Kind.CROWD if crowd else Kind.BOX, outline=outline, image=image
        )
    parents = {str(one["name"]): str(one.get("supercategory")) for one in categories.values()}
    return rows.finished(declared=list(parents), parents=parents)


def _listed_images(content: Mapping[str, Any], rows: RowList) -> dict[str, int]:
    """Roboflow keeps the name that an image had before it was uploaded."""
    return {
        str(one["id"]): rows.add_image(
            one["file_name"],
            one.get("path"),
            (one.get("extra") or {}).get("name"),
            size=(one.get("width"), one.get("height")),
        )
        for one in content.get("images") or ()
    }


def _cited_images(items: list[Any], rows: RowList) -> dict[str, int]:
    """Results have only an id, which some tools make of the file's name."""
    cited = {str(item.get("image_id")): item.get("file_name") for item in items}
    if len(cited) < 2 and not any(cited.values()) and all(map(_is_bare_id, cited)):
        return {"": rows.add_image()}
    return {key: rows.add_image(file or key) for key, file in cited.items()}


def _is_bare_id(key: str) -> bool:
    return key.isdecimal() or key == "None"


def _found(listed: Mapping[str, Any], key: Any, what: str) -> Any:
    if str(key) not in listed:
        raise ValueError(f"an annotation has the {what} {key}, which the file does not list")
    return listed[str(key)]


def _figure(item: Mapping[str, Any], degrees: Any) -> tuple[Any, shapely.Geometry | None]:
    """Corners or a shape, and any outline that goes with the corners."""
    outline = _segmentation(item.get("segmentation"))
    box = item.get("bbox") if outline or item.get("keypoints") else item["bbox"]
    x, y, width, height, *radians = map(float, box or [math.nan] * 4)
    corners = [x, y, x + width, y + height]
    if radians and radians[0]:
        raise ValueError("a bbox has a fifth number, and tools differ on what angle that is")
    if item.get("keypoints") and not (width > 0 or height > 0):
        return shapely.Point(*item["keypoints"][:2]), None
    if outline is None and float(degrees or 0):
        return shapes.turned(corners, degrees), None
    return (corners, outline) if outline is None or width > 0 else (outline, None)


def _segmentation(given: Any) -> shapely.Geometry | None:
    if isinstance(given, dict):
        counts, (height, _) = given["counts"], given["size"]
        # COCO's runs go down the columns.
        outline = shapes.traced_runs(_runs(counts) if isinstance(counts, str) else counts, height)
        return outline and shapely.transform(outline, lambda points: points[:, ::-1])
    rings = given if not given or isinstance(given[0], list) else [given]
    return shapes.together([shapes.polygon(ring) for ring in rings or ()])


def _runs(text: str) -> list[int]:
    """Five bits to a character, and a sixth where more follow. Later runs are differences."""
    runs: list[int] = []
    value = shift = 0
    for code in (ord(character) - ord("0") for character in text):
        value, shift = value | (code & 31) << shift, shift + 5
        if shift > 64:
            raise ValueError("a mask's counts are not in COCO's coding")
        if not code & 32:
            value -= (1 << shift) if code & 16 else 0
            runs.append(value + (runs[-2] if len(runs) > 2 else 0))
            value = shift = 0
    return runs

"""Label Studio's JSON and JSON-MIN, whose figures are in percent of the picture's size."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import shapely

from skytally.errors import InputError
from skytally.formats.annotations import shapes
from skytally.formats.annotations.rows import RowList, Rows

Region = dict[str, Any]
"""All that is said of one object, with its ``attributes``."""

_IMAGE_NAME = re.compile(r".*\.(jpe?g|png|tiff?|webp|jp2)(\?.*)?", re.IGNORECASE | re.DOTALL)
_PLACED = {"x", "points", "rle"}


def recognises(content: Any) -> bool:
    first = content[0] if isinstance(content, list) and content else content
    if not isinstance(first, dict) or "bbox" in first or "images" in first:
        return False
    return isinstance(first.get("data"), dict) or "annotation_id" in first or any(_brief(first))


def read(name: str, content: Any) -> Rows:
    versions: dict[str, list[list[Region]]] = defaultdict(list)
    predicted = False
    for task in content if isinstance(content, list) else [content]:
        if "data" not in task:
            versions[_image_of(task)].append(_brief(task))
            continue
        made = [one for one in task.get("annotations") or () if not one.get("was_cancelled")]
        made = [one for one in made if one.get("ground_truth")] or made
        guessed = [one for one in task.get("predictions") or () if isinstance(one, dict)]
        predicted |= bool(guessed and not made)
        for one in made or guessed:
            versions[_image_of(task["data"])].append(_regions(one["result"]))
    if not versions:
        raise InputError(f"No task of {name} has been annotated. Submit one, and export it again.")
    rows = RowList(name)
    for image, (regions, *others) in versions.items():
        stated = next((one for one in regions if one.get("original_width")), {})
        size = (stated.get("original_width"), stated.get("original_height"))
        rows.add_image(image, size=size, problem=_problem(regions, len(others), bool(stated)))
        scale = np.array(rows.images[-1].size or (1, 1)) / 100
        for region in regions:
            rows.add(None if "rle" in region else _figure(region, scale), region["attributes"])
    note = f"Where a task of {name} has no annotation, its prediction was used."
    return rows.finished(warnings=[note] * predicted)


def _image_of(data: Mapping[str, Any]) -> str:
    texts = (one for one in data.values() if isinstance(one, str) and _IMAGE_NAME.fullmatch(one))
    return next(texts, None) or str(data.get("image", ""))


def _problem(regions: Sequence[Region], others: int, sized: bool) -> str:
    if others:
        return (
            f"it has {others + 1} annotations of that image, and adding them would count each "
            "object again. Mark one as the ground truth, or delete the others."
        )
    if any("rle" in region for region in regions):
        return "it has brush strokes, which do not tell objects apart. Draw boxes or polygons."
    if not sized and any(region.get("rotation") for region in regions):
        return "it has turned boxes, but not the original_width that places them."
    return ""


def _regions(results: Sequence[Mapping[str, Any]]) -> list[Region]:
    """An object's figure, class and choices may be separate results that share an id."""
    regions: dict[object, Region] = {}
    for place, result in enumerate(results):
        value = result.get("value") or {}
        region = regions.setdefault(result.get("id") or place, {"attributes": {}})
        region |= {key: result[key] for key in result if key.startswith("original_")} | value
        said = value.get("choices") or value.get("text") or [value.get("number")]
        attributes = {result.get("from_name", ""): said[0], "score": result.get("score")}
        attributes |= {"label": _label(value)}
        region["attributes"] |= {key: one for key, one in attributes.items() if one is not None}
    return [region for region in regions.values() if _PLACED & region.keys()]


def _brief(task: Mapping[str, Any]) -> list[Region]:
    """The regions of JSON-MIN, which are listed under the name of the tool that drew them."""
    listed = (one for value in task.values() if isinstance(value, list) for one in value)
    return [
        {**one, "attributes": {"label": _label(one)}}
        for one in listed
        if isinstance(one, dict) and _PLACED & one.keys() and "original_width" in one
    ]


def _label(value: Mapping[str, Any]) -> Any:
    return next((one[0] for key, one in value.items() if key.endswith("labels") and one), None)


def _figure(region: Region, scale: Any) -> Any:
    if "points" in region:
        return shapes.polygon(np.array(region["points"], dtype=float) * scale)
    at, degrees = np.array([region["x"], region["y"]], dtype=float) * scale, region.get("rotation")
    if "radiusX" in region:
        radii = np.array([region["radiusX"], region["radiusY"]], dtype=float) * scale
        return shapes.turned([*(at - radii), *(at + radii)], degrees)
    if "height" not in region:  # a key point has only the width of its dot
        return shapely.Point(at)
    size = np.array([region["width"], region["height"]], dtype=float) * scale
    return shapes.turned([*at, *(at + size)], degrees, about=tuple(at))

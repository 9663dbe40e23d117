"""Reads named places: areas, lines and points."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import shapely

from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.formats.vectors import read_features

_LISTED = 10


def read_zones(path: Path, scene: Scene, limit: int) -> tuple[list[Zone], list[str]]:
    """The zones in the file's order, and warnings. Features with one name are one zone."""
    features = read_features(path, scene, limit, "SKYTALLY_MAX_ZONES")
    if not features.shapes:
        raise InputError(f"{path.name} has no features. Draw at least one zone in it.")
    parts = defaultdict(list)
    shapeless, astray = [], []
    image = shapely.box(0, 0, scene.width, scene.height)
    for row, (shape, fields) in enumerate(
        zip(features.shapes, features.attributes, strict=True), 1
    ):
        name = _name(fields) or f"Zone {row}"
        if shape is None or shape.is_empty:
            shapeless.append(f"{name} (row {row})")
            continue
        shape = shapely.make_valid(shape, method="structure")
        if not shape.intersects(image):
            astray.append(f"{name} (row {row})")
        parts[name].append(shape)
    warnings = list(dict.fromkeys(features.warnings))
    for names, problem in ((shapeless, "with no shape"), (astray, "outside the image")):
        if names:
            more = ", and more" if len(names) > _LISTED else ""
            listed = ", ".join(names[:_LISTED]) + more
            noun = "zone" if len(names) == 1 else "zones"
            warnings.append(f"{path.name} has {len(names)} {noun} {problem}: {listed}.")
    return [Zone(name, shapely.union_all(shapes)) for name, shapes in parts.items()], warnings


def _name(fields: Mapping[str, Any]) -> str:
    """The ``name`` field, else the first text field."""
    named = [value for key, value in fields.items() if key.strip().lower() == "name"]
    for value in named + [value for value in fields.values() if isinstance(value, str)]:
        if value is not None and value == value and str(value).strip():  # NaN is not a name
            return " ".join((f"{value:g}" if isinstance(value, float) else str(value)).split())
    return ""

"""Reads boxes from CSV, Pascal VOC, COCO, YOLO and GIS files, judged by their content."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar
from xml.etree.ElementTree import ParseError

import numpy as np
import shapely
from defusedxml import ElementTree

from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.box_rows import BoxRows, accept
from skytally.formats.files import decode, read_bytes
from skytally.formats.tables import column_key, from_cell, read_table
from skytally.formats.vectors import is_binary_vector, read_features

CORNERS = ("xmin", "ymin", "xmax", "ymax")
FRAME_NAME = "the data frame"
_LABEL = ("label", "class", "classname", "category")
_SCORE = ("score", "confidence", "conf")
_HEALTH = ("health", "cropmodellabel", "cropmodel")
_IMAGE = ("imagepath", "image", "filename", "imagename")
_YOLO_LINE = re.compile(r"\s*\d+(?:[ \t]+[-+\d.eE]+){4,}\s*")

T = TypeVar("T")


def read_boxes(path: Path, scene: Scene, limit: int) -> tuple[Detections, tuple[str, ...]]:
    """This image's boxes, and warnings about any that were left out."""
    return accept(read_rows(path, scene, limit), path.name, scene)


def read_rows(path: Path, scene: Scene, limit: int) -> BoxRows:
    """Every row, whichever image it is for."""
    try:
        rows = _read(path, scene, limit)
    except (
        KeyError,
        IndexError,
        TypeError,
        ValueError,
        AttributeError,
        ParseError,
        RecursionError,
    ) as error:
        detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
        raise InputError(f"{path.name} is malformed ({detail}). Export it again.") from error
    if len(rows.numbers) > limit:
        raise InputError(
            f"{path.name} has more than the limit of {limit:,} boxes. "
            "Raise it with SKYTALLY_MAX_BOXES."
        )
    return rows


def read_frame(frame: Any, scene: Scene, limit: int) -> tuple[Detections, tuple[str, ...]]:
    """From a pandas data frame with DeepForest's columns, by way of the reader of its CSV."""
    table = frame.drop(columns="geometry", errors="ignore").to_csv(index=False)
    return accept(_table(FRAME_NAME, table, limit), FRAME_NAME, scene)


def _read(path: Path, scene: Scene, limit: int) -> BoxRows:
    if is_binary_vector(read_bytes(path, 16)):
        return _vector(path, scene, limit)
    text = decode(read_bytes(path))
    start = text[:4096].strip()
    if start.startswith("{"):
        content = json.loads(text)
        return _coco(content) if "annotations" in content else _vector(path, scene, limit)
    if start.startswith("<"):
        return _vector(path, scene, limit) if "<kml" in start else _voc(text)
    if _YOLO_LINE.fullmatch(start.partition("\n")[0]):
        return _yolo(path, text, scene)
    return _table(path.name, text, limit)


def _pick(columns: Mapping[str, T], names: Sequence[str]) -> T | None:
    return next((columns[name] for name in names if name in columns), None)


def _table(name: str, text: str, limit: int) -> BoxRows:
    table = read_table(name, text, CORNERS, limit)
    if table is None:
        raise InputError(
            f"{name} has no header with the columns {', '.join(CORNERS)}. Boxes can be DeepForest "
            "CSV, Pascal VOC, COCO, YOLO, GeoJSON, a GeoPackage or a shapefile."
        )
    score = [key for key in _SCORE if key in table.columns][:1]
    numbers = table.numbers([*CORNERS, *score])
    labels, health, images = (
        None if column is None else list(map(from_cell, column))
        for column in (_pick(table.columns, names) for names in (_LABEL, _HEALTH, _IMAGE))
    )
    scores = numbers[:, 4] if score else None
    return BoxRows(numbers[:, :4], table.lines, labels, scores, health, images)


def _from_records(
    boxes: Any, records: Sequence[Mapping[str, Any]], warnings: Sequence[str] = ()
) -> BoxRows:
    keys = {key: column_key(key) for key in set().union(*records)}
    records = [{keys[k]: v for k, v in record.items() if v is not None} for record in records]

    def texts(names: Sequence[str]) -> list[str] | None:
        cells = [_pick(record, names) for record in records]
        if all(cell is None for cell in cells):
            return None
        return ["" if cell is None else from_cell(str(cell)) for cell in cells]

    scores = texts(_SCORE)
    return BoxRows(
        np.array(boxes, dtype=float).reshape(-1, 4),
        range(1, len(records) + 1),
        texts(_LABEL) or texts(["name"]),
        None if scores is None else np.array([float(score or "nan") for score in scores]),
        texts(_HEALTH),
        texts(_IMAGE),
        warnings,
    )


def _vector(path: Path, scene: Scene, limit: int) -> BoxRows:
    features = read_features(path, scene, limit, "SKYTALLY_MAX_BOXES")
    boxes = shapely.bounds(np.array(features.shapes, dtype=object))
    # Map coordinates already say which image a box is on.
    placed = scene.crs is not None and not features.warnings
    records = [
        {key: value for key, value in fields.items() if not (placed and column_key(key) in _IMAGE)}
        for fields in features.attributes
    ]
    rows = _from_records(boxes, records, tuple(dict.fromkeys(features.warnings)))
    return replace(rows, units="map" if placed else "derived")


def _voc(text: str) -> BoxRows:
    root = ElementTree.fromstring(text.strip())
    if root.tag != "annotation":
        raise ValueError(f"Pascal VOC starts with <annotation>, not <{root.tag}>")
    objects = root.findall("object")
    boxes = [[item.findtext(f"bndbox/{side}") or "nan" for side in CORNERS] for item in objects]
    image = root.findtext("filename")
    records = [{"image": image, **{child.tag: child.text for child in item}} for item in objects]
    return _from_records(boxes, records)


def _coco(content: Mapping[str, Any]) -> BoxRows:
    images = {image["id"]: image["file_name"] for image in content.get("images", ())}
    classes = {category["id"]: category["name"] for category in content.get("categories", ())}
    boxes, records = [], []
    for item in content["annotations"]:
        x, y, width, height = map(float, item["bbox"])
        boxes.append([x, y, x + width, y + height])
        details = {**item.get("attributes", {}), **item}
        records.append(
            {
                "label": classes[item["category_id"]],
                "image": images[item["image_id"]] if images else None,
                "score": details.get("score"),
                "health": details.get("health"),
            }
        )
    return _from_records(boxes, records)


def _yolo(path: Path, text: str, scene: Scene) -> BoxRows:
    names = _yolo_classes(path)
    lines = [
        (number, line.split()) for number, line in enumerate(text.splitlines(), 1) if line.strip()
    ]
    boxes, scores, labels = [], [], []
    for number, (kind, *cells) in lines:
        values = np.array(cells, dtype=float)
        if len(values) < 4 or np.abs(values).max() > 2:
            raise ValueError(f"line {number} is not a class and fractions of the image's size")
        if len(values) > 5:  # a polygon, perhaps followed by a score
            points = values[: len(values) // 2 * 2].reshape(-1, 2)
            boxes.append([*points.min(axis=0), *points.max(axis=0)])
        else:
            boxes.append([*(values[:2] - values[2:4] / 2), *(values[:2] + values[2:4] / 2)])
        scores.append(values[-1] if len(values) % 2 else np.nan)
        labels.append(names[int(kind)] if names else kind)
    if not names and len(set(labels)) > 1:
        raise InputError(
            f"{path.name} has several class numbers. Put their names in classes.txt beside it."
        )
    pixels = (np.array(boxes) * np.tile([scene.width, scene.height], 2)).round(3)
    numbers = [number for number, _ in lines]
    return BoxRows(pixels, numbers, labels if names else None, np.array(scores), units="derived")


def _yolo_classes(path: Path) -> list[str]:
    for folder in path.absolute().parents[:3]:
        for name in ("classes.txt", "obj.names"):
            if (folder / name).is_file():
                return [line.strip() for line in decode(read_bytes(folder / name)).splitlines()]
        if (folder / "data.yaml").is_file():
            import yaml

            try:
                names = yaml.safe_load(decode(read_bytes(folder / "data.yaml")))["names"]
            except yaml.YAMLError as error:
                raise ValueError("the data.yaml that names its classes is not YAML") from error
            return [str(names[index]) for index in range(len(names))]
    return []

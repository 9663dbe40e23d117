"""Boxes in pixels, for spreadsheets and labelling tools: CSV, COCO and Pascal VOC."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from skytally.errors import InputError
from skytally.formats.exports.records import Records
from skytally.formats.files import replacing
from skytally.formats.tables import as_cell, write_table

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(parent: ElementTree.Element, tag: str, text: object = None) -> ElementTree.Element:
    child = ElementTree.SubElement(parent, tag)
    if text is not None:
        child.text = _NOT_XML.sub("\ufffd", str(text))
    return child


def write_xml(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    with replacing(path) as scratch:
        ElementTree.ElementTree(root).write(scratch, encoding="UTF-8", xml_declaration=True)


def write_json(path: Path, content: object) -> None:
    with replacing(path) as scratch:
        scratch.write_text(json.dumps(content, allow_nan=False) + "\n", encoding="utf-8")


def write_csv(path: Path, images: Iterable[Records]) -> None:
    """The first image decides the columns, so that the others need not be held in memory."""
    first = next(images := iter(images))
    header = list(first.columns())
    cells = (
        [as_cell(value) if isinstance(value, str) else value for value in map(row.get, header)]
        for records in chain([first], images)
        for row in records.rows()
    )
    write_table(path, header, cells)


def write_coco(path: Path, images: Iterable[Records]) -> None:
    entries: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    classes: dict[str, int] = {}
    for records in images:
        numbers = {}
        for name, (width, height) in records.image_sizes.items():
            numbers[name], size = len(entries) + 1, {"width": width, "height": height}
            entries.append(
                {"id": numbers[name], "file_name": name, **size, "skytally": records.provenance()}
            )
        attributes = ("health", "diameter_m", "source", *records.further_attributes)
        for label in records.layers:
            classes.setdefault(label, len(classes) + 1)
        for row in records.rows():
            width, height = round(row["xmax"] - row["xmin"], 6), round(row["ymax"] - row["ymin"], 6)
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": numbers[row["image_path"]],
                    "category_id": classes.setdefault(row["label"], len(classes) + 1),
                    "bbox": [row["xmin"], row["ymin"], width, height],
                    "area": round(width * height, 6),
                    "iscrowd": 0,
                    **_keypoints(row),
                    **({} if row["score"] is None else {"score": row["score"]}),
                    "attributes": {key: row[key] for key in attributes},
                }
            )
    pointed = {one["category_id"] for one in annotations if "keypoints" in one}
    categories = [
        {"id": number, "name": name, **({"keypoints": ["centre"]} if number in pointed else {})}
        for name, number in classes.items()
    ]
    info = {"description": "Boxes from Skytally"}
    write_json(
        path,
        {"info": info, "images": entries, "categories": categories, "annotations": annotations},
    )


def _keypoints(row: dict[str, Any]) -> dict[str, Any]:
    """A point is one visible keypoint, with a box of no size."""
    if row.get("x") is None:
        return {}
    return {"keypoints": [row["x"], row["y"], 2], "num_keypoints": 1}


def write_voc(path: Path, images: Iterable[Records]) -> None:
    (records,) = images
    if records.scene.photos:
        raise InputError("Pascal VOC holds one photo's boxes. For a flight, write a .csv or .json.")
    root = ElementTree.Element("annotation")
    element(root, "filename", records.scene.name)
    element(element(root, "source"), "annotation", json.dumps(records.provenance()))
    size = element(root, "size")
    for tag, value in (
        ("width", records.scene.width),
        ("height", records.scene.height),
        ("depth", 3),
    ):
        element(size, tag, value)
    attributes = ("score", "health", "diameter_m", *records.further_attributes)
    for row in records.rows():
        item = element(root, "object")
        element(item, "name", row["label"])
        for key in attributes:
            if row[key] not in (None, ""):
                element(item, key, row[key])
        box = element(item, "bndbox")
        for side in ("xmin", "ymin", "xmax", "ymax"):
            element(box, side, row[side])
        if row.get("x") is not None:
            point = element(item, "point")
            for axis in "xy":
                element(point, axis, row[axis])
    write_xml(path, root)

"""Boxes in pixels, for spreadsheets and labelling tools: CSV, COCO and Pascal VOC."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from skytally.domain.records import COLUMNS, Records
from skytally.formats.files import replacing
from skytally.formats.tables import as_cell, write_table

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ROWS_AT_ONCE = 50_000


def rows(records: Records) -> Iterator[dict[str, Any]]:
    """Plain values, with None for a missing number."""
    columns = records.columns().values()
    for start in range(0, len(records.detections), _ROWS_AT_ONCE):
        some = (column[start : start + _ROWS_AT_ONCE].tolist() for column in columns)
        for row in zip(*some, strict=True):
            yield {k: v if v == v else None for k, v in zip(COLUMNS, row, strict=True)}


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
    cells = (
        [as_cell(value) if isinstance(value, str) else value for value in row.values()]
        for records in images
        for row in rows(records)
    )
    write_table(path, COLUMNS, cells)


def write_coco(path: Path, images: Iterable[Records]) -> None:
    entries: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    classes: dict[str, int] = {}
    for number, records in enumerate(images, 1):
        scene = records.scene
        size = {"width": scene.width, "height": scene.height}
        entries.append(
            {"id": number, "file_name": scene.name, **size, "skytally": records.provenance()}
        )
        for label in records.layers:
            classes.setdefault(label, len(classes) + 1)
        for row in rows(records):
            width, height = round(row["xmax"] - row["xmin"], 6), round(row["ymax"] - row["ymin"], 6)
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": number,
                    "category_id": classes.setdefault(row["label"], len(classes) + 1),
                    "bbox": [row["xmin"], row["ymin"], width, height],
                    "area": round(width * height, 6),
                    "iscrowd": 0,
                    **({} if row["score"] is None else {"score": row["score"]}),
                    "attributes": {key: row[key] for key in ("health", "diameter_m", "source")},
                }
            )
    categories = [{"id": number, "name": name} for name, number in classes.items()]
    info = {"description": "Boxes from Skytally"}
    write_json(
        path,
        {"info": info, "images": entries, "categories": categories, "annotations": annotations},
    )


def write_voc(path: Path, images: Iterable[Records]) -> None:
    (records,) = images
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
    for row in rows(records):
        item = element(root, "object")
        element(item, "name", row["label"])
        for key in ("score", "health", "diameter_m"):
            if row[key] not in (None, ""):
                element(item, key, row[key])
        box = element(item, "bndbox")
        for side in ("xmin", "ymin", "xmax", "ymax"):
            element(box, side, row[side])
    write_xml(path, root)

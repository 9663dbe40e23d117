"""One file of boxes: its layout, judged by its content, and its rows for an image."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
import shapely
from defusedxml import ElementTree

from skytally.domain.arrays import Indices
from skytally.domain.classes import LIVESTOCK
from skytally.domain.detections import are_points
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.annotations.attributes import are_class_numbers
from skytally.formats.annotations.checks import ImageBoxes, accept
from skytally.formats.annotations.class_lists import class_list
from skytally.formats.annotations.class_names import class_of, classes_of, each, label_key
from skytally.formats.annotations.frames import LabelledImage, in_frame
from skytally.formats.annotations.image_names import ImageIndex, is_named_after
from skytally.formats.annotations.layouts import (
    coco,
    cvat,
    dotdotgoose,
    gis,
    label_studio,
    labelme,
    predictions,
    table,
    voc,
    yolo,
)
from skytally.formats.annotations.rows import Kind, Rows
from skytally.formats.files import decode, read_bytes
from skytally.formats.vectors import is_binary_vector
from skytally.settings import Settings

_MALFORMED = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    ParseError,
    RecursionError,
    shapely.errors.ShapelyError,
)
"""What a reader raises where a file lacks a part, or has something else in its place."""


class LabelFile:
    def __init__(self, name: str, rows: Rows, unlabelled: str | None = None) -> None:
        """Where it has no labels, its boxes are of the class ``unlabelled``, or else trees."""
        self.name, self.rows = name, _with_classes(_with_plain_points(rows), unlabelled)
        self.named = [image for image in rows.images if image.names]
        self._index = ImageIndex(rows.images, name)
        order = np.argsort(rows.image_of, kind="stable")
        ends = np.searchsorted(rows.image_of[order], np.arange(1, len(rows.images)))
        self._rows_of = np.split(order, ends)
        self._nameless = [at for at, image in enumerate(rows.images) if not image.names]

    @classmethod
    def read(
        cls, path: Path, scene: Scene, settings: Settings, unlabelled: str | None = None
    ) -> LabelFile:
        try:
            with np.errstate(all="ignore"):
                rows = _named(_read(path, scene, settings), path)
        except _MALFORMED as error:
            detail = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
            raise InputError(f"{path.name} is malformed ({detail}). Export it again.") from error
        if len(rows) > settings.max_boxes:
            raise InputError(
                f"{path.name} has more than the limit of {settings.max_boxes:,} boxes. "
                "Raise it with SKYTALLY_MAX_BOXES."
            )
        return cls(path.name, rows, unlabelled)

    @property
    def classes(self) -> list[str]:
        """Of every row, whichever image it is for."""
        return sorted(set(classes_of(self.rows.attributes.labels.tolist()).values()) - {""})

    def entry_for(self, image: Path) -> int | None:
        """The image's place in ``rows.images``. None if the file is only about others."""
        if not self.named:
            return 0
        if (found := self._index.find(image)) is not None:
            return found
        # A file that is named after its image is believed over the name that is written in it.
        renamed = len(self.named) == 1 and is_named_after(self.name, image)
        return self.rows.images.index(self.named[0]) if renamed else None

    def own_rows(self, entry: int) -> Indices:
        if not self.named:
            return np.arange(len(self.rows))
        for at in self._nameless:
            placed = self._rows_of[at][~np.isnan(self.rows.boxes[self._rows_of[at]]).all(axis=1)]
            if len(placed):
                row = self.rows.numbers[placed[0]]
                raise InputError(f"{self.name}, row {row} names no image. Fill it in.")
        return self._rows_of[entry]

    def boxes_on(self, image: LabelledImage, entry: int, own: Indices) -> ImageBoxes:
        listed = self.rows.images[entry]
        if listed.problem:
            raise InputError(f"{self.name} cannot be used for {image.scene.name}: {listed.problem}")
        rows = self.rows[own]
        # DeepForest marks an empty image with a row of zeros, or of blanks.
        marks = (rows.boxes == 0).all(axis=1) & (rows.kinds == Kind.BOX)
        marks |= rows.blank_is_empty and len(rows) == 1 and np.isnan(rows.boxes).all()
        with np.errstate(all="ignore"):
            rows = in_frame(rows[~marks], listed.size, image, self.name)
            return accept(rows, self.name, image.scene, own[~marks])


def _read(path: Path, scene: Scene, settings: Settings) -> Rows:
    if path.suffix.lower() == ".txt" and path.is_file() and not path.stat().st_size:
        return yolo.read(path, "")
    if is_binary_vector(read_bytes(path, 16)):
        return gis.read(path, scene, settings)
    text = decode(read_bytes(path))
    start = text[:4096].strip()
    if start.startswith(("{", "[")):
        rows = _from_json(path, json.loads(text))
        return gis.read(path, scene, settings) if rows is None else rows
    if start.startswith("<"):
        return gis.read(path, scene, settings) if "<kml" in start else _from_xml(path.name, text)
    if yolo.recognises(path, text):
        return yolo.read(path, text)
    return table.read(path.name, text, scene, settings.max_boxes)


def _from_json(path: Path, content: Any) -> Rows | None:
    """None for GeoJSON."""
    for layout in (dotdotgoose, labelme, label_studio, predictions, coco):
        if layout.recognises(content):
            rows: Rows = layout.read(path.name, content)
            return rows
    if isinstance(content, dict) and "type" in content:
        return None
    raise InputError(
        f"{path.name} is JSON, but not COCO, a list of COCO results, LabelMe, Label Studio, "
        "Ultralytics' or Roboflow's predictions, DotDotGoose or GeoJSON. Export it as one of those."
    )


def _from_xml(name: str, text: str) -> Rows:
    root = ElementTree.fromstring(text.strip())
    if root.tag not in ("annotation", "annotations"):
        raise InputError(
            f"{name} is XML, but not Pascal VOC, CVAT or KML: it starts with <{root.tag[:40]}>. "
            "Export it as one of those."
        )
    return voc.read(name, root) if root.tag == "annotation" else cvat.read(name, root)


def _named(rows: Rows, path: Path) -> Rows:
    """Classes that are numbered from zero may have their names in another file."""
    labels = rows.attributes.labels.tolist()
    numbers = set(labels) - {""}
    if not are_class_numbers(list(numbers)) or min(map(float, numbers)) != 0:
        return rows
    names = class_list(path)
    if not all(int(float(number)) in names for number in numbers):
        return rows
    return _labelled(
        rows, each(labels, lambda number: number and names[int(float(number))]).tolist()
    )


def _with_classes(rows: Rows, unlabelled: str | None) -> Rows:
    labels, species = rows.attributes.labels.tolist(), rows.attributes.species.tolist()
    names = list(set(labels) - {""})
    if not names or (len(names) == 1 and are_class_numbers(names)):  # one number names nothing
        return _labelled(rows, [unlabelled or rows.suggested_class] * len(rows))
    # Kinds of livestock are classes, where those of trees and birds are species of one.
    vague = {n for n in names if class_of(n) == LIVESTOCK or label_key(n) in ("animal", "animals")}
    if not (vague and any(species)):
        return rows
    pairs = zip(labels, species, strict=True)
    return _labelled(rows, [kind if kind and label in vague else label for label, kind in pairs])


def _labelled(rows: Rows, labels: Sequence[str]) -> Rows:
    return replace(rows, attributes=replace(rows.attributes, labels=np.array(labels, dtype=object)))


def _with_plain_points(rows: Rows) -> Rows:
    """Where no row has a size, all are points, but DeepForest's zeros for an empty image."""
    known = np.isfinite(rows.boxes).all(axis=1)
    if not are_points(rows.boxes[known]).all():
        return rows
    placed = known & (rows.boxes != 0).any(axis=1) & (rows.kinds == Kind.BOX)
    return replace(rows, kinds=np.where(placed, Kind.POINT, rows.kinds))

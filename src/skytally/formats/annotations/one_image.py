"""The boxes that a user gives for the image that is open."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from skytally.domain.classes import STANDARD_LABELS, Classes, folded_into_parents
from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.formats.annotations.checks import ImageBoxes
from skytally.formats.annotations.class_names import class_of, classes_of, relabelled, strays
from skytally.formats.annotations.frames import LabelledImage
from skytally.formats.annotations.label_file import LabelFile
from skytally.formats.annotations.layouts import table
from skytally.formats.coordinates import unplaced
from skytally.formats.files import some_of
from skytally.formats.tables import column_key
from skytally.settings import Settings

_FRAME_NAME = "the data frame"

Placer = Callable[[LabelFile], ImageBoxes]
"""Gives a file's boxes on an image that is made of many."""


@dataclass(frozen=True)
class GivenBoxes:
    name: str
    boxes: Detections
    warnings: tuple[str, ...]
    classes: Classes
    """The file's. One that only its other images have was looked for on this one too."""
    crowds: Mapping[str, int]
    """How many areas of each class are marked as a crowd, and so have no boxes."""


def read_boxes(
    path: Path,
    image: LabelledImage,
    settings: Settings,
    *,
    apart: bool = True,
    placer: Placer | None = None,
) -> GivenBoxes:
    """Without ``apart``, sheep and cattle are always the one class Livestock."""
    file = LabelFile.read(path, image.scene, settings)
    return _given(file, placer(file) if placer else _on_image(file, image), apart)


def read_frame(
    frame: Any,
    image: LabelledImage,
    settings: Settings,
    *,
    apart: bool = True,
    placer: Placer | None = None,
) -> GivenBoxes:
    """From a pandas data frame, by way of the reader of its CSV."""
    titles, scene = {column_key(str(title)) for title in frame.columns}, image.scene
    if getattr(frame, "crs", None) is not None and hasattr(frame, "to_crs"):
        if scene.crs is not None:
            frame = frame.to_crs(scene.crs)
        elif not (titles >= set(table.CORNERS) or titles >= {"x", "y"}):
            raise unplaced(_FRAME_NAME, scene)
    rows = table.read(_FRAME_NAME, frame.to_csv(index=False), scene, settings.max_boxes)
    file = LabelFile(_FRAME_NAME, rows)
    return _given(file, placer(file) if placer else _on_image(file, image), apart)


def _on_image(file: LabelFile, image: LabelledImage) -> ImageBoxes:
    if (entry := file.entry_for(image.path)) is None:
        raise InputError(
            f"No row of {file.name} is for {image.scene.name}: its rows are for "
            f"{some_of([one.names[0] for one in file.named])}. Open that image, or correct the "
            f"image names in the file.{_if_renamed(file, image)}"
        )
    return file.boxes_on(image, entry, file.own_rows(entry))


def _given(file: LabelFile, own: ImageBoxes, apart: bool) -> GivenBoxes:
    labels, warnings = file.classes, own.warnings
    is_empty = not (len(own.boxes) or own.crowds)
    if is_empty:
        warnings += (f"{file.name} has no boxes on this image, so it is taken as empty.",)
        labels = labels or sorted(set(classes_of(file.rows.declared).values()) - {""})
        labels = labels or list(STANDARD_LABELS)
    by_points = apart and own.boxes.is_point.any()
    renamed = {} if by_points else folded_into_parents(labels, apart=apart)
    found = relabelled(own.boxes, renamed)
    elsewhere = labels if is_empty or len(file.named) > 1 or file.rows.units == "map" else ()
    crowds: Counter[str] = Counter()
    for label, count in own.crowds.items():
        crowds[renamed.get(label, label)] += count
    every = {*np.unique(found.labels).tolist(), *crowds, *(renamed.get(x, x) for x in elsewhere)}
    species = set(zip(found.column("species", "").tolist(), found.labels.tolist(), strict=True))
    classes = Classes(
        tuple(sorted(every)),
        folded=tuple(label for label, parent in renamed.items() if parent not in labels),
        from_file=True,
        parents={label: class_of(parent) for label, parent in file.rows.parents.items()},
        species={name: label for name, label in sorted(species) if name},
    )
    warnings += tuple(strays(found.labels, classes, file.name))
    warnings += tuple(
        f"{file.name} labels {count:,} only as {parent}, so those are of no particular kind."
        for parent in STANDARD_LABELS
        if classes.members(parent) and (count := (found.labels == parent).sum())
    )
    return GivenBoxes(file.name, found, warnings, classes, crowds)


def _if_renamed(file: LabelFile, image: LabelledImage) -> str:
    name = image.path.stem + Path(file.name).suffix
    advice = f" If it is a renamed copy of this one, name the file {name}."
    return advice * (len(file.named) == 1 and file.name != _FRAME_NAME)

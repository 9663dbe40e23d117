"""Boxes and points as a file gives them, and their checking against the image."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath
from typing import Literal, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import (
    ALIVE,
    DEAD,
    HEALTH_CODES,
    STANDARD_LABELS,
    TREE,
    UNSURE,
    Classes,
    filed_as,
    name_forms,
)
from skytally.domain.detections import Column, Detections
from skytally.domain.scene import Scene
from skytally.errors import InputError

_HEALTH = {
    **dict.fromkeys(("alive", "live", "living"), ALIVE),
    **dict.fromkeys(("dead", "snag", "snags"), DEAD),
}
_UNASSESSED = ("", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "-")
_TREE_WORD = re.compile("trees?")
_LISTED = 10
_HAIR_PX = 0.01
"""Keeps a point on the far edge within the image, whose pixels are half-open."""

Cell = TypeVar("Cell")


@dataclass(frozen=True)
class BoxRows:
    """A column that the file lacks is None."""

    boxes: Floats
    numbers: Sequence[int]
    """What to call each row in a message: its line, or its place in the file."""
    labels: Sequence[str] | None = None
    scores: Floats | None = None
    health: Sequence[str] | None = None
    images: Sequence[str] | None = None
    warnings: Sequence[str] = field(default_factory=tuple)
    units: Literal["pixels", "map", "derived"] = "pixels"
    """What the file held. Only pixels come out the same whichever image they are read for."""
    points: Mask | None = None
    """The rows that are meant as points. Any other row without area is a broken box."""
    outlines: Column | None = None
    """As ``Detections`` has them."""

    def with_plain_points(self) -> BoxRows:
        """Where no row has a size, all are points, but DeepForest's zeros for an empty image."""
        if (self.boxes[:, 2:] != self.boxes[:, :2])[np.isfinite(self.boxes).all(axis=1)].any():
            return self
        stated = False if self.points is None else self.points
        return replace(self, points=stated | (np.nan_to_num(self.boxes) != 0).any(axis=1))

    def classes(self) -> list[str]:
        """Of every row, whichever image it is for."""
        return sorted(set(_classes(list(dict.fromkeys(self.labels or ()))).tolist()) - {""})

    def only(self, rows: Indices) -> BoxRows:
        """These rows, which are known to be for one image."""

        def picked(column: Sequence[Cell] | None) -> list[Cell] | None:
            return None if column is None else [column[row] for row in rows]

        return BoxRows(
            self.boxes[rows],
            picked(self.numbers) or [],
            picked(self.labels),
            None if self.scores is None else self.scores[rows],
            picked(self.health),
            warnings=self.warnings,
            points=None if self.points is None else self.points[rows],
            outlines=None if self.outlines is None else self.outlines[rows],
        )


def accept(rows: BoxRows, name: str, scene: Scene) -> tuple[Detections, tuple[str, ...]]:
    """This image's usable boxes, with ids that are their places in the file, and warnings."""
    warnings = list(rows.warnings)
    numbers, boxes = np.asarray(rows.numbers), np.array(rows.boxes, dtype=float).reshape(-1, 4)
    kept = _own_rows(rows.images, name, scene) if rows.images else np.ones(len(boxes), dtype=bool)
    points = np.zeros(len(boxes), dtype=bool) if rows.points is None else rows.points
    noun = "point" if len(boxes) and points.all() else "box"

    def some(bad: Mask, problem: str) -> str:
        return _some(numbers[bad], noun, problem)

    given = rows.labels
    if not (given and any(label.strip() for label in given)):
        given = [TREE] * len(boxes)
        warnings += [f"{name} has no labels, so every {noun} was taken as a tree."] * bool(given)
    labels = _classes(given)
    boxes[~np.isfinite(boxes)] = np.nan
    size = np.array([scene.width, scene.height])
    sides = boxes[:, 2:] - boxes[:, :2]
    short = np.where(points[:, None], boxes[:, 2:] < 0, boxes[:, 2:] <= 0)
    beyond = np.where(points[:, None], boxes[:, :2] > size, boxes[:, :2] >= size)
    problems = {
        "with missing coordinates": ~np.isfinite(boxes).all(axis=1),
        "with inverted corners": (sides < 0).any(axis=1),
        "without area": (sides == 0).any(axis=1) & ~points,
        "outside the image": (short | beyond).any(axis=1),
        "without a label": labels == "",
    }
    offered = kept.any()
    for problem, found in problems.items():
        if (bad := found & kept).any():
            warnings.append(f"{name}: left out {some(bad, problem)}.")
            kept &= ~bad
    if offered and not kept.any():
        raise InputError(f"No {noun} in {name} fits {scene.name}. {' '.join(warnings)}")
    boxes[points] = np.minimum(boxes[points], np.tile(size, 2) - _HAIR_PX)
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    if (overhanging := kept & ((centres < 0) | (centres >= size)).any(axis=1)).any():
        boxes[overhanging] = boxes[overhanging].clip(0, np.tile(size, 2))
        warnings.append(f"{name}: clipped {some(overhanging, 'mostly off the image')}.")

    scores = np.full(len(boxes), np.nan) if rows.scores is None else rows.scores
    if (odd := kept & ((scores < 0) | (scores > 1))).any():
        raise InputError(
            f"{name}, row {numbers[odd][0]}: the score {scores[odd][0]:g} is not between 0 and 1. "
            "If the scores are percentages, divide them by 100."
        )
    health = _mapped(given, lambda label: _HEALTH.get(_TREE_WORD.sub("", _key(label)), ""))
    if rows.health is not None:
        stated = _mapped(rows.health, _health)
        if (odd := kept & (labels == TREE) & (stated == "?")).any():
            problem = "with a health other than alive or dead"
            warnings.append(f"{name}: health is unknown for {some(odd, problem)}.")
        health = np.where((labels == TREE) & np.isin(stated, HEALTH_CODES), stated, health)
    outlines = rows.outlines
    if outlines is not None:
        outlines = outlines.copy()
        outlines[overhanging] = shapely.clip_by_rect(outlines[overhanging], 0, 0, *size)
        outlines[~(shapely.area(outlines) > 0)] = None
    return Detections.of(boxes, labels, scores, health, None, outlines)[kept], tuple(warnings)


def _key(text: str) -> str:
    """ "Tree", "tree." and "TREE" are one label."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def class_of(label: str) -> str:
    """A standard class, or else the label."""
    key = _key(label)
    if _TREE_WORD.sub("", key) in _HEALTH:
        return TREE
    if (kind := filed_as(key)) and not kind.parent:
        return kind.name
    return label


def spellings(labels: Iterable[str]) -> dict[str, str]:
    """Each label's class, under its first shortest spelling: "Seals" and "seal." are Seal."""
    keys = {
        label: unicodedata.normalize("NFKC", label).casefold().strip(" .").replace("_", " ")
        for label in sorted(labels, key=lambda label: (len(label), not label.isascii()))
    }
    classes: dict[str, str] = {}
    for label, key in keys.items():
        # A short or numbered code, such as M or T12, has no plural.
        for form in name_forms(key) if key[-3:].isalpha() and len(key) > 2 else [key]:
            classes.setdefault(form, label)
    return {label: classes[key] for label, key in keys.items()}


def _classes(labels: Sequence[str]) -> NDArray[np.str_]:
    named = spellings(dict.fromkeys(_mapped(list(dict.fromkeys(labels)), class_of).tolist()))
    return _mapped(labels, lambda label: named[class_of(label)])


def strays(labels: NDArray[np.str_], name: str) -> list[str]:
    """Beside the usual classes, another label may be a species or a slip that goes uncounted."""
    usual = np.isin(labels, STANDARD_LABELS)
    others, counts = np.unique(labels[~usual], return_counts=True)
    classes = Classes(tuple(np.unique(labels).tolist()))
    counted = {one for kind in STANDARD_LABELS for one in classes.meant_by(kind)}
    listed = [
        f"{label} ({n:,})"
        for label, n in zip(others.tolist(), counts, strict=True)
        if label not in counted
    ][:_LISTED]
    if not (listed and usual.any()):
        return []
    others_are = f"{name} has other labels, which count only as classes of their own"
    return [f"{others_are}: {', '.join(listed)}."]


def relabelled(found: Detections, renamed: Mapping[str, str]) -> Detections:
    names, rows = np.unique(found.labels, return_inverse=True)
    new = np.array([renamed.get(name, name) for name in names.tolist()], dtype=np.str_)
    return replace(found, labels=new[rows])


def _health(text: str) -> str:
    known = _HEALTH | {UNSURE: UNSURE}
    return "" if text.lower() in _UNASSESSED else known.get(_key(text), "?")


def _mapped(cells: Sequence[str], convert: Callable[[str], str]) -> NDArray[np.str_]:
    known = {
        cell: convert(unicodedata.normalize("NFC", " ".join(cell.split())[:100]))
        for cell in dict.fromkeys(cells)
    }
    return np.array([known[cell] for cell in cells], dtype=np.str_)


def loose_path(text: str) -> PureWindowsPath:
    """It knows both slashes, and ignores case."""
    return PureWindowsPath(unicodedata.normalize("NFC", text.strip()))


def _own_rows(images: Sequence[str], name: str, scene: Scene) -> Mask:
    """By file name; failing that without the extension, since images get converted."""

    def file_name(path: str) -> PureWindowsPath:
        return PureWindowsPath(loose_path(path).name)

    own = file_name(scene.name)
    named = {image: file_name(image) for image in dict.fromkeys(images)}
    matching = {image for image, file in named.items() if file == own} or {
        image
        for image, file in named.items()
        if own.stem.lower() in (file.stem.lower(), file.name.lower())
    }
    others = [file.name for image, file in named.items() if image not in matching and file.name]
    if not others:
        return np.ones(len(images), dtype=bool)
    if not matching:
        listed = ", ".join(others[:3]) + (", and others" if len(others) > 3 else "")
        raise InputError(
            f"No row of {name} is for {scene.name}: its rows are for {listed}. "
            "Open that image, or correct the image names in the file."
        )
    return np.array([image in matching for image in images])


def _some(numbers: NDArray[np.integer], noun: str, problem: str) -> str:
    listed = ", ".join(map(str, numbers[:_LISTED])) + (
        ", and more" if len(numbers) > _LISTED else ""
    )
    if len(numbers) == 1:
        return f"1 {noun} {problem} (row {listed})"
    return f"{len(numbers):,} {'boxes' if noun == 'box' else 'points'} {problem} (rows {listed})"

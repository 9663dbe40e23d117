"""Boxes as a file gives them, and their checking against the image."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import PureWindowsPath
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import ALIVE, DEAD, FILE_LABELS, STANDARD_LABELS, TREE
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.errors import InputError

_HEALTH = {
    **dict.fromkeys(("alive", "live", "living"), ALIVE),
    **dict.fromkeys(("dead", "snag", "snags"), DEAD),
}
_UNASSESSED = ("", "na", "n/a", "#n/a", "nan", "null", "none", "unknown", "-")
_TREE_WORD = re.compile("trees?")
_LISTED = 10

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

    def only(self, rows: Indices) -> BoxRows:
        """These rows, which are known to be for one image."""

        def picked(column: Sequence[Cell] | None) -> list[Cell] | None:
            return None if column is None else [column[row] for row in rows]

        scores = None if self.scores is None else self.scores[rows]
        numbers, labels = picked(self.numbers) or [], picked(self.labels)
        return BoxRows(
            self.boxes[rows], numbers, labels, scores, picked(self.health), None, self.warnings
        )


def accept(
    rows: BoxRows, name: str, scene: Scene, *, any_class: bool = False
) -> tuple[Detections, tuple[str, ...]]:
    """This image's usable boxes, with ids that are their places in the file, and warnings."""
    warnings = list(rows.warnings)
    numbers, boxes = np.asarray(rows.numbers), np.array(rows.boxes, dtype=float).reshape(-1, 4)
    kept = _own_rows(rows.images, name, scene) if rows.images else np.ones(len(boxes), dtype=bool)
    given = rows.labels
    if not (given and any(label.strip() for label in given)):
        given = [TREE] * len(boxes)
        warnings += [f"{name} has no labels, so every box was taken as a tree."] * bool(given)
    spellings: dict[str, str] = {}
    labels = _mapped(given, lambda label: class_of(label, spellings))
    boxes[~np.isfinite(boxes)] = np.nan
    size = np.array([scene.width, scene.height])
    sides = boxes[:, 2:] - boxes[:, :2]
    problems = {
        "with missing coordinates": ~np.isfinite(boxes).all(axis=1),
        "with inverted corners": (sides < 0).any(axis=1),
        "without area": (sides == 0).any(axis=1),
        "outside the image": ((boxes[:, :2] >= size) | (boxes[:, 2:] <= 0)).any(axis=1),
        "without a label": labels == "",
    }
    offered = kept.any()
    for problem, found in problems.items():
        if (bad := found & kept).any():
            warnings.append(f"{name}: left out {_some(numbers[bad], problem)}.")
            kept &= ~bad
    if offered and not kept.any():
        raise InputError(f"No box in {name} fits {scene.name}. {' '.join(warnings)}")
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    if (overhanging := kept & ((centres < 0) | (centres >= size)).any(axis=1)).any():
        boxes[overhanging] = boxes[overhanging].clip(0, np.tile(size, 2))
        warnings.append(f"{name}: clipped {_some(numbers[overhanging], 'mostly off the image')}.")

    scores = np.full(len(boxes), np.nan) if rows.scores is None else rows.scores
    if (odd := kept & ((scores < 0) | (scores > 1))).any():
        raise InputError(
            f"{name}, row {numbers[odd][0]}: the score {scores[odd][0]:g} is not between 0 and 1. "
            "If the scores are percentages, divide them by 100."
        )
    warnings += [] if any_class else _strays(labels[kept], name)
    health = _mapped(given, lambda label: _HEALTH.get(_TREE_WORD.sub("", _key(label)), ""))
    if rows.health is not None:
        stated = _mapped(rows.health, _health)
        if (odd := kept & (labels == TREE) & (stated == "?")).any():
            problem = "with a health other than alive or dead"
            warnings.append(f"{name}: health is unknown for {_some(numbers[odd], problem)}.")
        health = np.where((labels == TREE) & np.isin(stated, (ALIVE, DEAD)), stated, health)
    return Detections.of(boxes, labels, scores, health)[kept], tuple(warnings)


def _key(text: str) -> str:
    """ "Tree", "tree." and "TREE" are one label."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def class_of(label: str, spellings: dict[str, str]) -> str:
    """A standard class, or else the label as it was first spelled."""
    key = _key(label)
    if _TREE_WORD.sub("", key) in _HEALTH:
        return TREE
    return FILE_LABELS.get(key) or spellings.setdefault(label.casefold(), label)


def _strays(labels: NDArray[np.str_], name: str) -> list[str]:
    """Beside the usual classes, another label may be a species or a slip that goes uncounted."""
    usual = np.isin(labels, STANDARD_LABELS)
    if usual.all() or not usual.any():
        return []
    others, counts = np.unique(labels[~usual], return_counts=True)
    listed = ", ".join(
        f"{label} ({n:,})" for label, n in zip(others[:_LISTED], counts, strict=False)
    )
    return [f"{name} has other labels, which count only as classes of their own: {listed}."]


def _health(text: str) -> str:
    return "" if text.lower() in _UNASSESSED else _HEALTH.get(_key(text), "?")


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


def _some(numbers: NDArray[np.integer], problem: str) -> str:
    listed = ", ".join(map(str, numbers[:_LISTED])) + (
        ", and more" if len(numbers) > _LISTED else ""
    )
    if len(numbers) == 1:
        return f"1 box {problem} (row {listed})"
    return f"{len(numbers):,} boxes {problem} (rows {listed})"

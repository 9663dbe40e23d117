"""Checks one image's rows against it, and makes detections of those that can be used."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import ALIVE, DEAD, HEALTH_CODES, TREE
from skytally.domain.detections import HEIGHT, Column, Detections, are_of_a_class
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.annotations.class_names import classes_of, each, healths_in, spellings
from skytally.formats.annotations.health_columns import ODD_HEALTH
from skytally.formats.annotations.recounts import earlier_copies, refuse_copies, refuse_recounts
from skytally.formats.annotations.rows import Kind, Rows
from skytally.formats.annotations.shapes import boxes_and_outlines
from skytally.formats.files import some_of

_FAR_PX = 100_000
_HAIR_PX = 0.01
"""Keeps a point on the far edge within the image, whose pixels are half-open."""


@dataclass(frozen=True)
class ImageBoxes:
    boxes: Detections
    """Their ids are their places in the file."""
    warnings: tuple[str, ...] = ()
    broken: int = 0
    """How many rows were left out for a fault in them."""
    crowds: Mapping[str, int] = field(default_factory=dict)
    """How many areas of each class are marked as a crowd."""
    others_alive: bool = False
    """Only the dead are labelled, so the other trees were taken as alive."""


def accept(rows: Rows, name: str, scene: Scene, ids: Indices) -> ImageBoxes:
    warnings, points = list(rows.warnings), rows.kinds == Kind.POINT
    noun = _noun(rows)
    given = rows.attributes.labels.tolist()
    if given and not any(given):
        given = [TREE] * len(rows)
        warnings.append(f"{name} names no classes, so every {noun} was taken as a tree.")
    labels = each(given, classes_of(given).__getitem__)
    boxes, outlines = np.where(np.isfinite(rows.boxes), rows.boxes, np.nan), None
    if rows.shapes is not None:
        boxes, outlines = boxes_and_outlines(boxes, rows.shapes)
    size, crowd = np.array([scene.width, scene.height]), rows.kinds == Kind.CROWD
    if (set_aside := rows.attributes.set_aside & ~crowd).any():
        problem = "marked as deleted, rejected or to be ignored"
        warnings.append(f"{name}: left out {_some(rows, set_aside, problem)}.")
    meant = ~(crowd | set_aside)
    kept = meant.copy()
    for problem, faulty in _problems(boxes, rows.kinds, labels, size).items():
        if (bad := faulty & kept).any():
            warnings.append(f"{name}: left out {_some(rows, bad, problem)}.")
            kept &= ~bad
    if meant.any() and not kept.any():
        raise InputError(f"No {noun} in {name} fits {scene.name}. {_why(rows, scene, warnings)}")
    boxes[points] = np.minimum(boxes[points], np.tile(size, 2) - _HAIR_PX)
    centres = boxes[:, :2] / 2 + boxes[:, 2:] / 2
    if (overhanging := kept & ((centres < 0) | (centres >= size)).any(axis=1)).any():
        boxes[overhanging] = boxes[overhanging].clip(0, np.tile(size, 2))
        warnings.append(f"{name}: clipped {_some(rows, overhanging, 'mostly off the image')}.")
    if outlines is not None:
        outlines[overhanging] = shapely.intersection(
            outlines[overhanging], shapely.box(0, 0, *size)
        )
        outlines[~(shapely.area(outlines) > 0)] = None

    scores, stated = rows.attributes.scores, rows.attributes.health.astype(np.str_)
    _refuse_odd_scores(rows, kept, name)
    refuse_recounts(centres[kept], labels[kept], rows.attributes.rounds[kept], name)
    mortal = are_of_a_class(labels, lambda kind: kind.has_health)
    if (odd := kept & mortal & (stated == ODD_HEALTH)).any():
        problem = "with a health other than alive or dead"
        warnings.append(f"{name}: health is unknown for {_some(rows, odd, problem)}.")
    health = np.where(np.isin(stated, HEALTH_CODES), stated, healths_in(given))
    if others_alive := _marks_only_the_dead(health[mortal], stated):
        health = np.where(health == "", ALIVE, health)
        warnings.append(f"{name} labels some trees as dead, so the others were taken as alive.")
    further: dict[str, Column] = {**_species(rows, labels)}
    if not np.isnan(heights := rows.attributes.heights).all():
        further[HEIGHT] = heights
    health = np.where(mortal, health, "")
    found = Detections.of(boxes, labels, scores, health, ids, outlines, **further)[kept]
    warnings += _about_copies(found, rows, kept, name)
    crowds = dict(
        zip(*(a.tolist() for a in np.unique(labels[crowd], return_counts=True)), strict=True)
    )
    return ImageBoxes(found, tuple(warnings), int((meant & ~kept).sum()), crowds, others_alive)


def _noun(rows: Rows) -> str:
    return "point" if len(rows) and (rows.kinds == Kind.POINT).all() else "box"


def _some(rows: Rows, chosen: Mask | Indices, problem: str) -> str:
    numbers, noun = rows.numbers[chosen], _noun(rows)
    listed = some_of(list(map(str, numbers[:11])), 10)
    if len(numbers) == 1:
        return f"1 {noun} {problem} (row {listed})"
    return f"{len(numbers):,} {'boxes' if noun == 'box' else 'points'} {problem} (rows {listed})"


def _about_copies(found: Detections, rows: Rows, kept: Mask, name: str) -> list[str]:
    earlier = earlier_copies(found)
    # One GPS fix may stand for several stems or birds.
    if not (rows.units == "map" and found.is_point.all()):
        refuse_copies(earlier, rows.numbers[kept], name)
    if not len(copies := np.flatnonzero(kept)[earlier >= 0]):
        return []
    return [f"{name}: counted {_some(rows, copies, 'exactly on an earlier one of the class')}."]


def _refuse_odd_scores(rows: Rows, kept: Mask, name: str) -> None:
    scores = rows.attributes.scores
    if (odd := kept & ((scores < 0) | (scores > 1))).any():
        raise InputError(
            f"{name}, row {rows.numbers[odd][0]}: the score {scores[odd][0]:g} is not between 0 "
            "and 1. Correct it, or rename the column if it is not a detector's score."
        )


def _marks_only_the_dead(health: NDArray[np.str_], stated: NDArray[np.str_]) -> bool:
    """In its labels. A blank in a column of health is a tree that was not assessed."""
    return bool((stated == "").all()) and set(health.tolist()) == {DEAD, ""}


def _problems(
    boxes: Floats, kinds: Indices, labels: NDArray[np.str_], size: Indices
) -> dict[str, Mask]:
    points = kinds == Kind.POINT
    short = np.where(points[:, None], boxes[:, 2:] < 0, boxes[:, 2:] <= 0)
    beyond = np.where(points[:, None], boxes[:, :2] > size, boxes[:, :2] >= size)
    return {
        "drawn as a line": kinds == Kind.LINE,
        "with missing coordinates": np.asarray(np.isnan(boxes).any(axis=1)),
        "with inverted corners": np.asarray((boxes[:, 2:] < boxes[:, :2]).any(axis=1)),
        "without area": (boxes[:, 2:] == boxes[:, :2]).any(axis=1) & ~points,
        "outside the image": (short | beyond).any(axis=1) | (np.abs(boxes) > 1e9).any(axis=1),
        "without a label": labels == "",
    }


def _why(rows: Rows, scene: Scene, warnings: list[str]) -> str:
    corners = rows.corners
    if not len(corners) or np.abs(corners).min(axis=0).max() < _FAR_PX:
        return " ".join(warnings)
    if scene.crs is None:
        return "Its coordinates seem to be on a map, and the image has no georeference."
    return "Its coordinates are far from the image: they are of another place, or in another CRS."


def _species(rows: Rows, labels: NDArray[np.str_]) -> dict[str, NDArray[np.str_]]:
    cells = rows.attributes.species.tolist()
    if not any(cells) or each(cells, classes_of(cells).__getitem__).tolist() == labels.tolist():
        return {}
    return {"species": each(cells, spellings(dict.fromkeys(cells)).__getitem__)}

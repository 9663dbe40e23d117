"""Refuses labels that no model could learn from, before any time is spent on them."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from skytally.detection.deepforest.choices import HEALTH, standard_label
from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.detections import Detections
from skytally.errors import InputError
from skytally.formats.annotations.recounts import earlier_copies
from skytally.training.evaluation.truth import Plot, warn_once

log = logging.getLogger(__name__)

FEWEST_LABELS = 10
_FEW_LABELS = 50
_MOST_BROKEN = 0.2
_SMALLEST_PX = 4
_MOST_CLASSES = 100


def for_detector(plots: Sequence[Plot], name: str) -> list[Plot]:
    """The plots without repeats."""
    plots = _sound(plots, name)
    truth = Detections.joined([plot.truth for plot in plots])
    counts = Counter(truth.labels.tolist())
    if not counts:
        raise InputError(
            f"{name} has no boxes to train on. Draw at least {FEWEST_LABELS} of each class, and "
            "check --what if you gave it."
        )
    if len(counts) > _MOST_CLASSES:
        raise InputError(
            f"{name} has {len(counts):,} different labels, such as {', '.join(list(counts)[:3])}. "
            "The label column should hold classes, not the names of single objects."
        )
    if HEALTH in map(standard_label, counts):
        raise InputError(f"'{HEALTH}' is the alive/dead classifier's name. Rename that class.")
    remedy = "Label more, or choose classes with --what." if len(counts) > 1 else "Label more."
    _enough(counts, name, remedy)
    side = np.median(truth.boxes[:, 2:] - truth.boxes[:, :2])
    if side < _SMALLEST_PX:
        raise InputError(
            f"The boxes in {name} are typically {side:.2g} px wide, too small to learn from. "
            "Their corners must be in pixels, and each box must go round its whole object."
        )
    filling = [_fills(plot) for plot in plots if len(plot.truth)]
    if all(filling):
        raise InputError(
            f"Every box in {name} fills its image, which cannot teach a detector where things "
            "are. For crops of alive and dead crowns, give --what health."
        )
    if (truth.health == DEAD).any():
        log.info("Note: this trains a detector; --what health trains the alive/dead classifier.")
    return plots


def for_classifier(plots: Sequence[Plot], name: str) -> list[Plot]:
    """Only the crowns of known health, with that as their label."""
    known = ((plot, plot.truth[plot.truth.knows("health")]) for plot in _sound(plots, name))
    plots = [
        replace(plot, truth=replace(own, labels=own.health)) for plot, own in known if len(own)
    ]
    counts = Counter(label for plot in plots for label in plot.truth.labels.tolist())
    remedy = "Label crowns as Alive and Dead, or add a health column."
    _enough({state: counts[state] for state in (ALIVE, DEAD)}, name, remedy)
    return plots


def _sound(plots: Sequence[Plot], name: str) -> list[Plot]:
    if points := sum(int(plot.truth.is_point.sum()) for plot in plots):
        raise InputError(
            f"{name} has points ({points:,}), and training needs a box round each object. "
            "`skytally teach IMAGE --truth FILE -o FOLDER` learns from points, in seconds."
        )
    broken, usable = sum(plot.broken for plot in plots), sum(len(plot.truth) for plot in plots)
    if broken > _MOST_BROKEN * (broken + usable):
        raise InputError(
            f"{broken:,} boxes in {name} cannot be used, as the notes above say, and their objects "
            "would be learnt as empty ground. Correct them, or check that they were drawn on "
            "these images at this size."
        )
    first: dict[str, Plot] = {}
    notes = []
    # A copy on both sides of the split would flatter the scores.
    for plot in sorted(plots, key=lambda plot: -len(plot.truth)):
        if (twin := first.get(plot.scene.pixel_hash)) is not None:
            notes.append(f"{plot.name} has the same pixels as {twin.name}, so it was left out.")
            continue
        distinct = earlier_copies(replace(plot.truth, outlines=None)) < 0
        if repeats := (~distinct).sum():
            notes.append(f"{repeats:,} repeated boxes on {plot.name} were left out.")
        first[plot.scene.pixel_hash] = replace(plot, truth=plot.truth[distinct])
    warn_once(notes)
    return [first[pixels] for pixels in sorted(first)]


def _enough(counts: dict[str, int], name: str, remedy: str) -> None:
    def under(limit: int) -> str:
        return ", ".join(f"{n} {label}" for label, n in sorted(counts.items()) if n < limit)

    if short := under(FEWEST_LABELS):
        raise InputError(
            f"{name} has too few boxes to train on: {short}. Each class needs at least "
            f"{FEWEST_LABELS}, and a few hundred do much better. {remedy}"
        )
    if few := under(_FEW_LABELS):
        log.warning("Note: with only %s, expect a weak model and uncertain scores.", few)


def _fills(plot: Plot) -> bool:
    sides = plot.truth.boxes[:, 2:] - plot.truth.boxes[:, :2]
    return bool((sides >= 0.95 * np.array([plot.scene.width, plot.scene.height])).all())

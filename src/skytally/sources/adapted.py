"""People's corrections to some trees, applied to all the others.

Each kind of correction is applied to the boxes that look like the corrected ones. The others keep
the models' own scores and health.
"""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from skytally.detection.crown_features import CrownPatches, reduced
from skytally.detection.features import Values, network_revision
from skytally.detection.lookalikes import FEWEST_MARKS, leanings, lookalikes
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import ALIVE, DEAD, HEALTH_CODES, UNSURE
from skytally.domain.corrections import Corrections, corners_of
from skytally.domain.detections import Detections
from skytally.domain.events import Progress
from skytally.domain.layer import Layer, NotFoundYetError, passes
from skytally.geometry.boxes import areas, centred_in, intersections, touching
from skytally.imagery.raster import Raster
from skytally.sources.matching import one_to_one
from skytally.sources.runners import Parts, complete
from skytally.store.evidence import StoredBoxes
from skytally.store.results import key_of

METHOD = 1
_MOST_OVERLAP = 0.4
_CLEAR_LEANING = 0.25
_LEANING = {DEAD: 1, ALIVE: -1}


@dataclass(frozen=True)
class Adapter:
    raster: Raster
    stored: StoredBoxes

    def adapted(
        self, layer: Layer, corrections: Corrections, stored_only: bool = False
    ) -> Generator[Progress, None, Layer]:
        """The same boxes with other scores and health. ``corrections`` are those to apply."""
        provenance, found, results = layer.provenance, layer.detections, self.stored.results
        if provenance["source"] != "detector" or not len(found):
            return layer
        min_score = provenance["settings"]["min_score"]
        real, dead = _verdicts(found, layer.label, min_score, corrections)
        seen = {
            "method": METHOD,
            "boxes": provenance["results"][0],
            "network": network_revision(),
            "min_score": min_score,  # the boxes that count set the patches' scale and layout
        }
        recipe = {
            **seen,
            "kind": "adapted",
            "health": provenance["results"][1:],
            "verdicts": key_of({"real": real.tolist(), "dead": dead.tolist()}),
        }
        if not results.has(key_of(recipe)):
            if stored_only:
                raise NotFoundYetError
            patches = CrownPatches(self.raster, found.boxes, found.boxes[passes(found, min_score)])
            task = Progress("adapting", "Applying the corrections")
            parts, _ = yield from complete(
                results, {**seen, "kind": "crown features"}, range(len(patches)), patches.read, task
            )
            rows = reduced(patches.in_order(parts))
            results.add(recipe, refitted(found, rows, real, dead, min_score))
        provenance = {**provenance, "adapted": key_of(recipe)}
        boxes = self.stored.boxes(layer.label, provenance)
        return replace(layer, detections=boxes, provenance=provenance)


def _verdicts(
    found: Detections, label: str, min_score: float, corrections: Corrections
) -> tuple[Indices, Indices]:
    """For each box, whether it is a tree and whether it is dead: 1, -1, or 0 if nobody said."""
    marks = corrections.marks_of(label)
    real = -centred_in(corners_of(corrections.areas_of(label)), found.boxes).astype(int)
    dead = np.zeros(len(found), int)
    rows = one_to_one(corners_of(marks), found.boxes, None, ~passes(found, min_score))
    for mark, row in zip(marks, rows.tolist(), strict=True):
        if row >= 0:
            real[row] = 1 if mark.present else -1
            dead[row] = _LEANING.get(mark.health, 0) * mark.present
    return real, dead


def refitted(
    found: Detections, rows: Values, real: Indices, dead: Indices, min_score: float
) -> Parts:
    """New scores, and new health codes if the boxes have health."""
    counted, scores = passes(found, min_score), found.scores.copy()
    rejected = lookalikes(rows, counted & (real < 0), counted & (real == 0), real > 0)
    scores[rejected] *= min_score / 2
    free = ~counted & (real == 0) & ~_overlapping(found.boxes, found.boxes[scores >= min_score])
    scores[lookalikes(rows, ~counted & (real > 0), free, real < 0)] = min_score
    if not found.assessed:
        return {0: scores.round(4)}
    health, unsure = found.health.astype("U6"), found.health == UNSURE
    if (unsure & (dead != 0)).sum() >= FEWEST_MARKS:
        leaning = leanings(rows, dead)
        decided = unsure & (np.abs(leaning) > _CLEAR_LEANING)
        health[decided] = np.where(leaning[decided] > 0, DEAD, ALIVE)
    for state, other, said in ((DEAD, ALIVE, dead), (ALIVE, DEAD, -dead)):
        open_ = (found.health == other) & (scores >= min_score) & (dead == 0)
        health[lookalikes(rows, (said > 0) & (found.health != state), open_, said < 0)] = state
    codes = np.array([HEALTH_CODES.index(one) for one in health.tolist()], np.int8)
    return {0: scores.round(4), 1: codes}


def _overlapping(boxes: Floats, others: Floats) -> Mask:
    """A weak box that lies on a counted crown is a piece of it."""
    own, other = touching(boxes, others)
    shared = np.bincount(own, intersections(boxes[own], others[other]), len(boxes))
    return np.asarray(shared > _MOST_OVERLAP * areas(boxes))

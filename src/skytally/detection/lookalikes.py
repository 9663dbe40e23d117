"""Finds the boxes that look like a few marked ones, by the regression that teaches animals."""

from __future__ import annotations

import numpy as np

from skytally.detection.features import Values
from skytally.detection.regression import Sums
from skytally.domain.arrays import Floats, Indices, Mask

FEWEST_MARKS = 3
_FOLDS = 8
_PENALTY = 0.1
_SEPARATION = 2.5
"""By how many of the others' spreads marks must stand out, when they are held out in turn."""
_BOUNDARY = 0.7
"""Of the way from the typical other box to the typical mark."""
_SPREAD_OF_MEDIAN_DEVIATION = 1.48


def lookalikes(rows: Values, marked: Mask, open_: Mask, unlike: Mask) -> Mask:
    """Those of ``open_`` that are more like the ``marked`` than like the rest.

    ``unlike`` are known to differ. Marks that have nothing in common, as a detector's chance
    errors have not, find none.
    """
    found = np.zeros(len(rows), bool)
    if marked.sum() < FEWEST_MARKS or not open_.any():
        return found
    # The first round's finds are left out of the rest, where they would hide their own kind.
    for _ in range(2):
        rest = np.flatnonzero(open_ & ~found | unlike & ~marked)
        if len(rest) < FEWEST_MARKS:
            break
        likeness = _likeness(rows, np.flatnonzero(marked), rest)
        usual, typical = np.median(likeness[rest]), np.median(likeness[marked])
        spread = _SPREAD_OF_MEDIAN_DEVIATION * np.median(np.abs(likeness[rest] - usual))
        found = open_ & (likeness > usual + _BOUNDARY * (typical - usual))
    return found & (typical - usual > _SEPARATION * spread) if found.any() else found


def leanings(rows: Values, said: Indices) -> Floats:
    """Where each row lies between the marks that ``said`` gives 1 and those that it gives -1."""
    marked = said != 0
    middle, usual = rows[marked].mean(axis=0), said[marked].mean()
    weights = Sums.of(rows[marked] - middle, said[marked, None] - usual).solved(_PENALTY)
    return np.asarray(usual + ((rows - middle) @ weights)[:, 0])


def _likeness(rows: Values, marks: Indices, rest: Indices) -> Floats:
    """Each row is judged by a fit that did not see it."""
    fold = np.arange(len(rows)) % _FOLDS
    fold[marks] = np.arange(len(marks)) % _FOLDS
    likeness = np.zeros(len(rows))
    for held in range(_FOLDS):
        own, others = (rows[some[fold[some] != held]] for some in (marks, rest))
        middle = others.mean(axis=0) if len(others) else 0
        prior = (others - middle).T @ (others - middle) / np.float32(max(len(others), 1))
        weights = Sums.of(own - middle, np.ones((len(own), 1))).solved(_PENALTY, prior)
        likeness[fold == held] = ((rows[fold == held] - middle) @ weights)[:, 0]
    return likeness

"""Recognises a file that marks the same objects again: by repeated rows, or in a second count."""

from __future__ import annotations

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Column, Detections
from skytally.errors import InputError

_NEARER = 3
"""Of unrelated points, one in nine is this much nearer to one mark than to the next."""
_FEWEST, _SHARE = 5, 0.6


def earlier_copies(found: Detections) -> Indices:
    """For each row, the first that has the same shape and class, or -1 if it is the first."""
    # Equal boxes have equal sums and others hardly ever do, so few rows are compared in full.
    sums = (found.boxes * np.sqrt([2, 3, 5, 7])).sum(axis=1)
    _, which, counts = np.unique(sums, return_inverse=True, return_counts=True)
    some = found[suspects := np.flatnonzero(counts[which] > 1)]
    columns = [*some.boxes.T, some.labels]
    if some.outlines is not None:
        columns.append(shapely.to_wkb(some.outlines))
    firsts: dict[object, int] = {}
    said = zip(*(column.tolist() for column in columns), strict=True)
    earlier = np.full(len(found), -1)
    earlier[suspects] = list(map(firsts.setdefault, said, suspects.tolist()))
    return np.where(earlier == np.arange(len(found)), -1, earlier)


def refuse_copies(earlier: Indices, numbers: Indices, name: str) -> None:
    """As when a table is pasted below itself. A few rows may be two stems under one crown."""
    copies = np.flatnonzero(earlier >= 0)
    copied, distinct = len(np.unique(earlier[copies])), len(earlier) - len(copies)
    if copied >= max(_FEWEST, _SHARE * distinct):
        row, first = numbers[copies[0]], numbers[earlier[copies[0]]]
        raise InputError(
            f"{name} gives {copied:,} of its {distinct:,} objects more than once: row {row} "
            f"repeats row {first}. Remove the repeats."
        )


def refuse_recounts(centres: Floats, labels: NDArray[np.str_], rounds: Column, name: str) -> None:
    """Observers who shared out the ground are added together. Those who each did it all are not."""
    if not rounds.any():
        return
    from scipy.spatial import KDTree

    rounds = rounds.astype(np.str_)
    for label in np.unique(labels):
        places, own = centres[labels == label], rounds[labels == label]
        names, which, counts = np.unique(own, return_inverse=True, return_counts=True)
        if counts[fullest := counts.argmax()] < _FEWEST or len(names) < 2:
            continue
        nearest, second = KDTree(places[which == fullest]).query(places, k=2)[0].T
        again = np.bincount(which, (nearest * _NEARER < second) & (which != fullest))
        if len(recounts := np.flatnonzero(again >= np.maximum(_FEWEST, _SHARE * counts))):
            other = recounts[0]
            raise InputError(
                f"{name} marks the same objects more than once: {again[other]:,.0f} of the "
                f"{counts[other]:,} for {names[other]} are on one for {names[fullest]}. Keep the "
                "rows of one, or remove that column to add them together."
            )

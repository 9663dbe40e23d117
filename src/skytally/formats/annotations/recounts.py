"""Recognises a file that marks the same objects again, in another year or by another observer."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.detections import Column
from skytally.errors import InputError

_NEARER = 3
"""Of unrelated points, one in nine is this much nearer to one mark than to the next."""
_FEWEST, _SHARE = 5, 0.6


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
        if len(repeats := np.flatnonzero(again >= np.maximum(_FEWEST, _SHARE * counts))):
            other = repeats[0]
            raise InputError(
                f"{name} marks the same objects more than once: {again[other]:,.0f} of the "
                f"{counts[other]:,} for {names[other]} are on one for {names[fullest]}. Keep the "
                "rows of one, or remove that column to add them together."
            )

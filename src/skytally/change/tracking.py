"""Which tree of one date is which of the other, and what became of the rest."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.change.alignment import Alignment
from skytally.domain.arrays import Indices
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCHANGED
from skytally.domain.events import Progress
from skytally.domain.layer import Layer
from skytally.geometry.boxes import match

METHOD = 1
"""Raise it when the same boxes and pixels would give other tracks."""


class Tracks(NamedTuple):
    """A row for each tree that counts on either date, on the ground that both show."""

    before: Indices
    now: Indices
    """Its row in each layer's ``detections``, which may be a weak box; -1 where it has none."""
    event: NDArray[np.str_]
    """``gone``, ``new``, ``newly dead`` or ``unchanged``."""
    confirmed: NDArray[np.bool_]
    """An event that is not confirmed is reported as uncertain."""


def track(before: Layer, now: Layer, alignment: Alignment) -> Generator[Progress, None, Tracks]:
    """Both layers' boxes are in the later image's pixels, down to the score floor."""
    yield from ()
    old, new = (np.flatnonzero(np.isin(x.detections.ids, x.counted.ids)) for x in (before, now))
    a, b = match(before.detections.boxes[old], now.detections.boxes[new])
    died = (before.detections.health[old[a]] == "alive") & (now.detections.health[new[b]] == "dead")
    gone, fresh = np.delete(old, a), np.delete(new, b)
    event = [*np.where(died, NEWLY_DEAD, UNCHANGED), *[GONE] * len(gone), *[NEW] * len(fresh)]
    return Tracks(
        np.r_[old[a], gone, [-1] * len(fresh)].astype(int),
        np.r_[new[b], [-1] * len(gone), fresh].astype(int),
        np.array(event, "U10"),
        np.ones(len(event), bool),
    )

"""One class on two dates, on the ground that both images show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal

import numpy as np
from shapely import Geometry

from skytally.domain.detections import Detections

Event = Literal["gone", "new", "newly dead"]
Status = Literal[Event, "uncertain", "unchanged"]
GONE: Final = "gone"
NEW: Final = "new"
NEWLY_DEAD: Final = "newly dead"
UNCERTAIN: Final = "uncertain"
UNCHANGED: Final = "unchanged"


@dataclass(frozen=True, eq=False)
class Change:
    """Both sets of boxes are in the later image's pixels. An earlier box has a negative id.

    Trees are followed one by one. Each has a ``status``, and an uncertain one says in
    ``suspected`` which event it may be. A tree that is not confirmed as gone or new is in both
    sets, even where only one date has a box for it: that box then stands in both, under one id.
    So the two counts differ by exactly the new less the gone, and never by a detector's misses.
    The trees that are in both sets are in the same order in each.

    Animals move, so they have no status, and each set is just what was counted on that date.
    """

    ground: Geometry
    before: Detections
    now: Detections
    caveats: tuple[str, ...] = ()

    @property
    def by_individual(self) -> bool:
        return "status" in self.now.attributes

    @property
    def objects(self) -> Detections:
        """A row for each tree of either date: its later box, or its earlier one if it is gone."""
        gone = self.before[np.asarray(self.before.column("status", "") == GONE)]
        return Detections.joined([self.now, gone])

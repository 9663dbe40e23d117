"""The compared boxes of two dates as one list, in which no tree stands twice."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from skytally.domain.arrays import Indices
from skytally.domain.change import GONE, NEW
from skytally.domain.detections import Detections
from skytally.domain.provenance import LayersProvenance
from skytally.store.evidence import copied_boxes
from skytally.store.results import Results


@dataclass(frozen=True, eq=False)
class TwoDates:
    """The sets of a ``Change``, of one class or of several."""

    before: Detections
    now: Detections

    @classmethod
    def stored(cls, results: Results, layers: LayersProvenance) -> TwoDates | None:
        """As an answer had them. None if it compared no class."""
        sets = [
            [copied_boxes(results, key, label) for key in layer["change"]["results"]]
            for label, layer in layers.items()
            if "change" in layer
        ]
        return cls(*map(Detections.joined, zip(*sets, strict=True))) if sets else None

    @cached_property
    def _pairs(self) -> tuple[Indices, Indices]:
        """The rows of the trees that are in both sets, which have them in the same order."""
        return (
            np.flatnonzero(~np.isin(self.before.column("status", ""), ("", GONE))),
            np.flatnonzero(~np.isin(self.now.column("status", ""), ("", NEW))),
        )

    def as_before(self, found: Detections) -> Detections:
        """With each tree's earlier box in place of its later one, if it has one."""
        earlier, later = self._pairs
        place = dict(zip(self.now.ids[later].tolist(), earlier.tolist(), strict=True))
        rows = [place.get(one, len(self.before) + at) for at, one in enumerate(found.ids.tolist())]
        return Detections.joined([self.before, found])[np.array(rows, np.intp)]

    def beside(self, present: Detections, shown: Indices, references: Indices) -> Detections:
        """The later image's boxes with their statuses, and the earlier ones that are cited.

        A tree that is shown on both dates has only its later box. ``date`` says which image a box
        was found on.
        """
        earlier, later = self._pairs
        cited = np.isin(self.before.ids, shown)
        cited[earlier[np.isin(self.now.ids[later], shown)]] = False
        cited |= np.isin(self.before.ids, references)
        cited &= ~np.isin(self.before.ids, self.now.ids)
        others = present[~np.isin(present.ids, self.now.ids)]
        found = Detections.joined([self.now, others, self.before[cited]])
        dates = np.where(found.ids < 0, "before", "now")
        return replace(found, attributes={**found.attributes, "date": dates})

"""The colour of each class, health and change, which is the same on the map and in pictures."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Indices
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN
from skytally.domain.classes import CLASSES, DEAD, UNSURE
from skytally.domain.detections import Detections

HEALTH_COLOURS = {DEAD: "#ff7a1a", UNSURE: "#f5f0ff"}
COLOURS = HEALTH_COLOURS | {name: kind.colour for name, kind in CLASSES.items() if kind.colour}
STATUS_COLOURS: dict[str, str] = {
    GONE: "#ff2d95",
    NEW: "#ffe600",
    NEWLY_DEAD: HEALTH_COLOURS[DEAD],
    UNCERTAIN: HEALTH_COLOURS[UNSURE],
}
"""In the order in which changes are listed. An unchanged tree has its class's colour."""
EARLIER_COLOUR = "#8b5cf6"
"""For the animals of an earlier image, which have no status."""
REFERENCE_COLOUR = "#2dffb3"
"""For the things that a distance is taken from."""
SPARE_COLOURS = (
    "#ff2d95", "#00e5ff", "#ffc400", "#a78bfa", "#e11d1d", "#2563eb", "#a3e635", "#ffffff",
    "#b45309", "#0d9488", "#7e22ce", "#ffc9b0",
)  # fmt: skip
"""For a user's own classes. A small dot must stand out from grass, sand and a white animal."""
_GOLDEN_TURN = 0.618034


class Kind(NamedTuple):
    """What a box's colour, its line in a legend and its card on the map are made from."""

    label: str
    health: str
    status: str
    suspected: str
    date: str

    @property
    def name(self) -> str:
        detail = self.status or (self.date if self.date == "before" else self.health)
        return f"{self.label}, {detail}" if detail else self.label

    def colour(self, of_class: str) -> str:
        if self.status:
            return STATUS_COLOURS.get(self.status, of_class)
        return (
            EARLIER_COLOUR if self.date == "before" else HEALTH_COLOURS.get(self.health, of_class)
        )


def kinds_of(found: Detections) -> tuple[list[Kind], Indices]:
    """The kinds among some boxes, with changes last so that they are drawn on top; and each's."""
    columns = [found.labels, *(found.column(name, "").astype(str) for name in Kind._fields[1:])]
    rows = list(zip(*(column.tolist() for column in columns), strict=True))
    ranks = {status: rank for rank, status in enumerate(STATUS_COLOURS, 1)}
    kinds = sorted(map(Kind._make, set(rows)), key=lambda kind: (ranks.get(kind.status, 0), kind))
    numbers: dict[tuple[str, ...], int] = {kind: at for at, kind in enumerate(kinds)}
    return kinds, np.array([numbers[row] for row in rows], np.intp)


def class_colours(labels: Iterable[str]) -> dict[str, str]:
    """No two are the same."""
    spare = _spare()
    return {label: COLOURS.get(label) or next(spare) for label in sorted(set(labels))}


def _spare() -> Iterator[str]:
    yield from SPARE_COLOURS
    for step in count():
        parts = colorsys.hsv_to_rgb(step * _GOLDEN_TURN % 1, (0.45, 0.7, 0.95)[step % 3], 0.9)
        yield "#" + bytes(round(255 * part) for part in parts).hex()

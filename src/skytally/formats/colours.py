"""The colour of each class and health, which is the same on the map and in pictures."""

from __future__ import annotations

import colorsys
from collections.abc import Iterable, Iterator
from itertools import count

from skytally.domain.classes import CLASSES, DEAD, UNSURE

HEALTH_COLOURS = {DEAD: "#ff7a1a", UNSURE: "#f5f0ff"}
COLOURS = HEALTH_COLOURS | {name: kind.colour for name, kind in CLASSES.items() if kind.colour}
REFERENCE_COLOUR = "#2dffb3"
"""For the things that a distance is taken from."""
SPARE_COLOURS = (
    "#ff2d95", "#00e5ff", "#ffc400", "#a78bfa", "#e11d1d", "#2563eb", "#a3e635", "#ffffff",
    "#b45309", "#0d9488", "#7e22ce", "#ffc9b0",
)  # fmt: skip
"""For a user's own classes. A small dot must stand out from grass, sand and a white animal."""
_GOLDEN_TURN = 0.618034


def class_colours(labels: Iterable[str]) -> dict[str, str]:
    """No two are the same."""
    spare = _spare()
    return {label: COLOURS.get(label) or next(spare) for label in sorted(set(labels))}


def _spare() -> Iterator[str]:
    yield from SPARE_COLOURS
    for step in count():
        parts = colorsys.hsv_to_rgb(step * _GOLDEN_TURN % 1, (0.45, 0.7, 0.95)[step % 3], 0.9)
        yield "#" + bytes(round(255 * part) for part in parts).hex()

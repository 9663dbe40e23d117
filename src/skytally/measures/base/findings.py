"""The parts of findings that several measures share."""

from __future__ import annotations

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.plan import Query
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler
from skytally.measures.base.measure import Outcome
from skytally.measures.base.statistics import summarised
from skytally.measures.base.wording import position

Z_95 = 1.959963984540054
LISTED = 1_000
"""The most rows in a table of boxes. ``Finding.ids`` is never cut short."""


def ids_of(found: Detections) -> tuple[int, ...]:
    return tuple(found.ids.tolist())


def spread(
    name: str, query: Query, found: Detections, values: Floats, unit: str | None
) -> list[Finding]:
    """One statistic of the values, then how many there were and their range."""
    value = summarised(values, query.statistic, query.percentile)
    behind = found[values == value] if query.statistic in ("min", "max") else found
    return [
        Finding(name, value, unit, ids=ids_of(behind)),
        Finding("count", len(found)),
        Finding("lowest", summarised(values, "min"), unit),
        Finding("highest", summarised(values, "max"), unit),
    ]


def spread_sentence(outcome: Outcome, how: str = "") -> str:
    """For the findings of ``spread``."""
    if outcome.head.value is None:
        return outcome.stated()
    place = f" It is at {position(outcome.head.table[0])}." if outcome.head.table else ""
    return (
        f"{outcome.stated()}{place} Measured on {outcome.say('count')} of them{how}, "
        f"from {outcome.say('lowest')} to {outcome.say('highest')}."
    )


def listing(regions: Regions, found: Detections) -> tuple[dict[str, Value], ...]:
    """A row for each of the first boxes, with its place in the picture and on the map."""
    found, ruler = found[:LISTED].of_scene(regions.scene), Ruler(regions.scene)
    quadrants = np.full(len(found), "", dtype=object)
    for side, inside in regions.quadrants(found.boxes).items():
        quadrants[inside] = side
    sizes = ruler.sizes(found, ruler.length_unit).astype(object)
    sizes[found.is_point] = None
    columns = {
        "id": found.ids,
        "label": found.labels,
        **{
            name: np.where(found.knows(name), found.column(name), None)  # type: ignore[call-overload]
            for name in dict.fromkeys(["health", "score", *found.attributes])
        },
        f"diameter_{ruler.length_unit}": sizes,
        "quadrant": quadrants,
        "x": found.centres[:, 0],
        "y": found.centres[:, 1],
    }
    if ruler.scene.transform:
        columns["map_x"], columns["map_y"] = ruler.scene.to_map(found.centres).T
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return tuple(dict(zip(columns, row, strict=True)) for row in rows)

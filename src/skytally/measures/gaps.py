"""Canopy gaps: connected patches of open ground above a stated area."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from skytally.domain.answer import Finding
from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.layer import HeightGrid
from skytally.domain.plan import Bounds, Query, Selection
from skytally.geometry.open_ground import OpenGround
from skytally.geometry.ruler import meets
from skytally.measures.base.findings import LISTED, ids_of
from skytally.measures.base.inventory import Inventory, sized
from skytally.measures.base.measure import Measure, Outcome
from skytally.measures.base.statistics import summarised
from skytally.measures.base.wording import Describer, bulleted, exact, figure, limits, position
from skytally.measures.cover import canopy_of

GAP = "Gap"
_USUAL = Bounds(at_least=25, unit="m2")
_IN_TEXT = 5


def _extent(query: Query) -> Bounds:
    return query.extent or _USUAL


def _heights(inventory: Inventory, subject: Selection) -> tuple[HeightGrid, float] | None:
    """A height model cannot say which canopy is dead, or of which species."""
    labels = inventory.labels(subject)
    layers = [one for one in inventory.layers.values() if one.heights and one.heights[1]]
    plain = subject == Selection(labels=subject.labels, regions=subject.regions)
    return layers[0].heights if plain and {one.label for one in layers} == set(labels) else None


def _open_ground(inventory: Inventory, subject: Selection) -> OpenGround:
    if heights := _heights(inventory, subject):
        return OpenGround.lower_than(heights[1], heights[0])
    crowns = sized(inventory.select(subject if subject.pick else subject.but(regions=())))
    return OpenGround.beside(crowns, canopy_of(inventory, subject), inventory.ruler.scene)


def _found(inventory: Inventory, query: Query) -> tuple[Detections, Floats, str]:
    """The gaps from the largest down, their areas, and the unit of those."""
    ground, ruler, extent = inventory.ground(query.subject), inventory.ruler, _extent(query)
    least = max(extent.above or 0, extent.at_least or 0) / ruler.pixel_area(str(extent.unit))
    shapes = _open_ground(inventory, query.subject).patches(ground, least)
    areas = shapely.area(shapes)
    kept = np.flatnonzero(meets(areas * ruler.pixel_area(str(extent.unit)), extent))
    kept = kept[np.argsort(-areas[kept], kind="stable")]
    outlines = shapes[kept]
    size = {f"area_{ruler.area_unit}": (areas[kept] * ruler.pixel_area(ruler.area_unit)).round(2)}
    gaps = Detections.of(shapely.bounds(outlines), GAP, np.nan, "", None, outlines, **size)
    unit = query.unit or str(extent.unit)
    return inventory.derive(gaps), areas[kept] * ruler.pixel_area(unit), unit


def _basis(inventory: Inventory, gaps: Detections, areas: Floats, unit: str) -> list[Finding]:
    scene, first = inventory.ruler.scene, gaps[:LISTED]
    inside = shapely.get_coordinates(shapely.point_on_surface(first.outlines))
    columns = {"gap": np.arange(len(first)) + 1, f"area ({unit})": areas[:LISTED]}
    columns |= dict(zip("xy", inside.T, strict=True))
    if scene.transform:
        columns |= dict(zip(("map_x", "map_y"), scene.to_map(inside).T, strict=True))
    rows = zip(*(column.tolist() for column in columns.values()), strict=True)
    return [
        Finding("gap area", float(areas.sum()), unit),
        Finding("largest", summarised(areas, "max"), unit),
        Finding("gap list", None, table=tuple(dict(zip(columns, r, strict=True)) for r in rows)),
    ]


def _count(inventory: Inventory, query: Query) -> list[Finding]:
    gaps, areas, unit = _found(inventory, query)
    return [Finding("gaps", len(gaps), ids=ids_of(gaps)), *_basis(inventory, gaps, areas, unit)]


def _size(inventory: Inventory, query: Query) -> list[Finding]:
    gaps, areas, unit = _found(inventory, query)
    value = summarised(areas, query.statistic, query.percentile)
    value = 0.0 if value is None and query.statistic == "sum" else value
    behind = gaps[areas == value] if query.statistic in ("min", "max") else gaps
    head = Finding(f"{query.statistic} gap area", value, unit, ids=ids_of(behind))
    return [head, Finding("gaps", len(gaps)), *_basis(inventory, gaps, areas, unit)]


def _gaps(words: Describer, query: Query, count: int = 0) -> str:
    subject = query.subject
    whose = words.things(subject if subject.pick else subject.but(regions=()))
    among = "" if whose == "trees" else f" among {whose}"
    noun = "canopy gap" if count == 1 else "canopy gaps"
    size = (
        limits(_extent(query)).replace("at least", "of at least").replace("at most", "of at most")
    )
    return f"{noun} {size}{among}{words.regions(subject)}"


def _count_sentence(outcome: Outcome) -> str:
    count = int(outcome.named("gaps").value or 0)
    gaps = _gaps(outcome.describer, outcome.query, count)
    if not count:
        return f"No {gaps}."
    unit = outcome.named("gap area").unit
    rows = [
        f"{figure(row[f'area ({unit})'], unit)}, at {position(row)}"
        for row in outcome.named("gap list").table[:_IN_TEXT]
    ]
    return f"{count:,} {gaps}, {outcome.say('gap area')} in all:{bulleted(rows, count)}"


def _size_sentence(outcome: Outcome) -> str:
    stated = outcome.stated() if outcome.head.value is not None else ""
    return f"{stated} {_count_sentence(outcome)}".strip()


def _caveats(inventory: Inventory, query: Query) -> Iterator[str]:
    if heights := _heights(inventory, query.subject):
        yield f"A gap is connected ground that the height model has under {exact(heights[1], 'm')}."
    else:
        cover = "canopy mask" if canopy_of(inventory, query.subject) else "crowns"
        yield (
            f"A gap is connected ground outside the {cover}, so a missed tree widens it and narrow "
            "openings can join several."
        )
    yield "Any open ground counts, roads too. At a place's edge, only a gap's part inside counts."
    if query.extent is None:
        yield f"Gaps count from {exact(25, 'm2')}; name an area to change it."


GAPS = Measure(
    name="gaps",
    meaning="how many canopy gaps have the area in extent (by default, from 25 m²), with polygons",
    compute=_count,
    phrase=lambda words, query: f"the number of {_gaps(words, query)}",
    sentence=_count_sentence,
    caveats=_caveats,
    tables=("gap list",),
    parameters=("extent",),
    needs_scale=True,
    of_crowns=True,
    by_heights=True,
)

GAP_SIZE = replace(
    GAPS,
    name="gap_size",
    meaning="a statistic of the areas of those gaps; sum is their whole area",
    topic="size",
    compute=_size,
    phrase=lambda words, query: f"the {words.statistic(query)} area of {_gaps(words, query)}",
    sentence=_size_sentence,
    units="area",
    parameters=("extent", "statistic"),
)

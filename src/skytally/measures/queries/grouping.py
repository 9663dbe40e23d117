"""The groups of a breakdown, and the query that each of them makes."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from skytally.domain.plan import (
    CLASSES_OF,
    SCORE_BANDS,
    Bounds,
    Condition,
    InZone,
    Length,
    Part,
    Query,
    Region,
    Selection,
)
from skytally.domain.planting import ROW
from skytally.geometry.regions import QUADRANTS
from skytally.geometry.ruler import TOLERANCE, UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.statistics import round_step
from skytally.measures.base.wording import Describer, exact
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.zone_notes import NO_ZONE, OUTSIDE, lies_in_no_zone

_MOST_SIZE_CLASSES = 200


def groups_of(
    inventory: Inventory, query: Query, beside: Sequence[Query] = ()
) -> dict[str, Selection]:
    """By name. Queries that stand ``beside`` it in one table share its size classes."""
    match query.by:
        case "class":
            return dict(
                group for label in _classes(inventory, query) for group in _kinds(inventory, label)
            )
        case "health":
            return {"alive": Selection(health="alive"), "dead": Selection(health="dead")}
        case "score_band":
            return {band: Selection(score=bounds) for band, bounds in SCORE_BANDS}
        case "quadrant":
            return {side: Selection.within(Part(side=side)) for side in QUADRANTS}
        case "zone":
            names = inventory.regions.area_zones
            rest = not (query.compare or NO_ZONE in names) and lies_in_no_zone(inventory)
            zones = {name: Selection.within(InZone(name=name)) for name in names}
            return zones | ({NO_ZONE: OUTSIDE} if rest else {})
        case "plot":
            return {name: Selection.within(InZone(name=name)) for name in inventory.regions.plots}
        case "row":
            return _rows(inventory, query)
        case "size_class" | "height_class":
            return _size_classes(inventory, [query, *beside], CLASSES_OF[query.by])
        case None:
            words, zone = Describer.of(inventory.regions), divided_zone(query)
            return {words.name(_unzoned(one) if zone else one): one for one in query.among}


def in_group(query: Query, group: Selection, by_size: bool) -> Query:
    """Both figures are narrowed. A size class divides boxes, and changes no pick or neighbour."""
    subject, against = query.subject, query.against
    if by_size and (subject.pick or subject.relations):
        subject = Selection(labels=subject.labels, regions=subject.regions, of=subject)
    if against and isinstance(against.other, Query):
        against = against.but(other=in_group(against.other, group, by_size))
    return query.but(subject=subject.narrowed(group), against=against)


def divided_zone(query: Query) -> str | None:
    """The zone of which every alternative is just a part, so that "north" is name enough."""
    zones = set()
    for one in query.among:
        match one.regions:
            case [Region(places=[Part() as part], outside=False)] if one == Selection.within(part):
                zones.add(part.zone)
            case _:
                return None
    return zones.pop() if len(zones) == 1 else None


def _unzoned(part: Selection) -> Selection:
    return Selection.within(part.regions[0].places[0].but(zone=None))


def _subjects(query: Query) -> list[Selection]:
    return [one.subject for one in query.figures() if MEASURES[one.measure].needs_boxes]


def _classes(inventory: Inventory, query: Query) -> tuple[str, ...]:
    return inventory.labels(next(iter(_subjects(query)), query.subject))


def _kinds(inventory: Inventory, label: str) -> list[tuple[str, Selection]]:
    """The class, or its species where a file gives them."""
    whole, layer = Selection(labels=(label,)), inventory.layers.get(label)
    species = np.unique(layer.detections.column("species", "")).tolist() if layer else []
    if not any(species):
        return [(label, whole)]
    return [
        (name or f"{label}, of no stated species", whole.but(attributes=[_of_species(name)]))
        for name in species
    ]


def _of_species(name: str) -> Condition:
    return Condition(attribute="species", wanted=name)


def _rows(inventory: Inventory, query: Query) -> dict[str, Selection]:
    """Those that pass through the place, whether or not any tree there meets the conditions."""
    subject = next(iter(_subjects(query)), query.subject)
    planted = inventory.in_rows(subject)
    limits = [one for one in subject.attributes if one.attribute == ROW]
    place = Selection(labels=subject.labels, regions=subject.regions, attributes=limits)
    rows = np.union1d(
        planted.places_of(inventory.select(place)).row, inventory.empty_places(place).column(ROW)
    )
    if not (rows > 0).any():
        raise UnanswerableError("There are no rows there.")
    return {
        f"Row {row}": Selection(
            attributes=(Condition(attribute=ROW, wanted=Bounds(at_least=row, at_most=row)),)
        )
        for row in rows[rows > 0].astype(int).tolist()
    }


def _size_classes(
    inventory: Inventory, queries: Sequence[Query], attribute: str
) -> dict[str, Selection]:
    """Each runs from a multiple of the step up to, but not including, the next."""
    step = queries[0].step
    unit = step.unit if step else "m" if attribute == "height" else inventory.ruler.length_unit
    subjects = dict.fromkeys(subject for query in queries for subject in _subjects(query))
    sizes = np.concatenate(
        [inventory.measured(inventory.select(one), attribute, unit)[1] for one in subjects]
    )
    if not len(sizes):
        raise UnanswerableError("There are no such boxes, so there are no size classes.")
    step = step or Length(value=round_step(sizes), unit=unit)
    first, last = ((end + TOLERANCE) // step.value for end in (sizes.min(), sizes.max()))
    if not last - first < _MOST_SIZE_CLASSES:
        raise UnanswerableError(
            f"Classes of {exact(step.value, unit)} would be over {_MOST_SIZE_CLASSES} rows. "
            "Name a wider one."
        )
    edges = np.round(np.arange(first, last + 2) * step.value, 10).tolist()
    return {
        f"{exact(low)} to {exact(high, unit)}": Selection(
            attributes=(
                Condition(attribute=attribute, wanted=Bounds(at_least=low, below=high, unit=unit)),
            )
        )
        for low, high in pairwise(edges)
    }

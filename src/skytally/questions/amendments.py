"""Placing a figure that is given on its own, as in "make that 20 m"."""

from __future__ import annotations

from dataclasses import dataclass

from skytally.domain.plan import Bounds, Length, NearZone, Query, Selection
from skytally.geometry.ruler import is_area, is_length

_ENDS = ("above", "at_least", "below", "at_most")


class NothingToAmendError(Exception):
    """A follow-up has no one place in the earlier query. The message quotes it."""


@dataclass(frozen=True)
class Amendment:
    """A figure given on its own, with each thing that it could stand for."""

    text: str
    value: float | None = None
    unit: str | None = None
    distance: Length | None = None
    bounds: Bounds | None = None
    score: Bounds | None = None
    spatial: bool = False
    negated: bool = False


def amended(query: Query, change: Amendment) -> Query:
    """Put a lone figure in the one place where it fits."""
    fits = [
        query.but(**{holder: changed})
        for holder in ("subject", "part")
        if (selection := getattr(query, holder))
        for changed in _amended_selections(selection, change)
    ]
    if query.measure in ("neighbours", "groups") and (
        distance := _distance(query.distance, change)
    ):
        fits += [] if change.negated else [query.but(distance=distance)]
    if query.test and change.unit in (None, "%", query.unit) and not change.spatial:
        test = _moved(query.test, change.value) or change.bounds
        fits += [query.but(test=test.but(unit=None))] if test else []
    if query.measure == "rank" and change.unit is None and change.value and not change.value % 1:
        fits.append(query.but(limit=int(change.value)))
    if query.margin and change.unit == "%" and change.value:
        fits.append(query.but(margin=change.value))
    if len(fits) != 1:
        raise NothingToAmendError(f'"{change.text}"')
    return fits[0]


def _amended_selections(selection: Selection, change: Amendment) -> list[Selection]:
    fits = []
    for index, relation in enumerate(selection.relations):
        if distance := _distance(relation.distance, change):
            worded = change.spatial and not (relation.negated and not change.negated)
            negated = change.negated if worded else relation.negated
            if change.spatial and not worded:
                continue  # "within 5 m" after "not within 3 m" could go either way
            relations = list(selection.relations)
            relations[index] = relation.but(distance=distance, negated=negated)
            fits.append(selection.but(relations=relations))
    for index, region in enumerate(selection.regions):
        place = region.places[0]
        if isinstance(place, NearZone) and (distance := _distance(place.distance, change)):
            regions = list(selection.regions)
            outside = change.negated if change.spatial else region.outside
            regions[index] = region.but(places=(place.but(distance=distance),), outside=outside)
            fits.append(selection.but(regions=regions))
    return fits + ([] if change.spatial else _amended_limits(selection, change))


def _amended_limits(selection: Selection, change: Amendment) -> list[Selection]:
    fits = []
    fraction = change.value is not None and change.unit is None and change.value <= 1
    if selection.score and change.unit in (None, "%"):
        value = change.value if fraction or change.value is None else change.value / 100
        if score := _moved(selection.score, value) or change.score:
            fits.append(selection.but(score=score))
    if selection.size and not fraction:
        unit = change.unit or selection.size.unit
        size = _moved(selection.size, change.value) or change.bounds
        if size and (is_area if is_area(selection.size.unit) else is_length)(unit):
            fits.append(selection.but(size=size.but(unit=unit)))
    return fits


def _distance(old: Length | None, change: Amendment) -> Length | None:
    if change.distance or change.unit or not old or not old.value:
        return change.distance
    return old.but(value=change.value) if change.value and change.value >= 1 else None


def _moved(bounds: Bounds, value: float | None) -> Bounds | None:
    ends = [end for end in _ENDS if getattr(bounds, end) is not None]
    return bounds.but(**{ends[0]: value}) if value is not None and len(ends) == 1 else None

"""The unit of a query's result, where the question gives it loosely."""

from __future__ import annotations

from typing import Any

from skytally.domain.plan import MEASURED, Against, Query, Selection
from skytally.geometry.ruler import is_area, is_length
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.figures import COUNTS_OF_OTHERS
from skytally.questions.grammar.clauses.reading import Reading
from skytally.questions.grammar.tokens import find
from skytally.questions.inventory_checks import OF_PLANTING_PLACES

_SYSTEMS = {
    "us": {"length": "ft", "small area": "ft2", "land": "acre"},
    "metric": {"length": "m", "small area": "m2", "land": "ha"},
}
_OF_THE_TABLE = {"ft": "acre", "m": "ha"}


def _kind(query: Query) -> str | None:
    """Of unit that its result has."""
    units = MEASURES[query.measure].units
    if query.measure in ("ground_area", "stand_table") or units == "per area":
        return "land"
    if units == "of the attribute" and query.attribute in MEASURED:
        return "small area" if query.attribute == "area" else "length"
    return "length" if units == "length" else "small area" if query.measure == "gap_size" else None


def in_their_unit(query: Query, unit: Any) -> Query:
    """For "my client thinks in acres", or "in US units"."""
    kind = _kind(query)
    if query.unit or query.test or query.against or not (kind and unit):
        return query
    unit = _SYSTEMS[unit][kind] if unit in _SYSTEMS else unit
    unit = _OF_THE_TABLE.get(unit, unit) if query.measure == "stand_table" else unit
    fits = is_length(unit) if kind == "length" else is_area(unit)
    return (
        query.but(unit=unit) if fits and (kind == "land" or unit not in ("ha", "acre")) else query
    )


def with_units(query: Query, reading: Reading) -> Query:
    """A rate or a percent that the measure has none of is had from the ground's area."""
    if query.measure == "stand_table" and query.unit in _OF_THE_TABLE:
        query = query.but(unit=_OF_THE_TABLE[query.unit])
    place = Selection(regions=query.subject.regions)
    ground = Query(measure="ground_area", subject=place, unit=query.unit)
    if query.measure in COUNTS_OF_OTHERS and is_area(query.unit):
        return query.but(unit=None, against=Against(operation="ratio", other=ground))
    if query.measure == "gap_size" and reading.has("@measure:share", "@unit:%"):
        return query.but(against=Against(operation="percent", other=ground))
    places = Query(measure="planting_places", subject=query.subject)
    other = query.against and query.against.other
    followed = isinstance(other, Query) and other.measure == places.measure
    percent = reading.has("@measure:share", "@unit:%") or followed
    if query.measure in OF_PLANTING_PLACES and percent:
        return query.but(against=Against(operation="percent", other=places))
    systems = find(reading.tokens, "@system")
    if systems and not (reading.fields.get("unit") or query.test or query.against):
        return in_their_unit(query.but(unit=None), systems[-1].value) if _kind(query) else query
    return query

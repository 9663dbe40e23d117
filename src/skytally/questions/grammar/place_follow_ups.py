"""What follows a question about gaps, rows or empty places, where "they" are no boxes."""

from __future__ import annotations

from skytally.domain.plan import Query
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.clause import Fields
from skytally.questions.grammar.clauses.reading import Reading
from skytally.questions.grammar.phrases.selections import rows_of
from skytally.questions.grammar.tokens import NotUnderstoodError
from skytally.questions.inventory_checks import OF_PLANTING_PLACES, is_of_places

_COUNTED_BY = {"gap_size": "gaps"} | dict.fromkeys(
    ("row_direction", "row_spacing", "tree_spacing", "planting_density"), "rows"
)
_PLAIN = ("count", "show", "presence", "density")


def of_the_same_places(previous: Query, reading: Reading) -> Fields:
    """The follow-up's fields, with the measure that its words have for those places."""
    fields, measure = dict(reading.fields), reading.measure
    if not is_of_places(MEASURES[previous.measure]) or is_of_places(MEASURES[measure or "count"]):
        return fields
    counted = _COUNTED_BY.get(previous.measure, previous.measure)
    points = reading.has("@those", "@each") or (
        reading.has("@it") and not rows_of(previous.subject)
    )
    theirs = not reading.has("@noun", "@hinted", "@cond:health")
    area = fields.get("attribute", "area") == "area"
    if theirs and measure == "show" and previous.measure == "gap_size":
        return fields | {"measure": previous.measure}  # "where is it?"
    if theirs and (measure in _PLAIN or (measure == "share" and counted in OF_PLANTING_PLACES)):
        return _counted(fields, counted)
    if theirs and counted == "gaps" and area and _asks_a_size(reading):
        fields.pop("attribute", None)
        total = measure != "statistic" and "statistic" not in fields
        return fields | {"measure": "gap_size"} | ({"statistic": "sum"} if total else {})
    if theirs and counted == "rows" and measure == "nearest" and points:
        return fields | {"measure": "row_spacing"}
    if measure and points:
        raise NotUnderstoodError(question="Those are places, with no boxes. Ask it in full.")
    return fields


def _counted(fields: Fields, measure: str) -> Fields:
    per_area = {"unit": "ha"} if fields["measure"] == "density" else {}
    return per_area | fields | {"measure": measure}


def _asks_a_size(reading: Reading) -> bool:
    sized = reading.measure in ("statistic", "rank", "cover", "ground_area")
    return sized or (not reading.measure and "statistic" in reading.fields)

"""What every query must pass before it is computed, whether it was worded or typed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from skytally.domain.classes import TREE, Classes, object_class
from skytally.domain.plan import HALVES, SIZES, Bounds, Part, Query, Selection
from skytally.errors import InputError
from skytally.geometry.ruler import is_area, is_length
from skytally.measures.base.measure import Parameter
from skytally.measures.catalogue import MEASURES


class IncoherentQueryError(InputError):
    """The message is for whoever typed a query; ``unclear`` for whoever asked in words."""

    def __init__(self, unclear: str, rule: str) -> None:
        super().__init__(f"That query cannot be computed: {rule}.")
        self.unclear = unclear


def checked(query: Query, crowns_are_trees: bool = True) -> Query:
    """The query with its class filled in where only trees make sense."""
    query, measure = _with_trees(query, crowns_are_trees), MEASURES[query.measure]
    for selection in query.selections():
        _of_trees(selection)
    if measure.has("part") and query.part in (None, Selection()):
        raise IncoherentQueryError(f"what the {measure.name} is of", f"{measure.name} needs a part")
    if not measure.needs_boxes and query.subject.but(regions=()) != Selection():
        raise IncoherentQueryError("what to measure", f"{measure.name} takes only regions")
    if query.by == "health" and not _has_health(query.subject.labels):
        raise IncoherentQueryError("health for anything but trees", "only trees have a health")
    if query.compare and not query.grouped:
        raise IncoherentQueryError("what to compare", "compare needs by or among")
    if query.grouped and (measure.gives == "table" or (query.compare and measure.gives == "word")):
        raise IncoherentQueryError(
            "that comparison", f"{measure.name} cannot be grouped or compared"
        )
    if query.unit and not _unit_fits(query):
        raise IncoherentQueryError(f'"{query.unit}"', f"its result cannot be in {query.unit}")
    return query


def checked_as_typed(query: Query, classes: Classes) -> Query:
    """The same, and a refusal of what no wording could say, which would be passed over."""
    if query.measure not in MEASURES:
        raise IncoherentQueryError("what to measure", f"the measures are {', '.join(MEASURES)}")

    def respelled(one: Selection) -> Selection:
        labels = (label for name in one.labels for label in classes.named(name) or (name,))
        return one.but(labels=list(dict.fromkeys(labels)))

    query = checked(query.each_selection(respelled), TREE in classes.labels and query.by != "class")
    for rule in (*_unread_fields(query), *_untestable(query), *_impossible_selections(query)):
        raise IncoherentQueryError("that", rule)
    return query


def _has_health(labels: Sequence[str]) -> bool:
    return bool(labels) and all(object_class(label).has_health for label in labels)


def _of_trees(selection: Selection) -> Selection:
    """Only trees have a health, so naming one names the class."""
    labels = selection.labels or ((TREE,) if selection.health else ())
    if selection.health and not _has_health(labels):
        unclear = f'"{selection.health}" for anything but trees'
        raise IncoherentQueryError(unclear, "only trees have a health")
    relations = [r.but(other=r.other and _of_trees(r.other)) for r in selection.relations]
    return selection.but(labels=labels, relations=relations)


def _with_trees(query: Query, crowns_are_trees: bool) -> Query:
    parts, subject = [query.part or Selection(), *query.among], _of_trees(query.subject)
    crowns = crowns_are_trees and MEASURES[query.measure].of_crowns and query.attribute in SIZES
    trees = crowns or query.by == "health" or any(one.health for one in parts)
    if trees and not any(one.labels for one in parts):
        subject = subject.but(labels=query.subject.labels or (TREE,))
    return query.but(subject=subject, other=query.other and _of_trees(query.other))


def _unit_fits(query: Query) -> bool:
    match MEASURES[query.measure].units:
        case "area" | "per area":
            return is_area(query.unit)
        case "length":
            return is_length(query.unit)
        case "of the attribute":
            return query.attribute in SIZES and is_area(query.unit) == (query.attribute == "area")
        case None:
            return False


def _unread_fields(query: Query) -> Iterator[str]:
    measure, plain = MEASURES[query.measure], Query()
    for name in get_args(Parameter):
        if getattr(query, name) != getattr(plain, name) and not measure.has(name):
            yield f"{measure.name} takes no {name}"
    if query.statistic not in measure.statistics:
        yield f"{measure.name} has no statistic {query.statistic}"
    if query.by and query.among:
        yield "give by or among, not both"
    if query.margin and query.basis != "checked":
        yield "margin needs the basis checked"
    for one in (query.part or Selection(), *query.among):
        for name in ("labels", "health", "score", "size"):
            outer, inner = getattr(query.subject, name), getattr(one, name)
            if outer and inner and not _narrows(inner, outer):
                yield f"the subject's {name} would be replaced, so give it in one place"


def _narrows(inner: Any, outer: Any) -> bool:
    if not isinstance(outer, Bounds):
        return bool(inner == outer or (isinstance(outer, tuple) and set(inner) <= set(outer)))
    (low, high), (lowest, highest) = _span(inner), _span(outer)
    return inner.unit == outer.unit and lowest <= low and high <= highest


def _span(bounds: Bounds) -> tuple[float, float]:
    lows, highs = (bounds.above, bounds.at_least), (bounds.below, bounds.at_most)
    low = max((end for end in lows if end is not None), default=-math.inf)
    return low, min((end for end in highs if end is not None), default=math.inf)


def _untestable(query: Query) -> Iterator[str]:
    if query.test is None:
        return
    numeric = MEASURES[query.measure].gives in ("number", "percent")
    if not numeric or (
        query.grouped and query.compare in (None, "most", "fewest", "more", "fewer")
    ):
        yield "test needs a result that is one number"
    if query.test.unit not in (None, query.unit):
        yield "test is in the result's unit, so give its unit as the query's"
    if not query.test.ends:
        yield "test gives no limit"


def _impossible_selections(query: Query) -> Iterator[str]:
    for one in query.selections():
        if one.score and (one.score.unit or not all(0 <= v <= 1 for v in one.score.ends.values())):
            yield "a score is from 0 to 1, with no unit"
        if any(condition.attribute in ("health", "score") for condition in one.attributes):
            yield "health and score have fields of their own"
        if any(bounds and not bounds.ends for bounds in (one.score, one.size)):
            yield "a score or size gives no limit"
        for place in (place for region in one.regions for place in region.places):
            if isinstance(place, Part) and place.strip != "half" and place.side not in HALVES:
                yield f"the {place.side} has no {place.strip}"

"""What every query must pass before it is computed, whether it was worded or typed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from skytally.domain.classes import TREE, Classes, object_class
from skytally.domain.plan import (
    CLASSES_OF,
    HALVES,
    MEASURED,
    Bounds,
    Compared,
    InGroup,
    NearPoint,
    Part,
    Query,
    Ranked,
    Selection,
    Stated,
)
from skytally.errors import InputError
from skytally.geometry.ruler import METRES, is_area, is_length
from skytally.measures.base.measure import Parameter
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.arithmetic import DIFFERENCES, alone, dimension
from skytally.questions.inventory_checks import PLACES, impossible_in_an_inventory, is_of_trees
from skytally.questions.two_dates import impossible_dates, with_dates

_SET_BY = {"health": "health", "score_band": "score"}
"""The field of a selection that each of these groupings fills."""
_OF_TREES = ("health", "height_class", "row")
_OF_THE_WHOLE = ("by", "step", "among", "compare", "test", "margin")
"""A query that another is set against gives one plain figure, and takes none of these."""


class IncoherentQueryError(InputError):
    """The message is for whoever typed a query; ``unclear`` for whoever asked in words."""

    def __init__(self, unclear: str, rule: str) -> None:
        super().__init__(f"That query cannot be computed: {rule}.")
        self.unclear = unclear


def checked(query: Query, crowns_are_trees: bool = True) -> Query:
    """The query with its class filled in where only trees make sense."""
    query, measure = with_dates(_with_trees(query, crowns_are_trees)), MEASURES[query.measure]
    if query.against and isinstance(other := query.against.other, Query):
        groups = {"by": query.by, "among": query.among}
        whole = checked(other.but(**groups), crowns_are_trees)
        other = whole.but(by=other.by, among=other.among)
        query = query.but(against=query.against.but(other=other))
    for selection in query.selections():
        _completed(selection)
    if measure.has("part") and query.part in (None, Selection()):
        raise IncoherentQueryError(f"what the {measure.name} is of", f"{measure.name} needs a part")
    if not measure.needs_boxes and query.subject.but(regions=()) != Selection():
        raise IncoherentQueryError("what to measure", f"{measure.name} takes only regions")
    if query.by == "health" and measure.needs_boxes and not _has_health(query.subject.labels):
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
    """The same, and a refusal of any field that would be passed over or could not be met."""
    if any(figure.measure not in MEASURES for figure in query.figures()):
        raise IncoherentQueryError("what to measure", f"the measures are {', '.join(MEASURES)}")

    def respelled(one: Selection) -> Selection:
        labels = (label for name in one.labels for label in classes.named(name) or (name,))
        return one.but(labels=list(dict.fromkeys(labels)))

    query = checked(query.each_selection(respelled), TREE in classes.labels and query.by != "class")
    rules = (
        _unread_fields,
        _impossible_groups,
        _untestable,
        _impossible_selections,
        impossible_in_an_inventory,
        impossible_dates,
    )
    for rule in (broken for check in rules for broken in check(query)):
        raise IncoherentQueryError("that", rule)
    return query


def _has_health(labels: Sequence[str]) -> bool:
    return bool(labels) and all(object_class(label).has_health for label in labels)


def _completed(selection: Selection) -> Selection:
    """A health, a height or a row names the class, trees. ``of`` gives a class and a place."""
    labels, regions = selection.labels, selection.regions
    if selection.of:
        labels = labels or selection.of.labels
        regions = tuple(dict.fromkeys(selection.of.regions + regions))
    labels = labels or ((TREE,) if is_of_trees(selection) else ())
    if selection.health and not _has_health(labels):
        unclear = f'"{selection.health}" for anything but trees'
        raise IncoherentQueryError(unclear, "only trees have a health")
    return selection.but(labels=labels, regions=regions)


def _with_trees(query: Query, crowns_are_trees: bool) -> Query:
    def within(part: Selection) -> Selection:  # its own class and place are the subject's
        return part.each(_completed).but(labels=part.labels, regions=part.regions)

    measure, subject = MEASURES[query.measure], query.subject.each(_completed)
    parts = [query.part or Selection(), *query.among]
    crowns = crowns_are_trees and measure.of_crowns and query.attribute in MEASURED
    trees = crowns or query.by in _OF_TREES or any(map(is_of_trees, parts))
    # The whole of a canopy is trees, even where the part names them.
    named = {label for one in parts for label in one.labels} - ({TREE} if crowns else set())
    if trees and measure.needs_boxes and not named:
        subject = subject.but(labels=subject.labels or (TREE,))
    return query.but(
        subject=subject,
        part=query.part and within(query.part),
        other=query.other and query.other.each(_completed),
        among=list(map(within, query.among)),
    )


def _unit_fits(query: Query) -> bool:
    match MEASURES[query.measure].units:
        case "area" | "per area":
            return is_area(query.unit)
        case "length":
            return is_length(query.unit)
        case "of the attribute":
            return _suits(query.attribute, query.unit)
        case None:
            return False


def _suits(attribute: str, unit: str | None) -> bool:
    if attribute == "height":
        return unit in METRES
    return attribute in MEASURED and is_area(unit) == (attribute == "area")


def _unread_fields(query: Query) -> Iterator[str]:
    measure, plain = MEASURES[query.measure], Query()
    for name in get_args(Parameter):
        if getattr(query, name) != getattr(plain, name) and not measure.has(name):
            yield f"{measure.name} takes no {name}"
    if query.statistic not in measure.statistics:
        yield f"{measure.name} has no statistic {query.statistic}"
    yield from _percentile(query)
    if query.margin and query.basis != "checked":
        yield "margin needs the basis checked"
    operation = query.against and query.against.operation
    if query.per != 1 and measure.units != "per area" and "ratio" not in (operation, query.compare):
        yield "per is for a density or a ratio"
    if query.members and (query.members.unit or not query.members.ends):
        yield "members is a limit on a count, with no unit"
    if query.extent and not (is_area(query.extent.unit) and query.extent.ends):
        yield "extent is a limit on an area, with its unit"
    if query.part:
        yield from _replaced(query.subject.settled(), query.part)
    if query.against:
        yield from _impossible_arithmetic(query)


def _percentile(asked: Query | Compared) -> Iterator[str]:
    if (asked.statistic == "percentile") != (asked.percentile is not None):
        yield "the statistic percentile and the field percentile go together"


def _impossible_arithmetic(query: Query) -> Iterator[str]:
    assert query.against
    operation, other, first = query.against.operation, query.against.other, dimension(alone(query))
    if any(MEASURES[one.measure].gives not in ("number", "percent") for one in query.figures()):
        yield "against needs two figures that are each one number"
    if query.margin:
        yield "margin is for a plain count or density"
    if isinstance(other, Stated):
        if other.per and not (MEASURES[query.measure].counts or first == "area"):
            yield "a stated rate is multiplied by the ground, so set a count against it"
        return
    for name in _OF_THE_WHOLE:
        if getattr(other, name):
            yield f"{name} belongs to the whole query, not to the one that it is set against"
    if other.basis not in (None, query.basis):
        yield "both figures have the one basis"
    second = dimension(other)
    divisible = second == "number" or (first, second) == ("number", "area")
    if first != second and not (operation == "ratio" and divisible):
        yield f"{operation} cannot set a figure that is {first} against one that is {second}"
    yield from _unread_fields(other)


def _impossible_groups(query: Query) -> Iterator[str]:
    if query.by and query.among:
        yield "give by or among, not both"
    if query.step and (query.by not in CLASSES_OF or not query.step.value):
        yield "step is the width of a size_class or height_class, and is above zero"
    elif query.step and not _suits(CLASSES_OF[str(query.by)], query.step.unit):
        yield f"a height cannot be in {query.step.unit}"
    if len(set(query.among)) < len(query.among) or Selection() in query.among:
        yield "each of among needs conditions of its own"
    figures = [one for one in query.figures() if MEASURES[one.measure].needs_boxes]
    of_boxes = any(one.but(regions=()) != Selection() for one in query.among)
    if not figures and (of_boxes or query.by not in (None, *PLACES)):
        yield f"{query.measure} can be grouped only by place"
    for figure in figures:
        for one in query.among:
            yield from _replaced(figure.subject, one)
        field = _SET_BY.get(query.by or "")
        if field and (getattr(figure.subject, field) or getattr(figure.part, field, None)):
            yield f"by {query.by} would replace the {field} that is given"
        if query.by == "class" and figure.subject.labels not in ((), figures[0].subject.labels):
            yield "by class needs both figures to be of the same classes"


def _replaced(subject: Selection, by: Selection) -> Iterator[str]:
    for name in ("labels", "health", "score", "size", "of", "pick", "status", "date"):
        outer, inner = getattr(subject, name), getattr(by, name)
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
    in_unit = query.compare != "ratio" and (
        not query.against
        or query.against.operation in DIFFERENCES
        or dimension(query) == dimension(alone(query))
    )
    if query.test.unit not in (None, query.unit if in_unit else None):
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
        if one.of and one.of.labels and not set(one.labels) <= set(one.of.labels):
            yield "a selection can only have classes that its of has"
        for condition in one.attributes:
            yield from _impossible_condition(condition.attribute, condition.wanted)
        if one.pick:
            yield from _impossible_pick(one.pick)
    for place in query.places():
        if isinstance(place, Part) and place.strip != "half" and place.side not in HALVES:
            yield f"the {place.side} has no {place.strip}"
        in_degrees = isinstance(place, NearPoint) and place.space == "latlon" and place.at
        if in_degrees and (abs(in_degrees[0]) > 90 or abs(in_degrees[1]) > 180):
            yield "a latitude is from -90 to 90, and a longitude from -180 to 180"


def _impossible_condition(attribute: str, wanted: Bounds | str) -> Iterator[str]:
    if not isinstance(wanted, Bounds):
        if attribute in MEASURED:
            yield f"a {attribute} takes limits, not a word"
    elif not wanted.ends:
        yield f"the condition on {attribute} gives no limit"
    elif wanted.unit and not _suits(attribute, wanted.unit):
        yield f"{attribute} cannot be in {wanted.unit}"


def _impossible_pick(pick: Ranked | Compared | InGroup) -> Iterator[str]:
    match pick:
        case Ranked() if pick.percent and pick.count != 1:
            yield "a pick takes a count or a percent, not both"
        case Compared():
            yield from _percentile(pick)
        case InGroup(members=Bounds() as members) if members.unit or not members.ends:
            yield "members is a limit on a count, with no unit"

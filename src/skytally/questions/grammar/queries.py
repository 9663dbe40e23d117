"""From a reading and the queries before it to whole, consistent queries."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from skytally.domain.classes import TREE
from skytally.domain.plan import Query, Selection
from skytally.geometry.ruler import is_area, is_length
from skytally.questions import memory
from skytally.questions.grammar.tokens import NotUnderstoodError
from skytally.questions.memory import Reading


def queries_for(reading: Reading, context: Sequence[Query], *, revised: bool) -> list[Query]:
    """``revised`` says that the context has been changed already, so the reading need not."""
    return [_checked(_with_trees(query)) for query in _resolved(reading, context, revised)]


def _resolved(reading: Reading, context: Sequence[Query], revised: bool) -> list[Query]:
    if context and not reading.complete:
        changes = reading.fields or reading.amendment or reading.also or reading.everywhere
        if not (changes or revised) and reading.subject == Selection():
            raise NotUnderstoodError("what to change")
        bases = context[-1:] if reading.fields.get("measure") else context
        queries = [memory.revised(query, reading) for query in bases]
    else:
        if reading.amendment:
            raise NotUnderstoodError(f'"{reading.amendment.text}"')
        if not (reading.fields or reading.names_class):
            raise NotUnderstoodError("what to measure")
        queries = [_fresh(reading, context)]
    return [
        query.but(subject=_replaced(query.subject, option))
        for option in reading.also
        for query in queries
    ] or queries


def _fresh(reading: Reading, context: Sequence[Query]) -> Query:
    subject, fields = reading.subject, reading.fields
    if reading.same_place and not subject.regions and context:
        if context[-1].by or context[-1].among:
            raise NotUnderstoodError("which place is meant")
        regions = context[-1].subject.regions or (context[-1].part or Selection()).regions
        subject = subject.but(regions=regions)
    if "statistic" in fields and "measure" not in fields:
        raise NotUnderstoodError(f'"{fields["statistic"]}"')
    return Query(subject=subject, **fields)


def _replaced(subject: Selection, option: Selection) -> Selection:
    return subject.but(**{name: value for name, value in option if value})


def lacks_class(query: Query) -> bool:
    classless = query.measure in ("summary", "tiles", "ground_area") or query.by == "class"
    named = query.subject.labels or any(one.labels for one in query.among)
    return not (classless or named or (query.part and query.part.labels))


def _of_trees(selection: Selection) -> Selection:
    """Only trees have a health, so naming one names the class."""
    if selection.health and selection.labels not in ((), (TREE,)):
        raise NotUnderstoodError(f'"{selection.health}" for anything but trees')
    relations = [r.but(other=r.other and _of_trees(r.other)) for r in selection.relations]
    labels = selection.labels or ((TREE,) if selection.health else ())
    return selection.but(labels=labels, relations=relations)


def _with_trees(query: Query) -> Query:
    """Fill in the class where only trees make sense."""
    parts = [query.part or Selection(), *query.among]
    crowns = query.measure in ("statistic", "histogram", "rank") and query.attribute != "score"
    trees = query.measure == "cover" or crowns or query.by == "health"
    changes: dict[str, Any] = {"subject": _of_trees(query.subject)}
    if not any(one.labels for one in parts) and (trees or any(one.health for one in parts)):
        changes["subject"] = changes["subject"].but(labels=query.subject.labels or (TREE,))
    return query.but(other=query.other and _of_trees(query.other), **changes)


def _checked(query: Query) -> Query:
    for selection in query.selections():
        _of_trees(selection)
    if query.measure == "share" and query.part in (None, Selection()):
        raise NotUnderstoodError("what the share is of")
    if query.measure == "ground_area" and query.subject.but(regions=()) != Selection():
        raise NotUnderstoodError("what to measure")
    if query.by == "health" and query.subject.labels != (TREE,):
        raise NotUnderstoodError("health for anything but trees")
    if query.compare and not (query.by or query.among):
        raise NotUnderstoodError("what to compare")
    if query.by or query.among:
        numeric = query.measure not in ("summary", "tiles", "histogram", "rank", "ripley")
        if not numeric or (query.compare and query.measure == "pattern"):
            raise NotUnderstoodError("that comparison")
    if query.unit and not _unit_fits(query):
        raise NotUnderstoodError(f'"{query.unit}"')
    return query


def _unit_fits(query: Query) -> bool:
    if query.measure in ("density", "cover", "ground_area"):
        return is_area(query.unit)
    if query.measure in ("statistic", "histogram", "rank"):
        return query.attribute != "score" and is_area(query.unit) == (query.attribute == "area")
    return query.measure in ("nearest", "ripley") and is_length(query.unit)

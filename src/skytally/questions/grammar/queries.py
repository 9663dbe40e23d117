"""From a reading and the queries before it to whole, consistent queries."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.plan import Query, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions import follow_ups
from skytally.questions.checks import checked
from skytally.questions.follow_ups import Reading
from skytally.questions.grammar.tokens import NotUnderstoodError


def queries_for(reading: Reading, context: Sequence[Query], *, revised: bool) -> list[Query]:
    """``revised`` says that the context has been changed already, so the reading need not."""
    return [checked(query) for query in _resolved(reading, context, revised)]


def _resolved(reading: Reading, context: Sequence[Query], revised: bool) -> list[Query]:
    if context and not reading.complete:
        changes = reading.fields or reading.amendment or reading.also or reading.everywhere
        if not (changes or revised) and reading.subject == Selection():
            raise NotUnderstoodError("what to change")
        bases = context[-1:] if reading.fields.get("measure") else context
        queries = [follow_ups.revised(query, reading) for query in bases]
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
    classless = not MEASURES[query.measure].needs_class or query.by == "class"
    named = query.subject.labels or any(one.labels for one in query.among)
    return not (classless or named or (query.part and query.part.labels))

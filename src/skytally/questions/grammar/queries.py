"""From a reading and the queries before it to whole, consistent queries."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.plan import NearZone, Part, Query, Region, Selection
from skytally.measures.catalogue import MEASURES
from skytally.questions import follow_ups
from skytally.questions.checks import checked
from skytally.questions.follow_ups import Reading
from skytally.questions.grammar.quantities import Quantity
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, not_understood

_FACING = (
    ("north", "south"), ("east", "west"), ("top", "bottom"), ("left", "right"),
    ("northeast", "southwest"), ("northwest", "southeast"),
    ("top-left", "bottom-right"), ("top-right", "bottom-left"),
)  # fmt: skip
_OPPOSITE = dict(_FACING) | {second: first for first, second in _FACING}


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
        if context[-1].grouped:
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


def with_unnamed_changes(
    clause: Sequence[Token], context: Sequence[Query]
) -> tuple[list[Token], tuple[Query, ...], bool]:
    """Resolves "forget the size limit", "the other half" and "double it".

    Gives what is left of the clause, the queries, and whether those changed.
    """
    rest: list[Token] = []
    queries = tuple(context)
    for token in clause:
        again = Token("again", "any", token.text)
        if token.is_a("lift"):
            queries = tuple(_lifted(query, token.value) for query in queries)
            rest.append(Token("link", "", token.text))
        elif token.is_a("opposite") and queries:
            queries = tuple(_across(query, token) for query in queries)
            rest.append(again)
        elif token.is_a("factor") and queries:
            rest += [again, _multiplied(queries[-1], token)]
        else:
            rest.append(token)
    return rest, queries, queries != tuple(context)


def _lifted(query: Query, facet: str) -> Query:
    return query.but(subject=query.subject.but(**{facet: getattr(Selection(), facet)}))


def _across(query: Query, token: Token) -> Query:
    match query.subject.regions:
        case (Region(places=(Part(side=side) as part,), outside=False),) if side in _OPPOSITE:
            # The "other" corner could be any of three, and the other half of a third is no place.
            half = part.strip == "half" and any(side in pair for pair in _FACING[:4])
            if half or (token.text.startswith("opposite") and "half" not in token.text):
                region = Region(places=(part.but(side=_OPPOSITE[side]),))
                return query.but(subject=query.subject.but(regions=(region,)))
    raise not_understood(token)


def _multiplied(query: Query, token: Token) -> Token:
    selections = [query.subject, query.part or Selection()]
    places = [place for one in selections for region in one.regions for place in region.places]
    distances = [query.distance, *(r.distance for one in selections for r in one.relations)]
    distances += [place.distance for place in places if isinstance(place, NearZone)]
    given = [distance for distance in distances if distance and distance.value]
    if len(given) != 1:
        raise not_understood(token)
    return Token(
        "quantity", Quantity(given[0].value * float(token.value), given[0].unit), token.text
    )

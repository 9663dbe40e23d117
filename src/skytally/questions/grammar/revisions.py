"""Follow-ups that name no new value: "forget the size limit", "the other half", "double it"."""

from __future__ import annotations

from collections.abc import Sequence

from skytally.domain.plan import NearZone, Part, Query, Region, Selection
from skytally.questions.grammar.quantities import Quantity
from skytally.questions.grammar.tokens import Token, not_understood

_FACING = (
    ("north", "south"), ("east", "west"), ("top", "bottom"), ("left", "right"),
    ("northeast", "southwest"), ("northwest", "southeast"),
    ("top-left", "bottom-right"), ("top-right", "bottom-left"),
)  # fmt: skip
_OPPOSITE = dict(_FACING) | {second: first for first, second in _FACING}


def applied(
    clause: Sequence[Token], context: Sequence[Query]
) -> tuple[list[Token], tuple[Query, ...], bool]:
    """The clause with such words resolved, the queries they leave, and whether those changed."""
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

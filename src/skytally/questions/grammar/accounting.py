"""Whether a plan says all that a question said. Every reader's plan must pass this.

Both are reduced to sets of terms: classes, places, conditions, numbers and units. The check knows
no grammar, so it also catches the grammar's own slips.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from skytally.domain.change import NEW, NEWLY_DEAD
from skytally.domain.classes import object_class
from skytally.domain.plan import (
    Bounds,
    Compared,
    Length,
    NearPoint,
    Part,
    Query,
    Ranked,
    Region,
    Relation,
    Selection,
    Stated,
    values_in,
)
from skytally.questions.grammar.tokens import Token, has

Term = tuple[str, Any]

_OWN_NEIGHBOURS = ("cover", "open_ground", "canopy_share", "neighbours", "groups", "group_size")
"""Measures that say "under trees" or "within 5 m of each other" without a relation."""


def terms_of(planned: Query | Selection) -> set[Term]:
    terms = {term for _, _, value in values_in((planned,)) for term in _terms(value)}
    return terms | {("number", value) for kind, value in terms if kind in ("low", "high")}


def _terms(value: Any) -> Iterator[Term]:
    match value:
        case Selection():
            yield from (("class", label) for label in value.labels)
            yield from [("health", value.health)] if value.health else ()
            yield from [("status", value.status)] if value.status else ()
            limited = (one.attribute for one in value.attributes)
            yield from (("attribute", name) for name in limited if name in ("height", "row"))
            yield from [("status", NEW)] if value.status == NEWLY_DEAD else ()  # a new snag
        case Region():
            yield from _of_a_region(value)
        case Relation():
            yield "relation", value.negated
            yield from (("neighbour", label) for label in (value.other or Selection()).labels)
            yield from [("denial", None)] if value.negated else ()
            yield "number", value.at_least
        case Bounds():
            for end, limit in value.ends.items():
                yield "low" if end in ("above", "at_least") else "high", limit
            yield from [("unit", value.unit)] if value.unit else ()
        case Length():
            yield from [("number", value.value), ("unit", value.unit)] if value.value else ()
        case Ranked():
            yield from [("number", value.percent or value.count), ("end", value.end)]
            yield from [("attribute", "height")] if value.attribute == "height" else ()
        case Compared():
            yield from [("compared", value.side), ("number", value.percentile)]
            yield from [("attribute", "height")] if value.attribute == "height" else ()
        case Stated():
            yield from [("number", value.value), ("unit", value.per)]
        case NearPoint():
            yield "point", value.at
        case Query():
            yield from _of_a_query(value)


def _of_a_region(region: Region) -> Iterator[Term]:
    yield from [("denial", None)] if region.outside else ()
    for place in region.places:
        names = (getattr(place, field, None) for field in ("name", "zone", "side"))
        yield from (("place", (name, region.outside)) for name in names if name)
        yield from [("strip", place.strip)] if isinstance(place, Part) else ()
        yield "kind of place", (place.kind, getattr(place, "boundary", False), region.outside)


def _of_a_query(query: Query) -> Iterator[Term]:
    yield from (("number", one) for one in (query.per, query.limit, query.percentile, query.margin))
    yield from [("unit", query.unit), ("end", query.statistic)]
    if query.measure in _OWN_NEIGHBOURS:
        yield from [("relation", False), ("relation", query.measure == "open_ground")]
        things = (query.subject, query.part or Selection(), query.other or Selection())
        yield from (("neighbour", label) for one in things for label in one.labels)
    if query.against and query.against.operation in ("percent short", "shortfall"):
        yield "health", "dead"  # mortality is what is not alive
    if query.measure == "rank":
        yield "attribute", query.attribute
    if query.measure == "survival":
        yield "health", "alive"
    if query.measure == "replanting":
        yield "health", "dead"
    if query.measure == "open_ground" or (query.test and query.test.at_most == 0):
        yield "denial", None
    if query.by == "zone":
        yield "kind of place", ("zone", False, False)


def said_by(token: Token) -> list[set[Term]]:
    """For each thing that it says, the terms of which the plan must have one."""
    if token.is_a("@cond", "@noun"):
        terms = terms_of(token.value)
        # One class of "animals" will do, since another word may have narrowed it.
        kinds = [{term for term in terms if term[0] == kind} for kind in ("class", "neighbour")]
        others = terms.difference(*kinds)
        return [{term} for term in others if term[1] is not None] + list(filter(None, kinds))
    if token.is_a("@quantity", "@limit", "@stated"):
        numbers = token.value.ends.values()
        unit = token.value.unit
        units = [
            {("unit", unit), ("unit", None)} if token.kind == "stated" else {("unit", unit)}
        ] * (unit not in (None, "%"))
        return [{("number", number), ("number", number / 100)} for number in numbers] + units
    if token.kind == "rate":
        return [
            {("unit", token.value.unit), *[("unit", None)] * (token.value.unit == "ha")},
            {("number", token.value.value)},
        ]
    if token.is_a("@distance") and (length := token.value.distance):
        return [{term} for term in _terms(length)]
    return [{("point", token.value.at)}] if token.kind == "point" else []


def gives_verdict(query: Query) -> bool:
    return bool(query.tested or query.measure == "presence" or query.compare in ("more", "fewer"))


def misanswered(phrases: Sequence[Token], polar: bool, query: Query) -> str:
    """What to ask back, if the query gives another kind of answer than the question wants."""
    # "Could you count them?" and "Is it the east or the west?" only look like a yes or no.
    request = (query.measure == "count" or query.compare) and not has(phrases, "@whether")
    if polar and not (gives_verdict(query) or request or query.measure == "pattern"):
        return "Is that asking for a figure, or for a yes or no?"
    counts = any(a.text == "how many" and b.is_a("@noun") for a, b in pairwise(phrases))
    percent = query.measure == "share" and not has(phrases, "@measure:share", "@unit:%", "@again")
    if counts and (percent or query.measure in ("statistic", "nearest", "cover")):
        return "Is that asking for a count, or for another figure?"
    of_animals = not all(object_class(label).has_crown for label in query.subject.labels)
    words = {"cover": ("@measure:cover",), "statistic": ("@size", "@attribute", "@unit")}
    sized = has(phrases, "@again", *words.get(query.measure, ())) and not has(phrases, "@each")
    if of_animals and query.measure in words and not sized:
        return "Is that about the animals' own size, or about the ground that they are on?"
    return ""


def unaccounted(phrases: Sequence[Token], queries: Sequence[Query]) -> list[Token]:
    """The phrases that say something which none of the queries does."""
    planned = {term for query in queries for term in terms_of(query)}
    return [token for token in phrases if any(planned.isdisjoint(one) for one in said_by(token))]

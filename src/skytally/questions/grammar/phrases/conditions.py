"""Building every condition in a row of tokens, and negating them."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise
from typing import Any

from skytally.domain.classes import ALIVE, DEAD, LIVESTOCK
from skytally.domain.plan import NearZone, Selection
from skytally.questions.grammar.patterns import Rule, in_stages, occurs
from skytally.questions.grammar.phrases.quantities import complement
from skytally.questions.grammar.phrases.relations import with_distances, with_relations
from skytally.questions.grammar.phrases.selections import (
    ONE_SPECIES,
    condition,
    hint,
    place_token,
    places_of,
    species_of,
    traits_of,
    zone_of,
)
from skytally.questions.grammar.phrases.traits import NOUN, with_bare_limits, with_traits
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined


def negation(token: Token) -> Token:
    """A condition with two parts has no opposite that a plan can say."""
    if species_of(token.value):
        raise NotUnderstoodError(question=ONE_SPECIES)
    change: dict[str, Any]
    match [(name, value) for name, value in token.value if value and name != "labels"]:
        case [("health", health)] if health in (ALIVE, DEAD):
            change = {"health": ALIVE if health == DEAD else DEAD}
        case [("status", "gone")]:
            change = {"status": "remaining"}
        case [("score" | "size" as name, bounds)] if complement(bounds):
            change = {name: complement(bounds)}
        case [("attributes", (limit,))] if complement(limit.wanted):
            change = {"attributes": [limit.but(wanted=complement(limit.wanted))]}
        case [("regions", (region,))]:
            change = {"regions": [region.but(outside=not region.outside)]}
        case [("relations", (relation,))]:
            change = {"relations": [relation.but(negated=not relation.negated)]}
        case _:
            raise NotUnderstoodError(token, instead=())
    return condition([token], Selection(**change))


def _negated(tokens: list[Token]) -> list[Token] | None:
    """A noun that carries the condition, as in "except trees under 4 m", only hints a class."""
    if not (said := [token for token in find(tokens, "@cond", "@noun") if traits_of(token)]):
        return None
    if len(said) > 1 and not has(tokens, "@and", "@or"):
        raise NotUnderstoodError(*tokens, instead=())
    if occurs("@stop @not ... @noun ... @cond:place", tokens):
        return None  # "no cattle in Unit 12" denies the cattle, and not the place
    rest = [Token("only", "rest")] * has(tokens, "@except", "@excluded")
    turned = [condition(tokens, negation(token).value) for token in said]
    hints = [hint([noun], noun.value.labels) for noun in find(tokens, "@noun") if noun.value.labels]
    return [*rest, *find(tokens, "@verb")[:1], *turned, *hints]


def _other_classes(tokens: list[Token]) -> list[Token] | None:
    """ "Trees that are not oaks", where each species is a class."""
    whole, *parts = find(tokens, "@noun")
    denied = {label for part in parts for label in part.value.labels}
    if any(map(traits_of, parts)) or not set() < denied < set(whole.value.labels):
        return None
    rest = [label for label in whole.value.labels if label not in denied]
    if links := find(tokens, "@that", "@verb"):  # it is said of the whole, which a pick may need
        return [whole, *links, joined(parts, "noun", Selection(labels=tuple(rest)), whole.sort)]
    return [joined(tokens, "noun", whole.value.but(labels=rest), whole.sort)]


def _either_place(tokens: list[Token]) -> list[Token] | None:
    """ "Unit 12 plus a 15 m buffer round it", or "Unit 12 and the north of Gull Point"."""
    first, last = tokens[0], tokens[-1]
    regions = (*first.value.regions, *last.value.regions)
    if len(regions) != 2 or any(region.outside for region in regions):
        return None
    zones = {zone_of([region]) for region in regions}
    buffered = any(isinstance(place, NearZone) and not place.boundary for place in places_of(last))
    apart = has(tokens, "@or") or buffered or (len(zones) == 2 and None not in zones)
    return [place_token(tokens, *places_of(first), *places_of(last))] if apart else None


_LINKS = "(@verb|@with|@in|@that|@any|@all|@those|@from|@of|@person|@for)*"
_DENIED = f"{_LINKS} [{NOUN} {_LINKS}] (@cond|@noun) [@noun:any]"
_NOT = "(@not:any|@except|@outside)"
_TWICE_DENIED: tuple[Rule, ...] = (
    ("@not (@verb|@hinted)* @outside", lambda t: [*t[1:-1], replace(t[-1], kind="in")]),
)
_NEGATIONS: tuple[Rule, ...] = (
    ("@noun (@verb|@that)* (@not:any|@except) @noun ([@comma] (@or|@and) @noun)*", _other_classes),
    (f"{_NOT} {_DENIED} ((@or|@and) (@cond:size|@cond:score|@cond:health))* !@excluded", _negated),
    (f"{_NOT} {_DENIED} @or {_DENIED}", _negated),
    (f"[@any] [{NOUN} {_LINKS}] (@cond|@noun) [@hinted|@noun:any] @verb* @excluded", _negated),
    ("@cond:place @stray", lambda t: [negation(t[0]), hint(t[1:], (LIVESTOCK,))]),
)
_UNIONS: tuple[Rule, ...] = (("@cond:place [@comma] (@and|@or) [@in] @cond:place", _either_place),)
_QUALIFIER = (
    "((@noun|@hinted|@those|@cond|@measure|@statistic) (@that|@with|@verb|@in|@person|@not|@any)*"
    "|@in|@distance [@of]) {(@unknown|@light|@posture|@beyond)}"
)


def with_conditions(
    tokens: list[Token], heights: bool = False, large_is_tall: bool = False
) -> list[Token]:
    """For tokens whose places are built. With ``heights``, a bare length is a height."""
    tokens = with_distances(with_traits(tokens))
    tokens = with_relations(with_bare_limits(tokens, heights, large_is_tall))
    return in_stages(tokens, _TWICE_DENIED, _NEGATIONS, _UNIONS)


def adjectives(tokens: list[Token]) -> list[Token]:
    """The strange words that come straight before a noun: "hollow trees"."""
    return [
        word
        for word, noun in pairwise(tokens)
        if word.is_a("@unknown", "@beyond")
        and noun.is_a("@noun", "@hinted", "@attribute")
        and noun.span[0] - word.span[1] < 2
    ]


def qualifiers(tokens: list[Token]) -> list[Token]:
    """Those, and the others that stand where a condition would: "trees that we pruned"."""
    found = adjectives(tokens)
    in_stages(tokens, [(_QUALIFIER, found.extend)])
    return found

"""Distances, and what they are from: a zone, a boundary, a point or other boxes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import Any

from skytally.domain.classes import TREE
from skytally.domain.plan import InZone, Length, Near, NearZone, Ranked, Region, Relation, Selection
from skytally.questions.grammar.patterns import Rule, in_stages, occurs
from skytally.questions.grammar.phrases.selections import (
    NOUNS,
    condition,
    merged,
    names_class,
    place_token,
    places_of,
    says_crown,
)
from skytally.questions.grammar.phrases.traits import NOUN, SIZE, attribute_in
from skytally.questions.grammar.tokens import Token, find, has, joined

TOUCHING = Length(value=0)


@dataclass(frozen=True)
class Reach:
    distance: Length | None = None
    negated: bool = False
    inner: Length | None = None
    """Of a band, as in "5 to 10 m from"."""

    @property
    def bands(self) -> list[tuple[Length | None, bool]]:
        return [(self.distance, self.negated), *([(self.inner, True)] if self.inner else [])]


def _reach(tokens: list[Token]) -> list[Token] | None:
    if not (given := find(tokens, "@quantity", "@limit")):
        if has(tokens, "@reach:within", "@reach:beyond"):
            return [joined(tokens, "in" if has(tokens, "@reach:within") else "outside")]
        reach = Reach(TOUCHING if has(tokens, "@reach:overlap") else None)
    elif min((ends := given[0].value.ends).values()) < 0:
        return None
    else:
        *inner, outer = (
            Length(value=end, unit=given[0].value.unit) for end in sorted(ends.values())
        )
        over = given[0].kind == "limit" and ends.keys() <= {"above", "at_least"}
        reach = Reach(outer, over or has(tokens, "@reach:beyond"), *inner)
    return [joined(tokens, "distance", reach, "far" if reach.negated else "near")]


def _near_place(tokens: list[Token]) -> list[Token] | None:
    distance, *further = find(tokens, "@distance")
    (target,) = find(tokens, "@cond", "@site", "@point")
    sites: Any = places_of(target) if target.kind == "cond" else target.value
    sites = [sites] if target.kind == "point" else sites
    if any(t.value != Reach() for t in further) or not all(
        isinstance(s, InZone | Near) for s in sites
    ):
        return None
    inward = occurs("(@distance (inside|@in @from)|@site ... inside)", tokens)
    outward = has(tokens, "@outside")
    sites = [NearZone(name=s.name, boundary=inward) if s.kind == "zone" else s for s in sites]
    regions = [
        Region(places=tuple(site.but(distance=length) for site in sites), outside=negated)
        for length, negated in distance.value.bands
    ]
    zones = tuple(InZone(name=site.name) for site in sites if isinstance(site, NearZone))
    if zones and (inward or (outward and not (regions[0].outside and target.kind == "cond"))):
        regions.append(Region(places=zones, outside=outward))
    return [condition(tokens, Selection(regions=tuple(regions)))]


def _fenced(tokens: list[Token]) -> list[Token] | None:
    """ "Inside the fence of Unit 12" is in Unit 12."""
    zones = [InZone(name=site.name) for site in tokens[0].value if isinstance(site, NearZone)]
    return [place_token(tokens, *zones)] if zones else None


def _how_many(tokens: list[Token], held: bool) -> tuple[int, bool] | None:
    """At least how many neighbours, and whether that is denied. A plan cannot say "exactly"."""
    counts = find(tokens, "@limit:plain", "@quantity:plain")
    ends = counts[0].value.ends if counts else {"at_least": 1}
    ((end, value), *more) = ends.items()
    at_least = int(value) + (end in ("above", "at_most"))
    if more or at_least < 1 or (held and value != 1 and counts[0].kind == "quantity"):
        return None
    return at_least, has(tokens, "@not") != (end in ("below", "at_most"))


def _related(tokens: list[Token], held: bool = False) -> list[Token] | None:
    """``held`` is for "trees with birds within 5 m", where the neighbours come first."""
    reach: Reach = next((token.value for token in find(tokens, "@distance")), Reach(TOUCHING))
    named = names_class(tokens, *NOUNS) or has(tokens, "@another", "@cond")
    if not (many := _how_many(tokens, held)) or (reach.inner and many[1]):
        return None
    if tokens[0].kind == "distance" and not (named or reach.distance):
        return None  # "the near ones"
    other = merged(tokens)
    if occurs(f"{SIZE} @top !@measure", tokens):
        pick = Ranked(attribute=attribute_in(tokens), end=find(tokens, "@top")[0].value)
        other = other.but(pick=pick)
    other = other.but(labels=other.labels or ((TREE,) if other.health else ()))
    kind = None if other == Selection() else other
    relations = tuple(
        Relation(other=kind, distance=length, at_least=many[0], negated=far != many[1])
        for length, far in reach.bands
    )
    # These ask for a statistic of the neighbours: "the most birds within 5 m of each tree".
    each = [] if reach.negated or "buffer" in tokens[0].words else find(tokens, "@each")
    asking = [
        *find(tokens, "@pick"),
        *(find(tokens, "@top") if has(tokens, "@measure") else []),
        *each,
    ]
    verb = find(tokens[:1], "@have", "@with")
    return [
        *asking,
        *verb,
        condition(tokens, Selection(relations=relations)),
        *[Token("held")] * held,
    ]


def _in_a_tree(row: list[Token], tokens: list[Token]) -> list[Token] | None:
    """Birds are "in trees", but a mean is only "across the trees"."""
    rest = [token for token in row if token not in tokens]
    under = tokens[0].kind == "end" or tokens[0].words[-1] in ("on", "in", "into", "inside", "upon")
    measured = has(rest, "@size", "@attribute:diameter", "@attribute:score", "@statistic", "@rate")
    likely = has(rest, "@noun:animal", "@hinted:animal") or not measured
    return (
        _related(tokens)
        if under and likely and (has(tokens, "@noun") or says_crown(tokens))
        else None
    )


_LENGTH = "(@quantity:length|@limit:length)"
_SOME = "(@pick:most|@between|@and|@any|@another|@each|@nearest|@of|@from|@to|@person|@all)*"
_COUNT = "@limit:plain|@quantity:plain"
_PICKED = "(@size|@attribute:height) @top|@cond:pick"
_TRAIT = "(@comma|@with|@that|@be|@have|@hinted:tree)* (@cond:size|@cond:score) [@hinted]"
_DESCRIBED = f"[@cond:health] [@nearest] [{_TRAIT}]"
_OTHERS = f"(({_PICKED}) {NOUN} [@in @cond:place]|{NOUN} {_DESCRIBED}|@cond:health)"
_TOWARDS = "[@in|@outside] (@of|@from|@to|@in|@any|@each|@zones:one|@distance)*"
_TREE = "(@noun:tree|@hinted:tree)"
_IN_A_TREE = f"(@in|@end:below) {_SOME} [{_PICKED}] {_TREE} {_DESCRIBED} !({SIZE}|@measure|@rate)"
_HOLDS = (
    f"(@have|@with|[@have|@with] @not) {_SOME} [{_COUNT}|@pick|@top:max @measure:count] {_SOME}"
)
_held = partial(_related, held=True)

_DISTANCES: tuple[Rule, ...] = tuple(
    (pattern, _reach)
    for pattern in (
        "@reach [[@or] @reach]",
        f"(@reach|@in) [@buffer [@of]] {_LENGTH} [@buffer] [@away] [@reach:near] "
        f"!([@hinted] {SIZE})",
        f"{{{_LENGTH} [@away]}} (@from|@reach:near|@outside|@in @from|inside)",
        f"{_LENGTH} (@away|@reach:near|@reach:within)",
        "{@limit:length} (@to|@of|@between) !@attribute",
        "[@in] @quantity:length (@buffer|@strip:part|@measure:nearest) [@reach:near]",
        "[@in] @buffer [@of|@be] @quantity:length [@reach:near]",
        "@measure:nearest [@of] @limit:length",
    )
)
_TARGET_AFTER: tuple[Rule, ...] = (
    (
        f"@distance {_TOWARDS} (@cond:place|@site|@point)",
        _near_place,
    ),
    (
        f"{{@distance {_TOWARDS} @site [@comma] [@only] (inside|@outside) [@only]}} @break",
        _near_place,
    ),
    ("@point (@break|@with|@in|@be)* @distance", _near_place),
    (f"@distance {_SOME} [{_COUNT}] {_SOME} {_OTHERS}", _related),
)
_TARGET_HELD: tuple[Rule, ...] = (
    (f"{_HOLDS} {_OTHERS} (@that|@be)* @distance", _held),
    (f"({_TREE}|@those) ... {{{_HOLDS} @noun:animal [@end:below]}} !@verb", _held),
    (f"@distance (@be|@have)* [@not] {_SOME} {NOUN}", _held),
    ("@cond:place (@and|@with) @distance:near !(@of|@from)", _near_place),
)
_TARGET_BEFORE: tuple[Rule, ...] = (
    (f"{NOUN} ... {{{NOUN} (@that|@be)* @distance}}", _held),
    (f"{NOUN} ... {{{NOUN} @have @distance}}", _related),
    (f"@stop (@from|@measure:nearest)* {{{NOUN} @distance}} ... {NOUN}", _related),
    ("(@in|@outside) {@site}", _fenced),
)


def with_distances(tokens: list[Token]) -> list[Token]:
    return in_stages(tokens, _DISTANCES)


def with_relations(tokens: list[Token]) -> list[Token]:
    after: list[Rule] = [*_TARGET_AFTER, (_IN_A_TREE, partial(_in_a_tree, tokens))]
    return in_stages(tokens, after, _TARGET_HELD, _TARGET_BEFORE)


def round_the_point(tokens: list[Token], point: Token | None) -> list[Token]:
    """A distance from nothing is from the coordinates that the message gave elsewhere."""
    if not (point and has(tokens, "@distance")):
        return tokens
    rule: Rule = ("@distance (@of|@distance)*", lambda distance: _near_place([*distance, point]))
    return in_stages([token for token in tokens if token.kind != "point"], [rule])

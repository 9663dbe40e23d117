"""The classes, places, conditions and measures that a text mentions, as a set of names.

Texts can then be compared, across languages too, without being understood.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import ALIVE, DEAD, TREE
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.phrases.quantities import with_quantities
from skytally.questions.grammar.tokens import Token

SIDES = frozenset({"north", "south", "east", "west", "top", "bottom", "left", "right", "centre"})
HEALTHS = frozenset({ALIVE, DEAD})

_NAMES = {
    "@crown": TREE, "@not": "not", "@except": "not", "@outside": "not", "@rate": "density",
    "@measure:density": "density", "@measure:cover": "cover", "@measure:nearest": "distance",
    "@reach:within": "distance", "@reach:near": "distance", "@reach:beyond": "distance",
    "@reach:overlap": "overlap", "@statistic:median": "median", "@attribute:diameter": "diameter",
    "@attribute:score": "score", "@pick:fewest": "fewest", "@top:min": "fewest",
    "@pick:most": "most", "@top:max": "most", "@limit": "limit", "@end": "limit", "@more": "limit",
}  # fmt: skip


def tokens_of(text: str, lexicon: Lexicon) -> list[Token]:
    return with_quantities(lexicon.read(text))


def points_of(side: str) -> set[str]:
    """The northwest is both north and west."""
    return {point for point in SIDES if point in side}


def places_among(mentions: set[str]) -> set[str]:
    return {mention for mention in mentions if mention in SIDES or mention.startswith("zone ")}


def mentions_of(tokens: Sequence[Token]) -> set[str]:
    return {mention for token in tokens for mention in _mentions(token)}


def _mentions(token: Token) -> Iterator[str]:
    if token.is_a("@class", "@hint"):
        yield from token.value
    elif token.is_a("@health"):
        yield token.value
    elif token.is_a("@zone"):
        yield f"zone {token.value}"
    elif token.is_a("@side"):
        yield from points_of(token.value)
    yield from (mention for name, mention in _NAMES.items() if token.is_a(name))

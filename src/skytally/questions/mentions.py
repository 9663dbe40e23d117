"""The classes, places, conditions and measures that English words mention, as a set of names.

Other languages give the same names through ``languages.toml``, so texts can be compared across
languages without being understood.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import ALIVE, DEAD, TREE
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.quantities import NUMBERS
from skytally.questions.grammar.tokens import Token, has, rewrite

SIDES = frozenset({"north", "south", "east", "west", "top", "bottom", "left", "right", "centre"})
HEALTHS = frozenset({ALIVE, DEAD})

_NAMES = {
    "crown": TREE, "strip:third": "third", "not": "not", "except": "not", "outside": "not",
    "measure:count": "count", "measure:density": "density", "measure:share": "share",
    "measure:cover": "cover", "measure:nearest": "distance", "reach:within": "distance",
    "reach:near": "distance", "reach:beyond": "distance", "reach:overlap": "overlap",
    "measure:pattern": "pattern", "verdict": "pattern", "statistic:mean": "mean",
    "statistic:median": "median", "statistic:sd": "sd", "attribute:diameter": "diameter",
    "attribute:score": "score", "pick:fewest": "fewest", "top:min": "fewest",
    "pick:most": "most", "top:max": "most", "limit_word:above": "above",
    "limit_word:at_least": "above", "or_more:at_least": "above", "more": "above",
    "limit_word:below": "below", "limit_word:at_most": "below", "or_more:at_most": "below",
    "fewer": "below", "unit:%": "share",
}  # fmt: skip


def tokens_of(text: str, lexicon: Lexicon) -> list[Token]:
    return rewrite(lexicon.read(text), NUMBERS)


def points_of(side: str) -> set[str]:
    """The northwest is both north and west."""
    return {point for point in SIDES if point in side}


def places_among(mentions: set[str]) -> set[str]:
    return {mention for mention in mentions if mention in SIDES or mention.startswith("zone ")}


def mentions_of(tokens: Sequence[Token]) -> set[str]:
    return {mention for at in range(len(tokens)) for mention in _mentions_at(tokens, at)}


def is_side(tokens: Sequence[Token], at: int) -> bool:
    """Not "right?", "left standing" or "top five"."""
    token = tokens[at]
    if token.is_a("side:left", "side:right", "side:top"):
        placed = token.after in ("the", "up", "on", "at", "far")
        counted = has(tokens[at + 1 : at + 2], "quantity")
        return has(tokens[at + 1 : at + 2], "strip") or (placed and not counted)
    return token.is_a("side", "outermost")


def _mentions_at(tokens: Sequence[Token], at: int) -> Iterator[str]:
    token = tokens[at]
    unit = token.value.unit if token.is_a("quantity") else token.is_a("unit") and token.value
    if token.is_a("class"):
        yield from token.labels
    elif token.is_a("health"):
        yield token.value
    elif token.is_a("zone"):
        yield f"zone {token.value}"
    elif is_side(tokens, at):
        yield from points_of(token.value)
    elif unit in ("ha", "acre", "km2") and has(tokens[at - 1 : at], "per", "each"):
        yield "density"
    if unit and unit not in ("m", "m2", "ha", "%"):
        yield f"unit {unit}"
    yield from (mention for kind, mention in _NAMES.items() if token.is_a(kind))

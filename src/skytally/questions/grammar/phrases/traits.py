"""Nouns, and what is said of each box alone: its health, score, size and rank."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from skytally.domain.change import UNCERTAIN
from skytally.domain.classes import ALIVE, DEAD, TREE
from skytally.domain.plan import SCORE_BANDS, Bounds, Compared, Condition, Ranked, Selection
from skytally.geometry.ruler import METRES
from skytally.questions.grammar.patterns import Rule, in_stages, occurs
from skytally.questions.grammar.phrases.selections import (
    SELECTING,
    condition,
    hint,
    is_by_height,
    merged,
    says_crown,
    statistic_of,
)
from skytally.questions.grammar.tokens import OutOfReachError, Token, find, has, joined

TRUNK_UNITS = ("cm", "inch")
_WIDEST_USUAL_CROWN_M = 15
NOUN, SIZE = "(@noun|@hinted)", "(@size|@attribute)"


def _either_health(tokens: list[Token]) -> list[Token] | None:
    both = {token.value for token in find(tokens, "@health")} == {ALIVE, DEAD}
    return [joined(tokens, "lift", "health")] if both else None


def _health(tokens: list[Token]) -> list[Token]:
    return [condition(tokens, Selection(health=tokens[0].value))]


def _status(tokens: list[Token]) -> list[Token]:
    return [condition(tokens, Selection(status=tokens[0].value))]


def _suspected(tokens: list[Token]) -> list[Token]:
    event = Condition(attribute="suspected", wanted=tokens[0].value)
    return [condition(tokens, Selection(status=UNCERTAIN, attributes=(event,)))]


def _species(tokens: list[Token]) -> list[Token]:
    label, species = tokens[0].value
    named = Selection(attributes=(Condition(attribute="species", wanted=species),))
    sort = "tree" if label == TREE else "animal"
    noun = joined(tokens, "class", (label,), sort)
    return [joined(tokens, "cond", named, "species"), noun]


def _band(tokens: list[Token]) -> list[Token]:
    return [condition(tokens, Selection(score=dict(SCORE_BANDS)[find(tokens, "@level")[0].value]))]


def _noun(tokens: list[Token]) -> list[Token]:
    head = [*find(tokens, "@class"), *find(tokens, "@thing", "@crown", "@hint")][0]
    labels = {"crown": (TREE,), "thing": ()}.get(head.kind, head.value)
    if head.kind in ("crown", "hint") and not has(tokens, "@cond"):
        return [hint(tokens, labels)]
    selection = merged(tokens).but(labels=labels)
    sort = head.sort or ("tree" if head.kind == "crown" or selection.health else "any")
    return [joined(tokens, "noun", selection, sort)]


def _score(tokens: list[Token]) -> list[Token] | None:
    (given,) = find(tokens, "@limit", "@quantity")
    ends = given.value.ends
    scale = 100 if given.sort == "percent" or max(ends.values()) > 1 else 1
    if given.sort not in ("plain", "percent") or not all(0 <= v <= scale for v in ends.values()):
        return None
    if not has(tokens, "@attribute") and max(ends.values()) >= 1:
        return None  # only a fraction can be a score without saying so
    bounds = Bounds.model_validate({name: end / scale for name, end in ends.items()})
    return [condition(tokens, Selection(score=bounds))]


def _size(row: list[Token], tokens: list[Token]) -> list[Token] | None:
    (given,) = find(tokens, "@limit")
    named, crowns = {token.value for token in find(tokens, "@attribute")}, says_crown(row)
    animals, trees = has(row, "@noun:animal"), has(row, "@noun:tree", "@hinted:tree")
    if named & {"score", "height"} or ("area" in named and given.sort != "area"):
        return None
    if animals and trees and not occurs(_SIZE_OF_TREES, row):
        return None
    if given.value.unit in TRUNK_UNITS and not (crowns or animals):
        raise OutOfReachError(joined(tokens, "beyond", "wood"))
    if not (named or crowns or has(tokens, "@size") or given.sort == "area"):
        return None  # "over 8 m" may be a height
    bounds = given.value.bounds.but(unit=given.value.unit)
    radius = Selection(attributes=(Condition(attribute="radius", wanted=bounds),))
    sized = condition(tokens, radius if "radius" in named else Selection(size=bounds))
    return [sized, *find(tokens, "@hinted")[:1]]


def _height(tokens: list[Token]) -> list[Token]:
    (given,) = find(tokens, "@limit")
    bounds = given.value.bounds.but(unit=given.value.unit)
    if has(tokens, "@grouping") and len(bounds.ends) == 2:  # a class stops short of the next
        bounds = bounds.but(below=bounds.at_most or bounds.below, at_most=None)
    height = Condition(attribute="height", wanted=bounds)
    return [condition(tokens, Selection(attributes=(height,)))]


def _bare_limit(row: list[Token], heights: bool, tokens: list[Token]) -> list[Token] | None:
    """A length is a height where that is spoken of, and no crown is."""
    said = [one.value for one in find(row, "@cond")]
    heights = heights or has(row, *_HEIGHT) or any(map(is_by_height, said))
    widths = says_crown(row) or has(row, "@size", "@attribute:diameter", "@attribute:radius")
    high = not {"higher", "lower"}.isdisjoint(tokens[0].words) and has(row, "@noun:tree", "@those")
    if tokens[0].sort == "length" and (high or (heights and not widths)):
        return _height(tokens)
    return _size(row, tokens)


def _too_wide(row: list[Token], tokens: list[Token]) -> list[Token] | None:
    """ "Trees over 20 m" are that tall, but "crowns over 20 m" are that wide."""
    limit, trees = tokens[0].value, find(row[: row.index(tokens[0])], "@noun")[-1:]
    metres = max(limit.ends.values()) * METRES.get(limit.unit, 0)
    plain = limit.unit not in TRUNK_UNITS and not says_crown(trees)
    return _height(tokens) if plain and metres >= _WIDEST_USUAL_CROWN_M else None


def attribute_in(tokens: list[Token]) -> str:
    return next((token.value for token in find(tokens, "@attribute")), "diameter")


def _ranked(tokens: list[Token]) -> list[Token] | None:
    given, end = find(tokens, "@quantity")[0].value, find(tokens, "@top")[-1].value
    if given.value <= 0 or (
        given.value > 100 if given.unit == "%" else given.unit or given.value % 1
    ):
        return None
    many: dict[str, Any] = {"percent": given.value} if given.unit else {"count": int(given.value)}
    pick = Ranked(attribute=attribute_in(tokens), end=end, **many)
    return [condition(tokens, Selection(pick=pick)), *find(tokens, *SELECTING)]


def _nth(row: list[Token], tokens: list[Token]) -> list[Token] | None:
    """The second tallest is the shortest of the two tallest, if only its height is asked."""
    if len({attribute_in([one]) for one in find(row, "@size", "@attribute")}) > 1:
        return None
    nth, size, top = tokens
    pick = Ranked(attribute=attribute_in(tokens), end=top.value, count=int(nth.value))
    last = replace(top, value="min" if top.value == "max" else "max")
    return [size, last, Token("of"), condition(tokens, Selection(pick=pick))]


def _compared(tokens: list[Token]) -> list[Token] | None:
    named = {token.value for token in find(tokens, "@attribute")}
    if len(named) > 1 or occurs("@attribute:height @of ... @size", tokens):
        return None  # "the width of crowns taller than average"
    (way,), (statistic,) = find(tokens, "@more", "@end"), find(tokens, "@statistic")
    others = find(tokens[tokens.index(way) :], "@noun", "@cond", "@everywhere", "@whole")
    pick = Compared(
        side="above" if way.value in ("more", "above", "at_least") else "below",
        attribute=attribute_in(tokens),
        factor=next((float(one.value) for one in find(tokens, "@factor")), 1),
        of=merged([*find(tokens, "@hinted"), *others]) if others else None,
        **statistic_of(statistic),
    )
    return [condition(tokens, Selection(pick=pick)), *find(tokens, "@hinted")[:1]]


_LINKS = "(@be|@have|@with|@from|@any|@of|@in|@that|@hinted:tree|@to)*"
_SIZE_OF_TREES = f"(@noun:tree|@hinted:tree) (@comma|{SIZE}|{_LINKS})* @limit"
_LIMIT_ON_TREES = "@noun:tree (@be|@that|@not|@of|@in|@cond|@person)* {@limit:length}"
_EXTENT = "(@limit:length|@limit:area)"
_ADJECTIVES = "(@cond:health|@cond:score|@cond:species|@cond:status)*"
_ASKS = f"(@wh|@ask|@measure:show|{SIZE})"
_NTH = f"@stop {_ASKS} ({_ASKS}|@be|@of)* {{@ordinal {SIZE} @top}} @noun"
_BY_SIZE = f"[@hinted] {SIZE}"
_AVERAGE = (
    f"[@noun|@whole|@cond:place] [@factor] [@everywhere] @statistic !([@hinted] @measure) "
    f"[@hinted] [{SIZE}] [[@of|@for] @noun] [@everywhere] [(@by|@in) {_BY_SIZE}]"
)
_HEIGHT = ("@attribute:height", "@measure:top_height", "@grouping:height_class")
_OWN_LIMIT = "(@be|@of|@in|@from)* @limit:length"
_LIMITED = f"@attribute:height {_OWN_LIMIT} !({SIZE} !({_OWN_LIMIT}))"
# These come before sizes, or "over 20 m tall with crowns over 5 m" would be paired wrongly.
_HEIGHT_AFTER: tuple[Rule, ...] = (
    (
        "[@attribute:height] @limit:length "
        f"(tall|high|[@in|@of] @attribute:height !({_OWN_LIMIT}))",
        _height,
    ),
    ("(@limit:length @grouping:height_class|@grouping:height_class @limit:length)", _height),
)
_HEIGHT_BEFORE: tuple[Rule, ...] = (
    (_LIMITED, _height),
    (f"@statistic {{{_LIMITED}}}", lambda tokens: [tokens[0], *_height(tokens)]),
)
_WORDS: tuple[Rule, ...] = (
    ("@health", _health),
    ("@status", _status),
    ("@suspected", _suspected),
    ("@species [@class]", _species),
    ("@level [[@for|@in] @attribute:score] [@band] !@size", _band),
    ("@attribute:score [@be|@of] @level", _band),
)
_NOUNS: tuple[Rule, ...] = (
    (f"{_ADJECTIVES} (@class|@thing|@crown|@hint) (@crown|@thing:any|@hint)*", _noun),
    (f"{_ADJECTIVES} (@hint|@crown) [@of] {_ADJECTIVES} @class", _noun),
)
_SCORES_AND_PICKS: tuple[Rule, ...] = (
    (f"[@top:min] @attribute:score {_LINKS} (@limit|@quantity) [@attribute:score]", _score),
    ("(@limit|@quantity) [@top:min] [@in|@of|@for] @attribute:score [@attribute:score]", _score),
    (
        f"[@hinted] [{SIZE} {_LINKS}] [{SIZE}] (@more [@hinted] [{SIZE}] @than|@end) {_AVERAGE}",
        _compared,
    ),
    (f"[{SIZE} @top] @quantity [@of] ({SIZE} @top|@top {SIZE}) [[{NOUN}] @by {_BY_SIZE}]", _ranked),
    (f"{SIZE} @top @quantity [[@of] [{NOUN}] [@cond] [@by] {_BY_SIZE}]", _ranked),
    (f"@quantity {NOUN} [@cond] (@with|@that @have) {SIZE} @top [@hinted] [{SIZE}]", _ranked),
)


def with_traits(tokens: list[Token]) -> list[Token]:
    if not has(tokens, "@versus", "@than", "@contrast", "@by", "@more", "@pick", "@which"):
        tokens = in_stages(tokens, [("@health (@and|@or|@per) @health", _either_health)])
    tokens = in_stages(tokens, _WORDS, _NOUNS, _HEIGHT_AFTER, _HEIGHT_BEFORE)
    size = partial(_size, tokens)
    sizes: list[Rule] = [
        (f"{_BY_SIZE} {_LINKS} [{SIZE}] {_EXTENT} [{_LINKS} {SIZE}] [@hinted]", size),
        (f"{_EXTENT} (@in|@of|@hinted:tree)* {SIZE} [@in {SIZE}] [@hinted]", size),
    ]
    return in_stages(tokens, [*sizes, *_SCORES_AND_PICKS, (_NTH, partial(_nth, tokens))])


def with_bare_limits(tokens: list[Token], heights: bool, large_is_tall: bool) -> list[Token]:
    """Those that name no attribute, and have turned out to be no distance."""
    if large_is_tall:
        tokens = in_stages(tokens, [(_LIMIT_ON_TREES, partial(_too_wide, tokens))])
    rules: list[Rule] = [
        (_EXTENT, partial(_bare_limit, tokens, heights)),
        (f"{NOUN} @verb* {{@limit:plain}}", _score),
    ]
    return in_stages(tokens, rules)

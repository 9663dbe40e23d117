"""Giving a question all that the statements round it laid down, or asking how they bear on it."""

from __future__ import annotations

from dataclasses import replace

from skytally.domain.classes import DEAD, TREE
from skytally.domain.plan import Selection
from skytally.questions.grammar.patterns import occurs
from skytally.questions.grammar.phrases.conditions import adjectives
from skytally.questions.grammar.phrases.relations import round_the_point
from skytally.questions.grammar.phrases.selections import (
    NOUNS,
    condition,
    hint,
    is_outside,
    names_class,
    zone_of,
)
from skytally.questions.grammar.sentences import FIGURE
from skytally.questions.grammar.statements import BEARING, NARROWING, TOPIC, Statements
from skytally.questions.grammar.tokens import (
    NotUnderstoodError,
    OutOfReachError,
    Token,
    find,
    has,
    joined,
)

_COMPARES = ("@gap", "@goal", "@contrast")
_COMMA = Token("comma")


def completed(tokens: list[Token], told: Statements, following: bool) -> list[Token]:
    """``following`` is for a question that has an earlier one to take its things from."""
    named = names_class(tokens, *NOUNS)
    points = has(tokens, "@those", "@qualify", "@it") or not (named or following)
    _refuse_doubts(tokens, told, takes_things=not named or has(tokens, "@those"))
    left = {
        r.but(outside=False)
        for t in find(tokens, "@cond:place")
        for r in t.value.regions
        if r.outside
    }
    left = set() if told.places else left
    # The place that they were confined to is the one that they strayed from.
    firm = [token for token in told.firm if left.isdisjoint(token.value.regions)]
    added = [*firm, *_place(tokens, told), *_traits(tokens, told, points)]
    compares = has(tokens, *_COMPARES, "@more", "@end", "@measure:share", "@unit:%")
    numbers = [replace(t, kind="stated") for t in told.numbers if compares or t.kind == "stated"]
    if foreign := [number for number in numbers if _is_of_others(number, tokens, told)]:
        if has(tokens, *_COMPARES) or occurs("@cond:health @measure:share", tokens):
            raise NotUnderstoodError(foreign[0], instead=(), question=BEARING)
        numbers = [number for number in numbers if number not in foreign]
    about = [
        one for one in told.topics if {t.span for t in one} & {t.span for t in numbers}
    ] or told.topics
    topic = [*_things(tokens, about, told, numbers, points), *_figure(tokens, about, bool(numbers))]
    told.used += [*added, *numbers, *told.loose, *topic, *filter(None, [told.point])]
    tokens = [token for token in tokens if not (added and token.is_a("@qualify"))]
    topic.sort(key=lambda token: token.span)
    return round_the_point(
        [*added, _COMMA, *topic, _COMMA, *tokens, _COMMA, *told.loose, *numbers], told.point
    )


def _classes(tokens: list[Token]) -> set[str]:
    return {label for token in find(tokens, *NOUNS) for label in token.value.labels}


def _is_of_others(number: Token, tokens: list[Token], told: Statements) -> bool:
    """A count that was stated holds for its own class and place, and for no other figure."""
    if number.sort != "number" or number.value.unit or number.value.rate:
        return False
    said = next((one for one in told.topics if number.span in {t.span for t in one}), [])
    theirs, asked = _classes(said), _classes(tokens)
    if theirs and asked and theirs.isdisjoint(asked):
        return True
    statuses = [{t.value.status for t in find(row, "@noun", "@cond")} for row in (said, tokens)]
    if statuses[1] - statuses[0] - {None}:
        return True
    measured = has(said, "@measure", "@statistic") and not has(said, "@measure:count")
    if measured or not has(said, *NOUNS, "@cond"):
        return False
    dead = [
        any(t.value.health == DEAD for t in find(row, "@noun", "@cond")) for row in (said, tokens)
    ]
    shares = has(tokens, "@measure:share", "@unit:%")
    if dead[0] != dead[1] and not (dead[1] and (shares or has(tokens, *_COMPARES))):
        return has(tokens, *NOUNS, "@cond:health")
    there = {region for t in find(said, "@cond:place") for region in t.value.regions}
    here = {region for t in find(tokens, "@cond:place") for region in t.value.regions}
    other = [t for t in find(tokens, "@measure") if t.value not in ("count", "share", "show")]
    moved = there and (has(tokens, "@everywhere") or (here and here != there))
    return bool(moved or other)


def _refuse_doubts(tokens: list[Token], told: Statements, takes_things: bool) -> None:
    asked = _classes(tokens)
    doubts = [
        token for token in told.shunned if asked & set(token.value.labels) or not token.value.labels
    ]
    health_known = takes_things or any(
        token.value.health for token in find(tokens, "@noun", "@cond")
    )
    settled = ("place", "health") if health_known else ("place",)
    doubts += [token for token in find(told.doubtful, "@cond") if token.sort not in settled]
    if has(tokens, "@gap", "@goal") or (
        has(tokens, "@measure:share", "@unit:%")
        and not has(told.numbers, "@stated:number", "@mentioned:number")
    ):
        doubts += told.unread  # "had 80 head, sold 12"
    if doubts:
        raise NotUnderstoodError(doubts[0], instead=(), question=BEARING)


def _place(tokens: list[Token], told: Statements) -> list[Token]:
    """A place that was mentioned is the question's, if that has none of its own."""
    if has(tokens, "@pointer"):
        told.used += told.places[-1:]
    own = find(tokens, "@cond:place", "@everywhere", "@zones", "@strip", "@where", "@point")
    own = [t for t in own if not (t.kind == "cond" and is_outside(t) and has(tokens, "@only:rest"))]
    if own or not all(map(is_outside, find(told.firm, "@cond:place"))):
        return []
    for token in find(told.doubtful, "@beyond"):
        raise OutOfReachError(token)
    places = list({token.value: token for token in told.places}.values())
    several = len({zone_of(token.value.regions) or token for token in places}) > 1
    several |= (
        occurs("@measure:count ... (in total|altogether|all up|all told)", tokens)
        and not told.numbers
    )
    if places and not several:
        return places
    if doubts := places or find(told.doubtful, "@cond:place"):
        readings = ("", ". only {} .", ". excluding {} .")
        raise NotUnderstoodError(doubts[0], instead=readings, question=BEARING)
    return []


def _traits(tokens: list[Token], told: Statements, points: bool) -> list[Token]:
    if points or has(tokens, "@measure:groups"):
        return told.traits
    if (
        {token.sort for token in told.traits}
        - {token.sort for token in find(tokens, "@cond")}
        - {"health", "status"}
    ):
        readings = ("only {}", "excluding {}", "")
        raise NotUnderstoodError(told.traits[0], instead=readings, question=BEARING)
    return []


def _things(
    tokens: list[Token],
    about: list[list[Token]],
    told: Statements,
    numbers: list[Token],
    points: bool,
) -> list[Token]:
    """Those that a statement named, where the question names none."""
    if not about or occurs("(@unit:area|@size|@attribute:area) @verb ... @cond:place", tokens):
        return []
    topic = (
        [one for one in about if has(one, "@noun", "@hinted:animal", *NARROWING, "@cond:health")]
        or about
    )[-1]
    nouns = find(topic, *NOUNS, "@cond:health")
    several = any(len(token.value.labels) > 1 for token in find(tokens, "@noun"))
    if names_class(tokens, "@noun") and not (several or has(tokens, "@those")):
        # "We need 300 live trees. How many trees are we short?"
        healths = [
            t
            for t in find(topic, "@noun")
            if t.value.health and numbers and has(tokens, *_COMPARES)
        ]
        return [condition([t], Selection(health=t.value.health)) for t in healths]
    if has(tokens, "@hinted:tree") and not has(topic, "@noun:tree", "@hinted:tree", "@cond:health"):
        return []  # the canopy is no herd's
    planted = any(token.value.planted for token in numbers)
    trees = [hint(numbers, (TREE,))] if planted else []
    if several or not points:  # a herd or "animals" in the question are of the class that was named
        return [hint([t], t.value.labels) for t in find(nouns, "@noun:animal", "@hinted:animal")][
            :1
        ] or trees
    _refuse_part_of_a_class(topic, bool(numbers), planted)
    firm = {token.span for token in told.firm}
    unruled = [t for t in nouns if t.span not in firm]
    return [
        *unruled,
        *(
            replace(t, value=Selection(labels=t.value.labels))
            for t in find(nouns, "@noun")
            if t.span in firm
        ),
        *trees,
    ]


def _refuse_part_of_a_class(topic: list[Token], counted: bool, planted: bool) -> None:
    """ "I'm worried about the hollow trees. How many are there?" """
    before = adjectives(topic)
    beyond = find(before if has(topic, *NOUNS) else topic, *NARROWING)
    if beyond and not planted:
        raise OutOfReachError(beyond[0])
    if not counted and (
        has(topic, "@some") or any(not t.text.endswith("ing") for t in find(before, "@unknown"))
    ):
        raise NotUnderstoodError(joined(topic, "statement"), question=BEARING)


def _figure(tokens: list[Token], about: list[list[Token]], counted: bool) -> list[Token]:
    """That which a statement named, for a question such as "Are we there?"."""
    if has(tokens, "@scaled"):
        return [token for topic in about for token in find(topic, "@quantity:area")]
    own = [token for token in find(tokens, *FIGURE) if not token.is_a(*_COMPARES)]
    if any(t.value != "count" or t.text == "how many" for t in own) or (
        has(tokens, *NOUNS) and not counted
    ):
        return []
    topic = next((one for one in reversed(about) if has(one, *FIGURE)), [])
    said = [token for token in find(topic, *TOPIC) if not token.is_a(*_COMPARES, "@measure:count")]
    return [replace(token, sort="given") if token.kind == "rate" else token for token in said]

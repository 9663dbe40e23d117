"""Recognising open and visual questions in English, and planning them, without a model."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal

from skytally.domain.classes import TREE
from skytally.domain.plan import InZone, Part, Place, Plan, Query, Region, Selection
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import Token, find, has
from skytally.questions.mentions import tokens_of
from skytally.questions.message import Message

Intent = Literal["opinion", "describe", "contents"]
"""``contents`` is a description that starts from the counts."""

_MOST_PLACES = 3
_DESCRIBE = re.compile(
    r"\b(describe|description|caption|narrate)\b|\blooks? like\b|\bland (cover|use)\b"
    r"|\b(kind|sort|type) of (landscape|terrain|scene|place|image|picture|photo)\b"
    r"|\bwhat(?:'s| is) this( (an? )?(image|picture|photo)( of)?)?\W*$|\bis (this|it) (an? )?aerial"
)
_CONTENTS = re.compile(
    r"\bwhat(?:'s|s| is| lies)( else)?( there| visible| going on| happening)? (in|on|at)\b"
    r"|\bwhat( else)? (can|do) (you|i|we) see\b|\bwhat else\b"
    r"|\bwhat does .{0,40}\b(show|contain)\W*$"
)
_OTHER_THINGS = re.compile(
    r"\b(is there|are there|any|see|where (is|are))\b.{0,20}"
    r"\b(roads?|tracks?|water|rivers?|streams?|lakes?|ponds?|buildings?|houses?)\b"
)
_OPINION = re.compile(
    r"\b(habitat|suitable|interpret\w*|assess\w*|evaluate|ecolog\w*|ecosystem|worr\w+|concern\w*"
    r"|recommend\w*|advi[cs]e|should (i|we)|overgraz\w*|overstock\w*|conservation|opinion)\b"
    r"|\bwhat\b.{0,50}\b(suggests?|impl(y|ies)|indicates?|tells? (us|me|you) about|make of)\b"
    r"|\bwhat (does|do|might|could)\b.{0,50}\bmean\W*$|\bstands? out\b"
    r"|^\W*(is|are|does|do)\b.{0,40}\b(good|bad|normal|healthy|thriving|unusual|a problem)\b"
)
_WANTS_A_FIGURE = re.compile(
    r"\bhow (many|much|far|tall|old|big)\b|\b(count|number of)\b"
    r"|\bwhat(?:'s| is| was)? (the )?(mean|average|median|percent\w*|share|proportion|fraction)\b"
)
_FIGURES = (
    "@measure",
    "@statistic",
    "@attribute",
    "@size",
    "@quantity",
    "@pick",
    "@top",
    "@verdict",
)
_SMALL_TALK = (
    "@again",
    "@and",
    "@verb",
    "@in",
    "@of",
    "@for",
    "@break",
    "@strip",
    "@courtesy",
    "@whole",
)


def intent_of(text: str, lexicon: Lexicon, previous: Plan | None) -> Intent | None:
    said, tokens = text.casefold().replace("\u2019", "'"), tokens_of(text, lexicon)
    if _WANTS_A_FIGURE.search(said):
        return None
    if previous and previous.then and _only_moves(tokens):
        if previous.then == "interpret":
            return "opinion"
        return "describe" if previous.action == "describe" else "contents"
    if not has(tokens, "@class", "@crown", "@health", *_FIGURES):
        if _DESCRIBE.search(said) or _OTHER_THINGS.search(said):
            return "describe"
        if _CONTENTS.search(said) and not _OPINION.search(said):
            return "contents"
    return "opinion" if _OPINION.search(said) else None


def wants_a_figure(text: str) -> bool:
    return bool(_WANTS_A_FIGURE.search(text.casefold()))


def open_plan(intent: Intent, text: str, lexicon: Lexicon, base: Plan, message: Message) -> Plan:
    """A summary of each place that is named, and what is to be done with it."""
    tokens, previous = tokens_of(text, lexicon), message.previous
    if has(tokens, "@zones") and has(tokens, "@quantity") and not has(tokens, "@zone"):
        return base.but(action="hand_on", queries=(), awaiting=None, message="Which zone is meant?")
    if intent == "opinion" and previous and previous.then and _only_moves(tokens):
        text = f"{previous.restated[:300]} {text}"
    classes = {label for token in find(tokens, "@class") for label in token.value}
    # Questions about animals are about their trees too, but not the other way round.
    labels = (TREE,) if classes == {TREE} else ()
    outside = has(tokens, "@outside", "@except")
    regions = [Region(places=(place,), outside=outside) for place in _places(tokens, message.here)]
    subjects = [Selection(labels=labels, regions=(one,)) for one in regions[:_MOST_PLACES]]
    return base.but(
        action="describe" if intent == "describe" else "compute",
        then="interpret" if intent == "opinion" else "describe",
        queries=[
            Query(measure="summary", subject=subject)
            for subject in subjects or [Selection(labels=labels)]
        ],
        restated=text,
        message="",
        awaiting=None,
        choices=(),
    )


def _places(tokens: Sequence[Token], here: str | None) -> list[Place]:
    places: list[Place] = []
    for at, token in enumerate(tokens):
        if token.is_a("@zone"):
            places.append(InZone(name=token.value))
        elif token.is_a("@here") and here:
            places.append(InZone(name=here))
        elif token.is_a("@side"):
            third = has(tokens[at + 1 : at + 2], "@strip:third") and token.value != "centre"
            places.append(Part(side=token.value, strip="third" if third else "half"))
    return list(dict.fromkeys(places))


def _only_moves(tokens: Sequence[Token]) -> bool:
    """As in "and in the south?"."""
    rest = [token for token in tokens if not token.is_a(*_SMALL_TALK)]
    return bool(rest) and all(token.is_a("@side", "@zone") for token in rest)

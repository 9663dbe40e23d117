"""Comparing a restatement with the message, so that an easier question is not answered instead.

Each fault is a sentence for the model to read before it tries again.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from skytally.domain.classes import LIVESTOCK, STANDARD_LABELS, TREE
from skytally.domain.plan import Plan
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar import filler
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, has
from skytally.questions.languages import ENGLISH, Language, plain_digits
from skytally.questions.mentions import HEALTHS, SIDES, mentions_of, places_among, tokens_of

_OPTIONAL = {"count", "numbers", "above", "below", "diameter", "most"}
"""These have too many other wordings to insist on, and are checked for reversal alone."""
_MEASURES = {"density", "share", "cover", "median"}
_STANDS_FOR = {
    "share": {"cover", "score"},
    "cover": {"share"},
    "mean": {"distance", "density", "median"},
    "distance": {"overlap", "above", "below", "diameter", "pattern"},
    "pattern": {"most", "fewest", "distance", "mean", "diameter"},
    "fewest": {"below", "above"},
    "density": {"most"},
    TREE: {"cover", *HEALTHS},
}
_OPPOSITES = (("above", "below"), ("most", "fewest"))
_NARROWING = ("link:with", "link:have", "link:has", "link:in", "link:that", "reach", "by", "not")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f\u0964])")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LIMITS = ("than", "more", "fewer", "limit_word", "between", "reach", "attribute", "side:top")
_THINGS = ("class", "crown", "thing")
_FOLLOWS_ON = ("again", "there_place", "pronoun:those", "thing:ones")
_ALIKE = 70


def faults(said: Wording, restated: Wording, plan: Plan, earlier: Sequence[Wording]) -> list[str]:
    """``earlier`` are the turns that the model was shown, and may draw on."""
    allowed = said.mentioned.union(*(turn.mentioned for turn in earlier))
    known = said.numbers.union(*(turn.numbers for turn in earlier))
    return [
        *(f'"{_shown(mention)}" is missing.' for mention in sorted(_left_out(said, restated))),
        *(f'The message has no "{_shown(c)}".' for c in sorted(_invented(said, restated, allowed))),
        *_wrong_numbers(said, restated, known),
        *_reversals(said, restated),
        *_wrong_subject(said, plan),
    ]


def forgotten(said: Wording, restated: Wording, turns: Sequence[Wording]) -> list[str]:
    """What a follow-up, restated as a whole question, has lost of the turn that it follows."""

    def lost(turn: Wording) -> list[str]:
        new = restated.mentioned - turn.mentioned
        gone = turn.mentioned - restated.mentioned - _OPTIONAL
        if places_among(new):
            gone -= places_among(gone) | {"third"}
        if new & HEALTHS or new & set(STANDARD_LABELS):
            gone -= HEALTHS
        if new & set(STANDARD_LABELS):
            gone -= set(STANDARD_LABELS)
        if new & (_MEASURES | {"mean"}):
            gone -= _MEASURES | {"mean"}
        numbers = set() if said.numbers else turn.needed_numbers - restated.numbers
        return [*map(_shown, sorted(gone)), *(f"{number:g}" for number in sorted(numbers))]

    return [f'"{what}" still applies.' for what in min(map(lost, turns), key=len, default=[])]


def unexplained(said: Wording, restated: Wording, *, wary: bool) -> list[str]:
    """Strange words that may narrow the question, and that were dropped rather than reworded.

    ``wary`` is for a model that kept them at first, and let go only when it was pressed.
    """
    if restated.mentioned - said.mentioned - {"count", "mean", TREE}:
        return []
    tokens = said.tokens
    return [
        token.text
        for at, token in enumerate(tokens)
        if token.is_a("unknown", "beyond") and _may_narrow(tokens, at, wary)
    ]


def _may_narrow(tokens: Sequence[Token], at: int, wary: bool) -> bool:
    before, after = tokens[max(at - 1, 0) : at], tokens[at + 1 : at + 2]
    if has(after, "class", "crown", "thing") and tokens[at + 1].after == tokens[at].text:
        return has(before, "measure", "link", "only", "any", "health") or tokens[at].after == "the"
    if has(before, "measure:count") and not has(tokens[at:], "class", "crown"):
        return True
    if not has(tokens[:at], "class", "crown", "thing", "pronoun:those"):
        return False
    if has(before, "link:are", "link:is", "class"):
        return wary or tokens[at].is_a("beyond") or not after or has(after, "stop")
    return has(before, *_NARROWING)


def _left_out(said: Wording, restated: Wording) -> set[str]:
    has_now = restated.mentioned
    missing = said.needed - has_now - _OPTIONAL
    missing = {mention for mention in missing if not _STANDS_FOR.get(mention, set()) & has_now}
    zones = " ".join(mention for mention in has_now if mention.startswith("zone ")).casefold()
    missing -= {side for side in SIDES if side in zones}
    if "not" in missing and (has_now - said.mentioned) & {*HEALTHS, "above", "below"}:
        missing -= {"not", *HEALTHS}  # "not dead" is alive, and "not over" is at most
    return missing


def _invented(said: Wording, restated: Wording, allowed: set[str]) -> set[str]:
    if said.language != ENGLISH and not said.language.patterns:
        return set()
    new = restated.mentioned - allowed
    if "not" in said.mentioned and said.mentioned & HEALTHS and "not" not in restated.mentioned:
        new -= HEALTHS
    if allowed & {"cover", "diameter", *HEALTHS}:
        new -= {TREE}
    if "cover" in allowed or said.numbers:
        new -= {"share"}
    if "above" in allowed:
        new -= {"not"}  # "over 5 m from" is "not within 5 m of"
    conditions = places_among(new) | (new & {*STANDARD_LABELS, *HEALTHS, "third", "not"})
    if said.language != ENGLISH:
        return conditions | (new & _MEASURES & set(said.language.patterns))
    if has(said.tokens, "thing:animal"):
        conditions -= {LIVESTOCK}
    measured = has(said.tokens, "unit", "quantity", "each", "per")
    if "count" in said.needed and not measured:
        return (new & _MEASURES) | (conditions if len(conditions) > len(said.strange) else set())
    # Each word that the grammar does not know may stand for one that it does.
    return conditions if len(conditions) > len(said.strange) else set()


def _wrong_numbers(said: Wording, restated: Wording, known: set[float]) -> Iterator[str]:
    def among(number: float, others: set[float]) -> bool:
        scaled = (number, number * 100 if number <= 1 else number / 100)
        return any(abs(one - other) < 1e-9 for one in scaled for other in others)

    in_zones = " ".join(
        mention for mention in restated.mentioned if mention.startswith("zone ")
    ).split()
    for number in sorted(said.needed_numbers):
        if not among(number, restated.numbers) and f"{number:g}" not in in_zones:
            yield f"{number:g} is missing."
    spelled = "numbers" in said.mentioned or not (
        said.language.patterns or said.language == ENGLISH
    )
    for number in sorted(restated.numbers):
        if not (among(number, known) or (spelled and not said.numbers)):
            yield f"The message has no {number:g}."
    if "numbers" in said.needed and "distance" in said.needed and not restated.numbers:
        yield "The distance is missing."


def _reversals(said: Wording, restated: Wording) -> Iterator[str]:
    if ("not" in said.needed) != ("not" in restated.mentioned):
        return
    for pair in _OPPOSITES:
        was, now = said.needed & set(pair), restated.mentioned & set(pair)
        if len(was) == len(now) == 1 and was != now:
            yield f'The message says "{was.pop()}".'


def _wrong_subject(said: Wording, plan: Plan) -> Iterator[str]:
    """Birds near trees are not trees near birds."""
    tokens = said.tokens
    for at, token in enumerate(tokens):
        counted = [one for t in tokens[at + 1 : at + 4] if t.is_a("class") for one in t.labels]
        if token.is_a("measure:count", "measure:share") and counted and plan.queries:
            query = plan.queries[0]
            counts_others = MEASURES[query.measure].has("distance")
            subject = query.other if counts_others and query.other else query.subject
            if subject.labels and counted[0] not in subject.labels and not query.part:
                yield f'The thing to count is "{_shown(counted[0])}".'
            return


def _shown(mention: str) -> str:
    return (
        mention.removeprefix("zone ")
        if mention.startswith("zone ")
        else mention.removeprefix("unit ").lower()
    )


@dataclass(frozen=True)
class Wording:
    language: Language
    needed: set[str]
    """The mentions of the question proper, without those of the small talk round it."""
    mentioned: set[str]
    needed_numbers: set[float]
    numbers: set[float]
    leans: bool
    """It may rest on an earlier turn."""
    tokens: Sequence[Token] = ()
    """In English, those of the question proper."""

    @property
    def strange(self) -> list[Token]:
        return [token for token in self.tokens if token.is_a("unknown", "beyond")]


def wording_of(text: str, language: Language, lexicon: Lexicon, zones: Sequence[str]) -> Wording:
    return _english(text, lexicon) if language == ENGLISH else _foreign(text, language, zones)


def _english(text: str, lexicon: Lexicon) -> Wording:
    every = tokens_of(text, lexicon)
    asked = _question_proper(every)
    # A place that is named in passing may be the one that is meant.
    passing = set() if has(asked, "zone", "side", "whole") else mentions_of(every)
    places = places_among(passing)
    limits = {
        token.value.value
        for at, token in enumerate(asked)
        if token.is_a("quantity")
        and (token.value.unit or token.value.value % 1 or has(asked[max(at - 1, 0) : at], *_LIMITS))
    }
    numbers = {token.value.value for token in every if token.is_a("quantity")}
    leans = has(asked, *_FOLLOWS_ON) or has(asked[:1], "and", "now", "only")
    leans |= not has(asked, "class", "crown")
    return Wording(
        ENGLISH, mentions_of(asked) | places, mentions_of(every), limits, numbers, leans, asked
    )


def _question_proper(tokens: Sequence[Token]) -> list[Token]:
    try:
        kept = [token for clause in filler.clauses(tokens) for token in clause]
    except NotUnderstoodError:
        kept = []
    held = {id(token) for token in kept or tokens}
    sentences = [[t for t in sentence if id(t) in held] for sentence in _sentences(tokens)]
    content = (*_THINGS, "measure", "side", "zone", "health", "attribute", "unit", "only", "except")
    wanted = [s for s in sentences if has(s, *content) or _has_length(s)] or sentences
    return [token for sentence in wanted for token in sentence]


def _has_length(tokens: Sequence[Token]) -> bool:
    return any(token.is_a("quantity") and token.value.unit for token in tokens)


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for at, token in enumerate(tokens, 1):
        if token.is_a("stop") or at == len(tokens):
            yield tokens[start:at]
            start = at


def _foreign(text: str, language: Language, zones: Sequence[str]) -> Wording:
    text = plain_digits(text)
    numbers = set(map(float, _NUMBER.findall(text)))
    named = set()
    for zone in sorted(zones, key=len, reverse=True):
        pattern = rf"(?<![a-z0-9]){re.escape(zone)}(?![a-z0-9])"
        if len(zone) > 2 and zone.casefold() in text.casefold():
            text, found = re.subn(pattern, " ", text, flags=re.IGNORECASE)
            named |= {f"zone {zone}"} if found else set()
    translated = {
        f"zone {z}" for z in zones if fuzz.partial_ratio(z.lower(), text.lower()) >= _ALIKE
    }
    every = language.mentions(text)
    sentences = _SENTENCE_END.split(text)
    asking = [s for s in sentences if language.mentions(s) - {"not", "numbers"}] or sentences
    asked = language.mentions(" ".join(asking))
    needed_numbers = set(map(float, _NUMBER.findall(" ".join(asking))))
    classes = every & set(STANDARD_LABELS)
    bare = not every - SIDES - HEALTHS - classes and len(text.split()) <= 5
    leans = bool(language.patterns) and (bare or not classes)
    return Wording(
        language, asked | named, every | named | translated, needed_numbers, numbers, leans
    )

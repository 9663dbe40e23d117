"""What a message says that any restatement of it has to keep, and what it allows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from skytally.domain.classes import STANDARD_LABELS
from skytally.questions.grammar import filler
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, has
from skytally.questions.languages import ENGLISH, Language, plain_digits
from skytally.questions.mentions import HEALTHS, SIDES, mentions_of, tokens_of

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[\u3002\uff01\uff1f\u0964])")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LIMITS = ("than", "more", "fewer", "limit_word", "between", "reach", "attribute", "side:top")
_THINGS = ("class", "crown", "thing")
_FOLLOWS_ON = ("again", "there_place", "pronoun:those", "thing:ones")
_ALIKE = 70


@dataclass(frozen=True)
class Wording:
    language: Language
    needed: set[str]
    """The cues of the question proper, without those of the small talk round it."""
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
    places = {cue for cue in passing if cue in SIDES or cue.startswith("zone ")}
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
    every = language.cues(text)
    sentences = _SENTENCE_END.split(text)
    asking = [s for s in sentences if language.cues(s) - {"not", "numbers"}] or sentences
    asked = language.cues(" ".join(asking))
    needed_numbers = set(map(float, _NUMBER.findall(" ".join(asking))))
    classes = every & set(STANDARD_LABELS)
    bare = not every - SIDES - HEALTHS - classes and len(text.split()) <= 5
    leans = bool(language.patterns) and (bare or not classes)
    return Wording(
        language, asked | named, every | named | translated, needed_numbers, numbers, leans
    )

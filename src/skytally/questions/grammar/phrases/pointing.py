"""Words that point at a place or at boxes: "there", "it", "that stand", "here", "them"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from skytally.domain.classes import TREE
from skytally.domain.plan import InZone, Ranked, Region, Selection
from skytally.questions.grammar.patterns import in_stages
from skytally.questions.grammar.phrases.selections import condition, place_token, zone_of
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find
from skytally.questions.grammar.words import split_words

_WHICH = 'Which place is meant by "{}"?'


@dataclass(frozen=True)
class Whereabouts:
    """What a clause's pointing words can mean."""

    zones: Sequence[str] = ()
    last: tuple[Region, ...] = ()
    """The place last named, or given as an answer."""
    here: str | None = None
    """The area that is drawn or chosen."""
    current: str | None = None
    """The zone that "the north half" is a part of, if no other is named."""
    point: Token | None = None
    """Coordinates that a statement gave."""
    boxes: Selection | None = None
    """Those of the last answer, which "near them" means."""
    plots: Sequence[str] = ()
    """Those of the zones that are sample plots."""
    heights: bool = False
    """The last question was about height, so "over 20 m" is too."""
    large_is_tall: bool = False
    """A length that is too large for a crown is a height."""


def resolved(tokens: list[Token], where: Whereabouts) -> list[Token]:
    named = find(tokens, "@cond:place")

    def owner(words: list[Token]) -> list[Token]:
        if not (zone := zone_of(named[-1].value.regions if named else where.last)):
            raise NotUnderstoodError(*words, question=_WHICH)
        return [place_token(words, InZone(name=zone))]

    pointed = partial(_pointed, where, tokens)
    return in_stages(tokens, [("{its} @cond:part", owner)], [("(@there|@here)", pointed)])


def _pointed(where: Whereabouts, row: Sequence[Token], tokens: list[Token]) -> list[Token]:
    (word,), named = tokens, find(row, "@cond:place")
    chosen = [place_token(tokens, InZone(name=where.here))] if where.here else []
    if word.is_a("@here:idle") or (word.kind == "here" and chosen):
        return chosen
    if word.is_a("@there:it") and (boxes := _boxes(where.boxes, word, row)):
        return [boxes]
    if word.is_a("@there:it", "@there:that") and where.point:
        return [replace(where.point, span=word.span)]
    before = [one.value.regions for one in named if one.span < word.span]
    if word.is_a("@there:home") and where.last:  # where they should be, and not where they are
        before = [tuple(region.but(outside=False) for region in where.last)]
    if word.is_a("@there:the") or not before:
        if named and not word.is_a("@there:it", "@there:that"):
            return []  # "the stand" beside a name adds nothing to it
        before = [where.last]
    if before[-1]:
        return [condition(tokens, Selection(regions=before[-1])), Token("pointer")]
    return chosen or ([] if named else _unnamed(word, where.zones))


def _boxes(last: Selection | None, word: Token, row: Sequence[Token]) -> Token | None:
    """ "Them" is the last answer's boxes, and so is "it" where that was a single one."""
    single = last and isinstance(last.pick, Ranked) and last.pick.count == 1
    if not last or word.text not in (("it", "its", "that") if single else ("them", "those")):
        return None
    if any(token.value != last.labels for token in find(row, "@class")):
        sort = "tree" if TREE in last.labels else "animal"
        return replace(word, kind="noun", value=last, sort=sort)
    return replace(word, kind="it") if single else None


def _unnamed(word: Token, zones: Sequence[str]) -> list[Token]:
    """With no place named yet, "the stand" is the image, and "the paddock" the only such zone."""
    if not word.is_a("@there:that", "@there:home") and not (word.is_a("@there:fenced") and zones):
        return [replace(word, kind="it" if word.text in ("it", "its") else "whole")]
    alike = [zone for zone in zones if word.words[-1] in split_words(zone)] or zones
    if len(alike) == 1 and not word.is_a("@there:that"):
        return [place_token([word], InZone(name=alike[0]))]
    said = "livestock outside " if word.is_a("@there:home") else ""
    options = [said + name for name in ("all zones", *alike[:2])] if zones else []
    question = _WHICH if zones else f"{_WHICH} Add its outline with --zones."
    raise NotUnderstoodError(word, instead=options, question=question)

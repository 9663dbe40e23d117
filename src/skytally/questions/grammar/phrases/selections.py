"""Joining a clause's nouns and conditions into one selection, without losing any."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from skytally.domain.plan import (
    Bounds,
    Compared,
    Condition,
    InZone,
    NearZone,
    Part,
    Place,
    Region,
    Selection,
)
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined

NOUNS = ("@noun", "@hinted")
"""A hinted class is one that a word such as "crown" or "herd" implies. A noun overrules it."""
SELECTING = (*NOUNS, "@cond")
TRAITS = ("health", "score", "size", "relations", "attributes", "pick", "of", "status")
ONE_SPECIES = 'A figure is for one species or for all. Ask "How many of each species?"'
_SORTS = {
    "status": "status", "regions": "place", "relations": "relation", "attributes": "size",
    "size": "size", "score": "score", "health": "health", "pick": "pick",
}  # fmt: skip


def condition(tokens: Sequence[Token], selection: Selection) -> Token:
    sort = next(sort for name, sort in _SORTS.items() if getattr(selection, name))
    return joined(tokens, "cond", selection, sort)


def hint(tokens: Sequence[Token], labels: tuple[str, ...]) -> Token:
    return joined(
        tokens, "hinted", Selection(labels=labels), "tree" if "Tree" in labels else "animal"
    )


def place_token(tokens: Sequence[Token], *places: Place, sort: str = "place") -> Token:
    return joined(tokens, "cond", Selection.within(*places), sort)


def places_of(token: Token) -> tuple[Place, ...]:
    return tuple(place for region in token.value.regions for place in region.places)


def is_outside(token: Token) -> bool:
    return bool(token.value.regions[0].outside)


def zone_of(regions: Sequence[Region]) -> str | None:
    """The one zone that they are in."""
    inside = [place for region in regions if not region.outside for place in region.places]
    names = {
        place.zone if isinstance(place, Part) else place.name
        for place in inside
        if isinstance(place, Part | InZone) or (isinstance(place, NearZone) and place.boundary)
    }
    return names.pop() if len(names) == 1 else None


def traits_of(token: Token) -> Selection | None:
    """What a noun or a condition says beyond a class."""
    traits: Selection = token.value.but(labels=())
    return traits if traits != Selection() else None


def species_of(selection: Selection) -> tuple[Condition, ...]:
    return tuple(one for one in selection.attributes if one.attribute == "species")


def is_by_height(selection: Selection) -> bool:
    named = [one.attribute for one in selection.attributes]
    among = selection.of is not None and is_by_height(selection.of)
    return among or "height" in (*named, getattr(selection.pick, "attribute", None))


def rows_of(selection: Selection) -> tuple[Condition, ...]:
    return tuple(one for one in selection.attributes if one.attribute == "row")


def names_class(tokens: Sequence[Token], *kinds: str) -> bool:
    return any(token.value.labels for token in find(tokens, *kinds))


def says_crown(tokens: Sequence[Token]) -> bool:
    return any(word.startswith(("crown", "canop")) for token in tokens for word in token.words)


def statistic_of(token: Token) -> dict[str, Any]:
    """For ``@statistic``, ``@top`` and ``@pick``."""
    if isinstance(token.value, str):
        return {"statistic": {"most": "max", "fewest": "min"}.get(token.value, token.value)}
    return {"statistic": "percentile", "percentile": token.value}


def merged(tokens: Sequence[Token]) -> Selection:
    """All of them at once. Two that disagree are not understood."""
    selection = Selection()
    for token in find(tokens, "@noun", "@cond"):
        single = ("labels", "health", "score", "size", "pick", "status")
        both = {name: _both(getattr(selection, name), token, name) for name in single}
        selection = selection.narrowed(token.value).but(**both)
        if len(species_of(selection)) > 1:
            raise NotUnderstoodError(question=ONE_SPECIES)
    hinted = next((one.value.labels for one in find(tokens, "@hinted")), ())
    narrows = hinted and set(hinted) < set(selection.labels)  # a herd's "animals" are livestock
    return selection.but(labels=hinted) if narrows or not selection.labels else selection


def _both(first: Any, token: Token, name: str) -> Any:
    second = getattr(token.value, name)
    if not first or not second or first == second:
        return first or second
    if isinstance(first, tuple) and (set(first) < set(second) or set(second) < set(first)):
        return min(first, second, key=len)  # "seal pups"
    if (
        isinstance(first, Bounds)
        and first.unit == second.unit
        and not first.ends.keys() & second.ends
    ):
        return first.but(**second.ends)
    raise NotUnderstoodError(token, instead=())


def selection_of(tokens: Sequence[Token]) -> Selection:
    """In "how many of the 20 largest trees are dead", the 20 are picked first."""
    start = next((at for at, token in enumerate(tokens) if token.is_a("@cond:pick")), None)
    if start is None:
        return merged(tokens)
    # In "dead trees larger than average", what comes before says whose average it is.
    led = isinstance(tokens[start].value.pick, Compared) and has(tokens[:start], *NOUNS)
    verbs = (at for at in range(start + 1, len(tokens)) if tokens[at].is_a("@verb"))
    end = next((at for at in verbs if not tokens[at - 1].is_a("@that")), len(tokens))
    before = [token for token in tokens[:start] if not token.is_a("@cond:place", "@hinted")]
    outer = [*(before if has(before, "@of") and not led else []), *tokens[end:]]
    inner, further = merged([token for token in tokens[:end] if token not in outer]), merged(outer)
    kind = further.labels if set(further.labels) < set(inner.labels) else ()  # "... are pines"
    inner, further = inner.but(labels=inner.labels or further.labels), further.but(labels=kind)
    return inner.settled().narrowed(further) if further != Selection() else inner


def as_a_part(subject: Selection, whole: Selection | None = None) -> tuple[Selection, Selection]:
    """For "as a percentage": its conditions over all of its class there, or else its place.

    The conditions that ``whole`` has too stay with the whole.
    """
    rest = subject.but(
        attributes=[one for one in subject.attributes if one not in rows_of(subject)]
    )
    if rest != subject and any(getattr(rest, name) for name in TRAITS):  # a row is a place
        rest, part = as_a_part(rest, whole)
        return rest.narrowed(Selection(attributes=rows_of(subject))), part
    traits = {name: getattr(subject, name) for name in TRAITS if getattr(subject, name)}
    traits = {name: one for name, one in traits.items() if not whole or one != getattr(whole, name)}
    if subject.of and len(traits) > 1:
        del traits["of"]
    traits = traits or ({"regions": subject.regions} if subject.regions else {})
    if not traits:
        raise NotUnderstoodError(question="What is the share to be of?")
    return subject.but(**{name: getattr(Selection(), name) for name in traits}), Selection(**traits)

"""Putting a lone figure or word, as in "make that 20 m", in the one place where it fits."""

from __future__ import annotations

import re
from typing import Any

from skytally.domain.plan import (
    Bounds,
    Length,
    Part,
    Query,
    Ranked,
    Region,
    Relation,
    Stated,
    values_in,
)
from skytally.geometry.ruler import is_area
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.tokens import NotUnderstoodError, Token

Path = tuple[str | int, ...]

UNPLACED = 'Which part of the last question does "{}" change?'
_FACING = {"north": "south", "east": "west", "top": "bottom", "left": "right"}
_FACING |= {second: first for first, second in _FACING.items()}


def replaced(holder: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    if isinstance(key := path[0], int):
        return (*holder[:key], replaced(holder[key], path[1:], value), *holder[key + 1 :])
    return holder.but(**{key: replaced(getattr(holder, key), path[1:], value)})


def amended(query: Query, token: Token) -> Query:
    changes: dict[tuple[Any, Any], list[Path]] = {}
    for path, holder, old in values_in(query):
        if (new := _fitted(token, holder, path[-1], old)) is not None:
            changes.setdefault((old, new), []).append(path)
    if len(changes) != 1:
        raise NotUnderstoodError(token, instead=(), question=UNPLACED)
    (((_, new), paths),) = changes.items()
    for path in paths:  # both figures of a ratio may hold it
        query = replaced(query, path, new)
    return query


def lacks_distance(query: Query) -> bool:
    return any(
        _is_distance(holder, path[-1]) and not value for path, holder, value in values_in(query)
    )


def _is_distance(holder: Any, name: Any) -> bool:
    return name == "distance" and (
        not isinstance(holder, Query) or MEASURES[holder.measure].has(name)
    )


def _fitted(token: Token, holder: Any, name: Any, old: Any) -> Any:
    """What ``old`` becomes, if the token could stand for it."""
    if isinstance(old, Bounds):
        return _fitted_bounds(token, name, old)
    if isinstance(old, Part | Region | Relation):
        return _turned(token, old)
    if _is_distance(holder, name) and old != Length(value=0):
        return _fitted_distance(token, holder, old)
    counted = isinstance(holder, Ranked) and name == "count" and not holder.percent
    counted |= (isinstance(holder, Stated) and name == "value") or (
        name == "limit" and holder.measure == "rank"
    )
    if (
        counted
        and token.is_a("@quantity:plain")
        and token.value.value >= 1
        and not token.value.value % 1
    ):
        return token.value.value
    return (
        token.value.value if name == "margin" and old and token.is_a("@quantity:percent") else None
    )


def _turned(token: Token, old: Part | Region | Relation) -> Any:
    match old, token.kind:
        case Part(side=side), "opposite" if side != "centre":
            return old.but(side=re.sub("|".join(_FACING), lambda word: _FACING[word[0]], side))
        case Region(outside=outside, places=places), "outside" if (
            token.value == "denied" or not any(hasattr(one, "distance") for one in places)
        ):
            return old.but(outside=not outside)
        case Relation(negated=negated), "outside" if token.value == "denied":
            return old.but(negated=not negated)
        case Relation(), "distance":
            return old.but(distance=token.value.distance, negated=token.value.negated)
        case Region(places=places), "distance" if all(hasattr(one, "distance") for one in places):
            moved = [place.but(distance=token.value.distance) for place in places]
            return old.but(places=moved, outside=token.value.negated)
    return None


def _fitted_distance(token: Token, holder: Any, old: Length | None) -> Length | None:
    if token.kind == "factor" and old:
        return old.but(value=old.value * float(token.value))
    if (
        token.is_a("@distance:near")
        and not isinstance(holder, Relation)
        and holder.__dict__.get("kind", "group") == "group"
    ):
        distance: Length | None = token.value.distance
        return distance
    if token.is_a("@quantity:length") and token.value.value > 0:
        return Length(value=token.value.value, unit=token.value.unit)
    plain = token.is_a("@quantity:plain") and token.value.value >= 1
    return old.but(value=token.value.value) if old and plain else None


def _fitted_bounds(token: Token, name: Any, old: Bounds) -> Bounds | None:
    (end, value), *others = old.ends.items()
    if token.kind == "end" and not others and token.value not in (end, "exactly"):
        return Bounds.model_validate({token.value: value, "unit": old.unit})  # "and under?"
    if token.kind != "limit" and (token.kind != "quantity" or others):
        return None
    ends = token.value.ends if token.kind == "limit" else {end: token.value.value}
    unit, fraction = token.value.unit, token.sort == "plain" and max(ends.values()) <= 1
    if name == "score":
        ends = {end: value / (1 if fraction else 100) for end, value in ends.items()}
        return Bounds.model_validate(ends) if fraction or unit == "%" else None
    if name in ("test", "members"):
        return Bounds.model_validate(ends) if unit in (None, "%") and not fraction else None
    alike = unit is None or (unit != "%" and is_area(unit) == is_area(old.unit))
    return (
        Bounds.model_validate({**ends, "unit": unit or old.unit})
        if alike and not fraction
        else None
    )

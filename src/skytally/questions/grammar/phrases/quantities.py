"""Numbers with their units, limits on them, rates and coordinates."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from skytally.domain.plan import Bounds, NearPoint, Rectangle
from skytally.geometry.ruler import METRES, is_area, is_length
from skytally.questions.grammar.patterns import Rule, in_stages
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined

_OPPOSITES = {"above": "at_most", "at_least": "below", "below": "at_least", "at_most": "above"}
_FEET_IN_A_CHAIN = 66


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: Any = None

    @property
    def ends(self) -> dict[str, float]:
        """As a limit, a bare number is the least that will do."""
        return {"at_least": self.value}


@dataclass(frozen=True)
class Limit:
    bounds: Bounds
    """Without a unit, since percent is none of a plan's."""
    unit: Any = None

    @property
    def ends(self) -> dict[str, float]:
        return self.bounds.ends


def sort_of(unit: str | None) -> str:
    if is_length(unit) or is_area(unit):
        return "length" if is_length(unit) else "area"
    return {None: "plain", "%": "percent"}.get(unit, "other")


def complement(bounds: Bounds) -> Bounds | None:
    """None for a range, whose outside is two."""
    if len(bounds.ends) != 1:
        return None
    ((end, value),) = bounds.ends.items()
    return Bounds.model_validate({_OPPOSITES[end]: value, "unit": bounds.unit})


def limit_token(tokens: list[Token], unit: str | None, **ends: float) -> list[Token]:
    return [joined(tokens, "limit", Limit(Bounds.model_validate(ends), unit), sort_of(unit))]


def _spelled(tokens: list[Token]) -> list[Token] | None:
    """ "Two hundred and fifty five"."""
    numbers = find(tokens, "@number")
    if len(numbers) < 2 or any(token.text[-1].isdecimal() for token in numbers[1:]):
        return None
    total = current = 0.0
    for token in numbers:
        if token.value in (100, 1000) or token.text == "dozen":
            current = (current or 1) * token.value
            total, current = (total + current, 0) if token.value == 1000 else (total, current)
        elif current % 10 or (token.value >= 10 and current % 100):
            return None
        else:
            current += token.value
    return [joined(tokens, "number", total + current)]


def _point(tokens: list[Token]) -> list[Token] | None:
    first, second = find(tokens, "@number")
    if has(tokens, "@unit:px"):
        return [joined(tokens, "point", NearPoint(at=(first.value, second.value), space="pixel"))]
    if min(first.value, second.value) >= 10_000:
        return [joined(tokens, "point", NearPoint(at=(first.value, second.value), space="map"))]
    if not all(len(one.text.partition(".")[2]) >= 3 for one in (first, second)):
        return None
    words = [word for token in tokens for word in token.words]
    axes = [word for word in words if word.startswith(("lat", "lon", "lng"))]
    swapped = (axes and not axes[0].startswith("lat")) or abs(first.value) > 90
    lat, lon = (second.value, first.value) if swapped else (first.value, second.value)
    lat = -abs(lat) if {"s", "south"} & set(words) else lat
    lon = -abs(lon) if {"w", "west"} & set(words) else lon
    return [joined(tokens, "point", NearPoint(at=(lat, lon)))]


def _corners(tokens: list[Token]) -> list[Token]:
    x0, y0, x1, y1 = (token.value for token in find(tokens, "@number"))
    if has(tokens, "@axis"):
        x0, y0, x1, y1 = x0, x1, y0, y1
    corners = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
    mapped = has(tokens, "@rectangle:map")
    return [
        joined(tokens, "rectangle", Rectangle(corners=corners, space="map" if mapped else "pixel"))
    ]


def _quantity(tokens: list[Token]) -> list[Token]:
    value, unit = tokens[0].value, next((one.value for one in find(tokens, "@unit")), None)
    if unit == "chain":
        value, unit = value * _FEET_IN_A_CHAIN, "ft"
    return [joined(tokens, "quantity", Quantity(value, unit), sort_of(unit))]


def _percentile(tokens: list[Token]) -> list[Token] | None:
    (number,) = find(tokens, "@number")
    return [joined(tokens, "statistic", number.value)] if 0 <= number.value <= 100 else None


def _one_end(tokens: list[Token]) -> list[Token]:
    (given,) = find(tokens, "@quantity")
    word = find(tokens, "@end", "@more", "@or_more")[0]
    end = {"more": "above", "fewer": "below"}.get(word.value, word.value)
    ends = ("at_least", "at_most") if end == "exactly" else (end,)
    unit = given.value.unit or next((one.value for one in find(tokens, "@unit")), None)
    kept = find(tokens, "@size", "@attribute", "@class", "@health")
    limit = limit_token(
        [x for x in tokens if x not in kept], unit, **dict.fromkeys(ends, given.value.value)
    )
    return limit + kept


def _range(tokens: list[Token]) -> list[Token] | None:
    low, high = (token.value for token in find(tokens, "@quantity"))
    if low.unit not in (None, high.unit) or low.value >= high.value:
        return None
    return limit_token(tokens, high.unit, at_least=low.value, at_most=high.value)


def _both_ends(tokens: list[Token]) -> list[Token] | None:
    first, second = (token.value for token in find(tokens, "@limit"))
    ends = first.bounds.ends | second.bounds.ends
    if (
        first.unit not in (None, second.unit)
        or len({end in ("above", "at_least") for end in ends}) < 2
    ):
        return None
    return limit_token(tokens, second.unit, **ends) + find(tokens, "@size", "@attribute")


def _denied(tokens: list[Token]) -> list[Token]:
    (limit,) = find(tokens, "@limit")
    if not (opposite := complement(limit.value.bounds)):
        raise NotUnderstoodError(*tokens, instead=())
    return find(tokens, "@size", "@attribute") + limit_token(
        tokens, limit.value.unit, **opposite.ends
    )


def _rate(tokens: list[Token]) -> list[Token]:
    (last,) = find(tokens, "@unit", "@quantity")
    per = last.value if last.kind == "quantity" else Quantity(1, last.value)
    return [joined(tokens, "rate", per)]


def _scale(tokens: list[Token]) -> list[Token] | None:
    given = find(tokens, "@quantity")[0].value
    if given.unit not in METRES or given.value <= 0:
        return None
    return [joined(tokens, "given", ("gsd", given.value * METRES[given.unit]))]


def _setting(tokens: list[Token]) -> list[Token] | None:
    (given,), (setting,) = find(tokens, "@quantity"), find(tokens, "@setting")
    if given.value.unit not in (None, "px" if setting.value == "patch_size" else "%"):
        return None
    value = given.value.value / (100 if given.value.unit == "%" else 1)
    return [joined(tokens, "given", (setting.value, value))]


_DEGREES = "[@axis] [@comma] @number [degrees|deg] [n|s|e|w|north|south|east|west] [@axis]"
_FROM_TO = "[@be|@from|@between] @number (@to|@and) @number"
_NUMBERS: tuple[Rule, ...] = (("@number ([@and] @number)*", _spelled),)
_POSITIONS: tuple[Rule, ...] = (
    (f"[@unit:px] {_DEGREES} [@comma|@and|@per] {_DEGREES}", _point),
    (
        "(box|@rectangle) [@from] @number [@comma] @number [@to|@comma] @number [@comma] @number",
        _corners,
    ),
    (f"[box|@rectangle] [@with] @axis:x {_FROM_TO} [@comma|@and] @axis:y {_FROM_TO}", _corners),
    ("(@number [st|nd|rd|th] @percentile|@percentile @number)", _percentile),
)
_QUANTITIES: tuple[Rule, ...] = (("@number [@unit]", _quantity),)
_LIMITS: tuple[Rule, ...] = (
    ("(@end|@more @than) @quantity", _one_end),
    ("@quantity [@size|@attribute|@unit] [@of] @or_more [@unit]", _one_end),
    ("@quantity @size @or_more", _one_end),
    ("@quantity [@health] @class @or_more", _one_end),
    ("(@between @quantity @and|[@between|@from] @quantity @to) @quantity", _range),
    ("@per (@unit:area|@quantity:area)", _rate),
    ("[@scale [@be|@of]] @quantity:length (@per @unit:px|@unit:px|@scale) [@scale]", _scale),
    ("@scale [@be|@of|@comma|@to] @quantity:length", _scale),
    ("(@quantity @setting|@setting [@be|@of|@to] @quantity)", _setting),
)
_COMBINED: tuple[Rule, ...] = (
    ("@limit @and [@size|@attribute] @limit", _both_ends),
    ("{no [@size|@attribute] @limit}", _denied),
)


def with_quantities(tokens: list[Token]) -> list[Token]:
    """Without the filler, which has nothing more to tell."""
    said = [token for token in tokens if token.kind != "filler"]
    return in_stages(said, _NUMBERS, _POSITIONS, _QUANTITIES, _LIMITS, _COMBINED)


def as_scale(tokens: list[Token]) -> list[Token]:
    """A lone length, given in reply to a request for the scale."""
    return in_stages(tokens, [("@quantity:length", _scale)])

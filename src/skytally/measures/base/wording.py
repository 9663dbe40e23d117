"""Numbers, lists, selections, places and distances as a colleague would say them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from skytally.domain.answer import Value
from skytally.domain.classes import object_class, plural
from skytally.domain.plan import (
    HALVES,
    SCORE_BANDS,
    SIZES,
    Bounds,
    InZone,
    Length,
    NearZone,
    Part,
    Place,
    Query,
    Rectangle,
    Region,
    Relation,
    Selection,
)
from skytally.geometry.ruler import Ruler, is_area

_STATISTICS = {
    "mean": "mean", "median": "median", "min": "smallest", "max": "largest", "sum": "total",
    "sd": "standard deviation of the",
}  # fmt: skip
_OF_OTHER_ATTRIBUTES = {"min": "lowest", "max": "highest"}
ROWS_IN_TEXT = 12
_UNITS = {
    "m2": "m²", "km2": "km²", "ft2": "ft²", "mile2": "mi²", "px2": "px²", "inch": "in",
    "mile": "mi", "acre": "acres", "per ha": "per hectare", "per m2": "per m²",
    "per km2": "per km²", "per ft2": "per ft²", "per mile2": "per mi²", "per px2": "per px²",
}  # fmt: skip


def limits(bounds: Bounds) -> str:
    return " and ".join(
        f"{end.replace('_', ' ')} {exact(v, bounds.unit)}" for end, v in bounds.ends.items()
    )


@dataclass(frozen=True)
class Describer:
    ruler: Ruler

    def statistic(self, query: Query) -> str:
        words = _STATISTICS | ({} if query.attribute in SIZES else _OF_OTHER_ATTRIBUTES)
        return words[query.statistic]

    def attribute(self, query: Query) -> str:
        kinds = list(map(object_class, query.subject.labels))
        crowns = query.attribute in SIZES and len(kinds) == 1 and kinds[0].has_crown
        return f"crown {query.attribute}" if crowns else query.attribute

    def things(self, selection: Selection, count: int | None = None) -> str:
        noun = listed([plural(label) for label in selection.labels]) or "detections"
        if count == 1 and len(selection.labels) < 2:
            noun = object_class(selection.labels[0]).singular if selection.labels else "detection"
        health = {"alive": "live ", "dead": "dead ", None: ""}[selection.health]
        conditions = " and ".join(self._conditions(selection))
        return f"{health}{noun}{self.regions(selection)} {conditions}".strip()

    def predicate(self, part: Selection) -> str:
        phrases = [*map(plural, part.labels), part.health, self.regions(part).strip()]
        return " and ".join(filter(None, [*phrases, *self._conditions(part)]))

    def regions(self, selection: Selection) -> str:
        return " and".join(f" {self._region(region)}" for region in selection.regions)

    def reach(self, distance: Length | None) -> str:
        given = self.ruler.reach(distance)
        return f"within {exact(given.value, given.unit)} of" if given.value else "overlapping"

    def name(self, option: Selection) -> str:
        """What an alternative is called when it is the answer: "west", "Unit 12", "Bird"."""
        stated = [name for name, value in option if value]
        if stated == ["regions"] and len(option.regions) == 1 and not option.regions[0].outside:
            return listed([self._short(place) for place in option.regions[0].places], "or")
        if stated in (["labels"], ["health"]):
            return option.health or listed(option.labels)
        return self.things(option) if option.labels else self.predicate(option)

    def _conditions(self, selection: Selection) -> list[str]:
        phrases = []
        if selection.score:
            band = [f" ({name} confidence)" for name, b in SCORE_BANDS if b == selection.score]
            phrases.append(f"scoring {limits(selection.score)}{''.join(band)}")
        if selection.size:
            extent = "in area" if is_area(selection.size.unit) else "in diameter"
            phrases.append(f"{limits(selection.size)} {extent}")
        for one in selection.attributes:
            wanted = limits(one.wanted) if isinstance(one.wanted, Bounds) else one.wanted
            phrases.append(f"with {one.attribute} {wanted}")
        return phrases + [self._relation(relation) for relation in selection.relations]

    def _relation(self, relation: Relation) -> str:
        many = relation.at_least > 1
        other = self.things(relation.other, relation.at_least) if relation.other else None
        if many:
            other = f"at least {relation.at_least:,} {other or 'others of their kind'}"
        elif relation.negated:
            other = f"any {other or 'other of their kind'}"
        elif other:
            other = f"{'an' if other[0] in 'aeiouAEIOU' else 'a'} {other}"
        reach = self.reach(relation.distance)
        return f"{'not ' if relation.negated else ''}{reach} {other or 'another of their kind'}"

    def _region(self, region: Region) -> str:
        places = [self._place(place) for place in region.places]
        return listed([f"not {one}" for one in places]) if region.outside else listed(places, "or")

    def _place(self, place: Place) -> str:
        match place:
            case Part(side="centre"):
                return "in the centre (the middle ninth)"
            case Part():
                return f"in the {place.side} {place.strip if place.side in HALVES else 'quadrant'}"
            case InZone():
                return f"in {place.name}"
            case NearZone():
                return f"{self.reach(place.distance)} {place.name}"
            case Rectangle():
                left, top, right, bottom = (f"{corner:.10g}" for corner in place.corners)
                return f"in the {place.space} box from ({left}, {top}) to ({right}, {bottom})"

    def _short(self, place: Place) -> str:
        if isinstance(place, Part):
            return place.side if place.strip == "half" else f"{place.side} {place.strip}"
        return self._place(place).removeprefix("in ")


def number(value: float) -> str:
    """Counts in full, and measurements to about three digits."""
    if isinstance(value, int) or abs(value) >= 100 or value == 0:
        return f"{value:,.0f}"
    decimals = 2 - math.floor(math.log10(abs(value)))
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".")


def figure(value: Value, unit: str | None = None) -> str:
    if value is None:
        return "none"
    if isinstance(value, bool | str):
        return {True: "yes", False: "no"}[value] if isinstance(value, bool) else value
    return with_unit(number(value), unit)


def exact(value: float, unit: str | None = None) -> str:
    """A number that the user gave, which is repeated and not rounded."""
    return with_unit(f"{value:,.10g}", unit)


def with_unit(digits: str, unit: str | None) -> str:
    if not unit:
        return digits
    return f"{digits}%" if unit == "%" else f"{digits} {unit_name(unit)}"


def unit_name(unit: str) -> str:
    return _UNITS.get(unit, unit)


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def bulleted(rows: Sequence[str], total: int) -> str:
    more = [f"and {total - len(rows):,} more"] if total > len(rows) else []
    return "".join(f"\n- {row}" for row in [*rows, *more])


def position(row: Mapping[str, Value]) -> str:
    place = f"pixel ({row['x']:.0f}, {row['y']:.0f})"
    if "map_x" in row:
        decimals = 6 if abs(float(row["map_x"] or 0)) <= 360 else 1
        place += f", map ({row['map_x']:.{decimals}f}, {row['map_y']:.{decimals}f})"
    return place

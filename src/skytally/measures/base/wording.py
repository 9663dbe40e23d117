"""Numbers, lists, selections, places and distances as a colleague would say them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from skytally.domain.answer import Value
from skytally.domain.classes import object_class, plural
from skytally.domain.plan import (
    HALVES,
    MEASURED,
    SCORE_BANDS,
    SIZES,
    Bounds,
    Compared,
    InGroup,
    InZone,
    Length,
    NearEdge,
    NearPoint,
    NearZone,
    Part,
    Place,
    Query,
    Ranked,
    Rectangle,
    Region,
    Relation,
    Selection,
)
from skytally.domain.planting import ROW
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler, UnanswerableError, is_area

_STATISTICS = {
    "mean": "mean", "median": "median", "min": "smallest", "max": "largest", "sum": "total",
    "sd": "standard deviation of the",
}  # fmt: skip
_OF_OTHERS = {"min": "lowest", "max": "highest"}
_OF_HEIGHTS = {"min": "lowest", "max": "greatest"}
_BY_HEIGHT = {"min": "shortest", "max": "tallest"}
_ADJECTIVES = ("new", "newly dead", "unchanged", "surviving")
_STATUSES = {
    "gone": "gone",
    "gone or newly dead": "gone or newly dead",
    "uncertain": "with an uncertain change",
    "changed": "gone, new or newly dead",
    "remaining": "standing on both dates",
}
_DATES = {"before": "in the earlier image", "now": "in the later image", "either": "of either date"}
ROWS_IN_TEXT = 12
_UNITS = {
    "m2": "m²", "km2": "km²", "ft2": "ft²", "mile2": "mi²", "px2": "px²", "inch": "in",
    "mile": "mi", "acre": "acres",
}  # fmt: skip
_ONE_UNIT = {"ha": "hectare", "acre": "acre"}


def limits(bounds: Bounds) -> str:
    if bounds == Bounds(at_most=0):
        return "exactly 0"
    if bounds.ends == {"at_least": bounds.at_most, "at_most": bounds.at_least}:
        return f"exactly {exact(bounds.ends['at_most'], bounds.unit)}"
    return " and ".join(
        f"{end.replace('_', ' ')} {exact(v, bounds.unit)}" for end, v in bounds.ends.items()
    )


def so_many(bounds: Bounds) -> str:
    return limits(bounds).replace("above", "more than").replace("below", "fewer than")


@dataclass(frozen=True)
class Describer:
    ruler: Ruler
    plots: frozenset[str] = frozenset()
    """The names of the sample plots, which together are "the plots"."""

    @classmethod
    def of(cls, regions: Regions) -> Describer:
        try:
            return cls(Ruler(regions.scene), frozenset(regions.plots))
        except UnanswerableError:  # there are none
            return cls(Ruler(regions.scene))

    def statistic(self, query: Query | Compared) -> str:
        if query.statistic == "percentile":
            return f"{_ordinal(query.percentile or 0)} percentile"
        return _extreme(query.attribute, query.statistic)

    def attribute(self, query: Query) -> str:
        kinds = list(map(object_class, query.subject.labels))
        crowns = query.attribute in SIZES and len(kinds) == 1 and kinds[0].has_crown
        return f"crown {query.attribute}" if crowns else query.attribute

    def things(self, selection: Selection, count: int | None = None) -> str:
        """With a count, it is what follows that number."""
        if isinstance(pick := selection.pick, Ranked):
            if count is not None:
                return f"{self.things(selection.but(pick=None), count)} ({_ranked(pick)})"
            one = 1 if pick.count == 1 and not pick.percent else None
            return _ranked(pick, self.things(selection.but(pick=None), one))
        if selection.status and selection.health and selection.date == "before":
            things = self.things(selection.but(health=None, date=None), count)
            was = "was" if count == 1 else "were"
            return f"{things} that {was} {selection.health} {_DATES['before']}"
        noun = listed([plural(label) for label in selection.labels]) or "detections"
        if count == 1:
            noun = listed([object_class(x).singular for x in selection.labels], "or") or "detection"
        health = {"alive": "live ", "dead": "dead ", "unsure": "unsure ", None: ""}[
            selection.health
        ]
        if selection.of:  # whose places need not be said twice
            own = [one for one in selection.regions if one not in selection.of.regions]
            selection = selection.but(regions=own)
        if selection.status in _ADJECTIVES:
            health = f"{selection.status} {health}".replace("dead dead", "dead")
        if date := selection.date:  # which need not be said again of its neighbours
            selection = selection.each(lambda one: one.but(date=None) if one.date == date else one)
        status = f" {_STATUSES[selection.status]}" if selection.status in _STATUSES else ""
        conditions = " and ".join(self._conditions(selection))
        things = f"{health}{noun}{status}{self.regions(selection)} {conditions}".strip()
        return f"{things} {_DATES[date]}" if date else things

    def the(self, selection: Selection) -> str:
        things = self.things(selection)
        return things if isinstance(selection.pick, Ranked) else f"the {things}"

    def counted(self, selection: Selection, count: int) -> str:
        return f"{figure(count) if count else 'no'} {self.things(selection, count)}"

    def predicate(self, part: Selection) -> str:
        status = "uncertain" if part.status == "uncertain" else _STATUSES.get(part.status or "")
        phrases = [*map(plural, part.labels), part.health, status or part.status]
        phrases += [self.regions(part).strip(), *self._conditions(part)]
        return " and ".join(filter(None, [*phrases, _DATES.get(part.date or "")]))

    def regions(self, selection: Selection) -> str:
        return " and".join(f" {self._region(region)}" for region in selection.regions)

    def reach(self, distance: Length | None) -> str:
        given = self.ruler.reach(distance)
        return f"within {exact(given.value, given.unit)} of" if given.value else "overlapping"

    def groups(self, members: Bounds | None) -> str:
        return f"groups of {so_many(members)}" if members else "groups"

    def name(self, option: Selection) -> str:
        """What an alternative is called when it is the answer: "west", "Unit 12", "Bird"."""
        stated = [name for name, value in option if value]
        if stated == ["regions"] and len(option.regions) == 1 and not option.regions[0].outside:
            return listed([self._short(place) for place in option.regions[0].places], "or")
        if stated in (["labels"], ["health"]):
            return option.health or listed(option.labels)
        if stated == ["attributes"] and [one.attribute for one in option.attributes] == [ROW]:
            return self.predicate(option).removeprefix("in ").replace("row", "Row", 1)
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
            if one.attribute in MEASURED:
                phrases.append(f"{wanted} in {one.attribute}")
            elif one.attribute == ROW and isinstance(one.wanted, Bounds):
                phrases.append(f"in {_rows(one.wanted)}")
            elif one.attribute == "suspected":
                phrases.append(f"that may be {wanted}")
            else:
                phrases.append(f"with {one.attribute} {wanted}")
        phrases += [self._relation(relation) for relation in selection.relations]
        if selection.of:
            phrases.append(f"among {self.the(selection.of)}")
        return phrases + ([self._pick(selection.pick)] if selection.pick else [])

    def _pick(self, pick: Ranked | Compared | InGroup) -> str:
        match pick:
            case Ranked():
                return f"among {_ranked(pick)}"
            case Compared():
                times = "" if pick.factor == 1 else f"{exact(pick.factor)} times "
                what = f"{self.statistic(pick)} {pick.attribute}"
                whose = f"the {what} of {self.things(pick.of)}" if pick.of else f"their {what}"
                return f"{pick.side} {times}{whose}"
            case InGroup():
                groups = self.groups(pick.members)
                if pick.largest:
                    groups = f"the largest of their {groups}"
                return f"in {groups} (each {self.reach(pick.distance)} another)"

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
        named = {place.name for place in region.places if isinstance(place, InZone)}
        if len(places) == len(self.plots) > 1 and named == self.plots:
            places = ["in the plots"]
        return listed([f"not {one}" for one in places]) if region.outside else listed(places, "or")

    def _place(self, place: Place) -> str:
        match place:
            case Part():
                extent: str = place.strip if place.side in HALVES else "quadrant"
                extent = "(the middle ninth)" if place.side == "centre" else extent
                whose = f" of {_zone(place.zone)}" if place.zone else ""
                return f"in the {place.side} {extent}{whose}"
            case InZone():
                return f"in {_zone(place.name)}"
            case NearZone():
                boundary = "the boundary of " if place.boundary else ""
                return f"{self.reach(place.distance)} {boundary}{_zone(place.name)}"
            case NearEdge():
                side = f"{place.side} " if place.side else ""
                return f"{self.reach(place.distance)} the image's {side}edge"
            case NearPoint():
                first, second = (f"{coordinate:.10g}" for coordinate in place.at)
                point = f"the {place.space} point ({first}, {second})"
                if place.space == "latlon":
                    point = f"latitude {first}, longitude {second}"
                return f"{self.reach(place.distance)} {point}"
            case Rectangle():
                left, top, right, bottom = (f"{corner:.10g}" for corner in place.corners)
                return f"in the {place.space} box from ({left}, {top}) to ({right}, {bottom})"

    def _short(self, place: Place) -> str:
        if isinstance(place, Part) and not place.zone:
            return place.side if place.strip == "half" else f"{place.side} {place.strip}"
        if isinstance(place, InZone) and place.name:
            return place.name
        return self._place(place).removeprefix("in ")


def _zone(name: str | None) -> str:
    return "any zone" if name is None else f"zone {name}" if name.isdecimal() else name


def _rows(bounds: Bounds) -> str:
    if bounds.ends.keys() != {"at_least", "at_most"}:
        return f"rows numbered {limits(bounds)}"
    first, last = (f"{end:.10g}" for end in bounds.ends.values())
    return f"row {first}" if first == last else f"rows {first} to {last}"


def _extreme(attribute: str, statistic: str) -> str:
    own = {} if attribute in SIZES else _OF_HEIGHTS if attribute == "height" else _OF_OTHERS
    return (_STATISTICS | own)[statistic]


def _ranked(pick: Ranked, things: str = "") -> str:
    """ "The 10 largest trees", "the 5% of trees with the lowest score"."""
    by_height = pick.attribute == "height"
    end = _BY_HEIGHT[pick.end] if by_height else _extreme(pick.attribute, pick.end)
    few = f"{exact(pick.percent)}%" if pick.percent else f"{pick.count:,}"
    things = f"of {things}" if things and pick.percent else things
    if pick.attribute != "diameter" and not by_height:
        words = [few, things, f"with the {end} {pick.attribute}"]
    else:
        words = [end, few, things] if pick.percent else [few, end, things]
    return " ".join(["the", *(word for word in words if word not in ("", "1"))])


def _ordinal(value: float) -> str:
    teens = 10 < value % 100 < 20
    return exact(value) + (
        "th" if teens else {1.0: "st", 2.0: "nd", 3.0: "rd"}.get(value % 10, "th")
    )


def number(value: float) -> str:
    """Counts in full, and measurements to about three digits."""
    if isinstance(value, int) or round(abs(value), 1) >= 100 or value == 0:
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
    rate, _, last = unit.rpartition(" ")
    name = _ONE_UNIT[last] if rate == "per" and last in _ONE_UNIT else _UNITS.get(last, last)
    return f"{rate} {name}".strip()


def per_area(unit: str, per: float = 1) -> str:
    """The unit of a density: "per ha", "per 100 m2"."""
    return f"per {unit}" if per == 1 else f"per {per:.10g} {unit}"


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

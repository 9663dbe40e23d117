"""A query in one plain sentence, so that the user can see how it was understood."""

from __future__ import annotations

from dataclasses import dataclass

from skytally.domain.classes import LIVESTOCK, STANDARD_LABELS
from skytally.domain.plan import (
    SCORE_BANDS,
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
from skytally.measures.base.numbers import exact, listed, sentence, unit_name

STATISTICS = {
    "mean": "mean", "median": "median", "min": "smallest", "max": "largest", "sum": "total",
    "sd": "standard deviation of the",
}  # fmt: skip
_OF_SCORES = {"min": "lowest", "max": "highest"}
_COMPARISONS = {
    "more": "whether it is higher for {0} than for {1}",
    "fewer": "whether it is lower for {0} than for {1}",
    "excess": "{0} minus {1}",
    "shortfall": "{1} minus {0}",
    "gap": "the difference between {0} and {1}",
    "ratio": "the ratio of {0} to {1}",
}
_BASES = {
    None: "",
    "checked": ", corrected where checked cells allow it",
    "raw": ", before any corrections",
}
_HALVES = ("north", "south", "east", "west", "top", "bottom", "left", "right")


def limits(bounds: Bounds) -> str:
    ends = bounds.model_dump(exclude_none=True, exclude={"unit"})
    return " and ".join(
        f"{end.replace('_', ' ')} {exact(v, bounds.unit)}" for end, v in ends.items()
    )


def tested(query: Query) -> str:
    percent = "%" if query.measure in ("share", "cover") and not query.unit else ""
    return limits(query.test or Bounds()) + percent


def plural(label: str) -> str:
    if label == LIVESTOCK:
        return "livestock"
    return f"{label.lower()}s" if label in STANDARD_LABELS else f"{label} boxes"


@dataclass(frozen=True)
class Describer:
    ruler: Ruler

    def query(self, query: Query) -> str:
        text = self.measure(query)
        names = [self.name(one) for one in query.among]
        groups = f"by {query.by.replace('_', ' ')}" if query.by else f"for {listed(names)}"
        if query.compare in ("most", "fewest"):
            text += f", {groups}: which is {'highest' if query.compare == 'most' else 'lowest'}"
        elif query.compare and len(names) == 2:
            text += ": " + _COMPARISONS[query.compare].format(*names)
        elif query.by or names:
            text += f", {groups}"
        text = f"whether {text} is {tested(query)}" if query.test else text
        if query.margin:
            return f"How many more cells to check for ±{exact(query.margin)}% on {text}."
        return sentence(text + _BASES[query.basis])

    def measure(self, query: Query) -> str:
        things, attribute = self.things(query.subject), self.attribute(query)
        others = self.things(query.other) if query.other else "others of their kind"
        one, alike = self.things(query.subject, 1), self.things(query.subject.kin(), 1)
        nearest = self.things(query.other, 1) if query.other else f"other {alike}"
        extreme = query.statistic in ("min", "max")
        ranked = f"{query.limit:,} {things}" if query.limit > 1 else one
        words = STATISTICS | (_OF_SCORES if query.attribute == "score" else {})
        statistic = words[query.statistic]
        where = self.regions(query.subject) or " in the image"
        around = self.reach(query.distance)
        text = {
            "count": f"the number of {things}",
            "show": f"the {things}",
            "presence": f"whether there are any {things}",
            "density": f"the density of {things}",
            "cover": f"the cover of {things}",
            "share": f"the share of {things} that are {self.predicate(query.part or Selection())}",
            "statistic": f"the {statistic} {attribute} of {things}",
            "histogram": f"the distribution of {attribute} among {things}",
            "rank": f"the {ranked} with the "
            f"{words['min' if query.statistic == 'min' else 'max']} {attribute}",
            "nearest": f"the {statistic} distance from each {one} to the nearest {nearest}",
            "neighbours": f"the {statistic} number of {others} {around} "
            f"{'any one' if extreme else 'each'} {one}",
            "groups": f"the groups of {things}, each member {around} another",
            "pattern": f"the spatial pattern of {things}",
            "clark_evans": f"the Clark-Evans ratio of {things}",
            "ripley": f"Ripley's L for {things}",
            "ground_area": f"the valid ground area{where}",
            "summary": f"a summary of the {things}",
            "tiles": f"a summary of the {things} on each tile",
        }[query.measure]
        if not query.unit:
            return text
        return (
            f"{text}, {unit_name(f'per {query.unit}')}"
            if query.measure == "density"
            else f"{text}, in {unit_name(query.unit)}"
        )

    def attribute(self, query: Query) -> str:
        if query.attribute == "score":
            return "score"
        return f"crown {query.attribute}" if query.subject.labels == ("Tree",) else query.attribute

    def things(self, selection: Selection, count: int | None = None) -> str:
        noun = listed([plural(label) for label in selection.labels]) or "detections"
        if count == 1 and len(selection.labels) < 2:
            noun = "head of livestock" if noun == "livestock" else noun.removesuffix("s")
            noun = noun.replace(" boxe", " box")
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
                return f"in the {place.side} {place.strip if place.side in _HALVES else 'quadrant'}"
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

"""What a clause keeps from the query before it.

A follow-up keeps the earlier measure, subject and conditions, replaces what it restates and drops
what no longer applies. A complete question starts afresh.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from skytally.domain.classes import TREE
from skytally.domain.plan import Bounds, Length, NearZone, Query, Selection
from skytally.geometry.ruler import is_area, is_length
from skytally.measures.catalogue import MEASURES

_ENDS = ("above", "at_least", "below", "at_most")
_COUNTS = ("count", "show", "presence")


class NothingToAmendError(Exception):
    """A follow-up has no one place in the earlier query. The message quotes it."""


@dataclass(frozen=True)
class Amendment:
    """A figure given on its own, with each thing that it could stand for."""

    text: str
    value: float | None = None
    unit: str | None = None
    distance: Length | None = None
    bounds: Bounds | None = None
    score: Bounds | None = None
    spatial: bool = False
    negated: bool = False


@dataclass(frozen=True)
class Reading:
    """Only what a clause states. ``fields`` are those of ``Query``."""

    fields: Mapping[str, Any] = field(default_factory=dict)
    subject: Selection = field(default_factory=Selection)
    amendment: Amendment | None = None
    also: tuple[Selection, ...] = ()
    """Listed things, each to be asked about in turn."""
    names_class: bool = False
    any_class: bool = False
    leans: bool = False
    """It is worded as a follow-up: "what about", "only", "those"."""
    narrows: bool = False
    same_place: bool = False
    fresh: bool = False
    everywhere: bool = False
    unrestricted: bool = False

    @property
    def complete(self) -> bool:
        asks = bool({"measure", "by", "among"} & set(self.fields))
        measure = MEASURES[self.fields.get("measure") or "count"]
        stands_alone = self.names_class or measure.overview or not measure.needs_boxes
        return self.fresh or (asks and stands_alone and not self.leans)

    @property
    def introduces(self) -> bool:
        """It only picks boxes out, as in "find the dead trees, and..."."""
        return not self.fields or self.fields.get("measure") in ("show", "rank")

    @property
    def about_the_winner(self) -> bool:
        """Whether, after "which quadrant has most?", it asks about the quadrant that did."""
        if {"by", "among", "compare"} & set(self.fields) or self.subject.regions:
            return False
        how_many = self.fields.get("measure") == "count" and not self.complete
        return self.same_place or self.narrows or how_many


def revised(previous: Query, reading: Reading) -> Query:
    query = _remeasured(previous, reading)
    stated = reading.subject
    if reading.everywhere:
        query = query.but(subject=query.subject.but(regions=()))
    if reading.unrestricted:
        query = query.but(subject=query.subject.but(health=None, score=None, size=None))
    if stated.regions and "among" not in reading.fields and any(s.regions for s in query.among):
        raise NothingToAmendError("that place")
    if stated.regions and query.by in ("quadrant", "zone") and "by" not in reading.fields:
        query = query.but(by=None, compare=None)
    query = _restated(query, stated, reading)
    return _amended(query, reading.amendment) if reading.amendment else query


def _remeasured(previous: Query, reading: Reading) -> Query:
    fields = dict(reading.fields)
    measure = fields.get("measure", previous.measure)
    if measure == "count" and previous.measure == "neighbours" and not reading.subject.regions:
        return previous  # "How many birds is that?"
    if previous.measure == "groups" and measure == "statistic" and not reading.names_class:
        return previous.but(statistic="max") if fields.get("statistic") == "max" else previous
    of_the_one = {"measure": "statistic", "attribute": previous.attribute}
    if previous.measure == "rank" and previous.limit == 1 and fields == of_the_one:
        return previous.but(**fields)  # "Find the biggest tree. How wide is it?"
    _place_superlative(previous, fields, measure)
    if {"by", "among"} & set(fields):
        previous = _regrouped(previous, fields)
        fields.setdefault("measure", "count" if measure in _COUNTS else measure)
    if measure != previous.measure or (measure == "count" and "measure" in fields):
        return _with_new_measure(previous, fields, reading)
    if measure == "share" and reading.narrows and fields.get("part") and previous.part:
        previous = previous.but(subject=previous.subject.narrowed(previous.part))
    if fields.get("attribute", previous.attribute) != previous.attribute:
        previous = previous.but(unit=None)
    return previous.but(**fields)


def _place_superlative(previous: Query, fields: dict[str, Any], measure: str) -> None:
    """A lone "lowest" or "fewest" is a statistic or picks a group, as the earlier query has it."""
    if "statistic" in fields and "measure" not in fields:
        if previous.compare in ("most", "fewest") and fields["statistic"] in ("min", "max"):
            fields["compare"] = "most" if fields.pop("statistic") == "max" else "fewest"
        elif measure not in ("statistic", "rank", "nearest", "neighbours"):
            raise NothingToAmendError(f'"{fields["statistic"]}"')
    if "compare" in fields and not ({"by", "among"} & set(fields)):
        if measure == "neighbours":
            fields["statistic"] = "max" if fields.pop("compare") == "most" else "min"
        elif not previous.grouped:
            raise NothingToAmendError(f'"{fields["compare"]}"')


def _regrouped(previous: Query, fields: Mapping[str, Any]) -> Query:
    by, among = fields.get("by"), fields.get("among", ())
    subject = previous.subject
    if by in ("quadrant", "zone") or any(one.regions for one in among):
        subject = subject.but(regions=())
    if by == "health" or any(one.health for one in among):
        subject = subject.but(health=None)
    if by == "class":
        subject = Selection(regions=subject.regions, score=subject.score)
    picks = previous.compare in ("most", "fewest") and "compare" not in fields and by is None
    compare = previous.compare if picks or (among and previous.among) else None
    return previous.but(subject=subject, by=None, among=(), compare=compare, test=None)


def _with_new_measure(previous: Query, fields: dict[str, Any], reading: Reading) -> Query:
    subject = previous.subject
    if previous.part and not (reading.subject.health and not reading.narrows):
        subject = subject.narrowed(previous.part)
    if previous.measure in ("rank", "neighbours", "groups") and fields["measure"] != "show":
        raise NothingToAmendError("which boxes are meant")
    picked = previous.compare is not None and not ({"by", "among"} & set(fields))
    if picked and (reading.narrows or reading.same_place or fields["measure"] == "count"):
        raise NothingToAmendError("which of the places is meant")
    kept = {"by": previous.by, "among": previous.among, "compare": previous.compare}
    if MEASURES[fields["measure"]].correctable:
        fields.setdefault("basis", previous.basis)
    if fields["measure"] == "share" and "part" not in fields:
        facets = [f for f in ("relations", "size", "score", "health") if getattr(subject, f)]
        facet = facets[0] if len(facets) == 1 else None if facets else "regions"
        if facet is None or not getattr(subject, facet):
            raise NothingToAmendError("what the share is of")
        fields["part"] = Selection(**{facet: getattr(subject, facet)})
        subject = subject.but(**{facet: getattr(Selection(), facet)})
    elif fields["measure"] == "share" and fields["part"].health:
        subject = subject.but(health=None)
    return Query(subject=subject, **{**kept, **fields})


def _restated(query: Query, stated: Selection, reading: Reading) -> Query:
    subject = query.subject
    if target := _neighbour_restated(query, stated):
        return target
    if query.part:
        moved = {f: getattr(stated, f) for f in _stated(stated) if getattr(query.part, f)}
        if "part" not in reading.fields and moved:
            query = query.but(part=query.part.but(**moved))
            stated = stated.but(**{f: getattr(Selection(), f) for f in moved})
    if stated.labels and subject.labels and stated.labels != subject.labels:
        subject = subject.but(health=None, size=None)
    elif stated.labels and _stated(stated) == ["labels"] and not reading.fields:
        subject = subject.but(health=None)  # "and trees?", after dead trees
    if reading.narrows:
        return query.but(subject=subject.narrowed(stated))
    return query.but(subject=subject.but(**{f: getattr(stated, f) for f in _stated(stated)}))


def _stated(selection: Selection) -> list[str]:
    return [name for name, value in selection if value]


def _neighbour_restated(query: Query, stated: Selection) -> Query | None:
    """After "birds near dead trees", both "live ones" and "live trees" are about the trees."""
    subject = query.subject
    if stated.regions or stated.relations or not (stated.labels or stated.health):
        return None
    labels = stated.labels or (TREE,)
    if labels == subject.labels:
        return None
    if query.other and query.other.labels == labels:
        return query.but(other=stated.but(labels=labels))
    holder = "part" if query.part and query.part.relations else "subject"
    selection: Selection = getattr(query, holder)
    if len(selection.relations) == 1:
        (relation,) = selection.relations
        if relation.other and relation.other.labels == labels:
            changed = relation.but(other=stated.but(labels=labels))
            return query.but(**{holder: selection.but(relations=(changed,))})
    return None


def _amended(query: Query, change: Amendment) -> Query:
    """Put a lone figure, as in "make that 20 m", in the one place where it fits."""
    measure = MEASURES[query.measure]
    fits = [
        query.but(**{holder: changed})
        for holder in ("subject", "part")
        if (selection := getattr(query, holder))
        for changed in _amended_selections(selection, change)
    ]
    if measure.has("distance") and (distance := _distance(query.distance, change)):
        fits += [] if change.negated else [query.but(distance=distance)]
    if query.test and change.unit in (None, "%", query.unit) and not change.spatial:
        test = _moved(query.test, change.value) or change.bounds
        fits += [query.but(test=test.but(unit=None))] if test else []
    if measure.has("limit") and change.unit is None and change.value and not change.value % 1:
        fits.append(query.but(limit=int(change.value)))
    if query.margin and change.unit == "%" and change.value:
        fits.append(query.but(margin=change.value))
    if len(fits) != 1:
        raise NothingToAmendError(f'"{change.text}"')
    return fits[0]


def _amended_selections(selection: Selection, change: Amendment) -> list[Selection]:
    fits = []
    for index, relation in enumerate(selection.relations):
        if distance := _distance(relation.distance, change):
            worded = change.spatial and not (relation.negated and not change.negated)
            negated = change.negated if worded else relation.negated
            if change.spatial and not worded:
                continue  # "within 5 m" after "not within 3 m" could go either way
            relations = list(selection.relations)
            relations[index] = relation.but(distance=distance, negated=negated)
            fits.append(selection.but(relations=relations))
    for index, region in enumerate(selection.regions):
        place = region.places[0]
        if isinstance(place, NearZone) and (distance := _distance(place.distance, change)):
            regions = list(selection.regions)
            outside = change.negated if change.spatial else region.outside
            regions[index] = region.but(places=(place.but(distance=distance),), outside=outside)
            fits.append(selection.but(regions=regions))
    return fits + ([] if change.spatial else _amended_limits(selection, change))


def _amended_limits(selection: Selection, change: Amendment) -> list[Selection]:
    fits = []
    fraction = change.value is not None and change.unit is None and change.value <= 1
    if selection.score and change.unit in (None, "%"):
        value = change.value if fraction or change.value is None else change.value / 100
        if score := _moved(selection.score, value) or change.score:
            fits.append(selection.but(score=score))
    if selection.size and not fraction:
        unit = change.unit or selection.size.unit
        size = _moved(selection.size, change.value) or change.bounds
        if size and (is_area if is_area(selection.size.unit) else is_length)(unit):
            fits.append(selection.but(size=size.but(unit=unit)))
    return fits


def _distance(old: Length | None, change: Amendment) -> Length | None:
    if change.distance or change.unit or not old or not old.value:
        return change.distance
    return old.but(value=change.value) if change.value and change.value >= 1 else None


def _moved(bounds: Bounds, value: float | None) -> Bounds | None:
    ends = [end for end in _ENDS if getattr(bounds, end) is not None]
    return bounds.but(**{ends[0]: value}) if value is not None and len(ends) == 1 else None

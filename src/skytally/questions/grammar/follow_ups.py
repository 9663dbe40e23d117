"""What a clause keeps from the query before it.

A follow-up keeps the earlier measure, subject and conditions, replaces what it restates and drops
what no longer applies.
"""

from __future__ import annotations

from skytally.domain.classes import TREE, object_class
from skytally.domain.plan import (
    Condition,
    InGroup,
    Query,
    Ranked,
    Region,
    Selection,
    Stated,
    values_in,
)
from skytally.geometry.ruler import is_area
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.amendments import UNPLACED, amended, replaced
from skytally.questions.grammar.clauses.clause import Fields, is_grouped
from skytally.questions.grammar.clauses.reading import Reading
from skytally.questions.grammar.clauses.targets import NOT_THERE
from skytally.questions.grammar.phrases.selections import TRAITS, as_a_part, is_by_height, rows_of
from skytally.questions.grammar.place_follow_ups import of_the_same_places
from skytally.questions.grammar.status_follow_ups import with_status
from skytally.questions.grammar.tokens import NotUnderstoodError, find
from skytally.questions.inventory_checks import is_of_places

_BLANK = Selection()


def boxes_of(query: Query, pointed: bool = True) -> Selection:
    """Those that its answer was about. ``pointed`` is for "those" and "it"."""
    subject, extreme = query.subject.settled(), pointed and query.statistic in ("min", "max")
    if query.measure == "rank" or (extreme and query.measure == "statistic"):
        end = "min" if query.statistic == "min" else "max"
        pick = Ranked.model_validate(
            {"count": query.limit, "attribute": query.attribute, "end": end}
        )
        return subject.but(pick=pick)
    if pointed and query.measure == "change":
        return subject.but(status="changed")
    if extreme and query.measure == "groups":
        return subject.but(pick=InGroup(distance=query.distance, largest=True))
    return subject.narrowed(query.part) if query.part else query.subject


def is_about_height(query: Query) -> bool:
    """And about no other size."""
    if MEASURES[query.measure].has("attribute"):
        return query.attribute == "height"
    boxes = boxes_of(query)
    by_height = query.measure == "top_height" or query.by == "height_class" or is_by_height(boxes)
    return by_height and not boxes.size


def followed(previous: Query, reading: Reading, stated: Selection) -> Query:
    query = _remeasured(previous, reading)
    # After "did any get out?", a stated number is of the whole flock, and not of the strays.
    strays = any(region.outside for region in query.subject.regions)
    of_all = strays and reading.verdict.targets and not reading.has("@those")
    if (reading.has("@everywhere") or of_all) and not stated.regions:
        query = _moved(query, ())
    for token in reading.amendments:
        query = _lifted(query, token.value) if token.kind == "lift" else amended(query, token)
    picked = query.subject.pick and reading.measure == "count" and not reading.names_class
    narrows = reading.has("@those") or bool(picked)
    of_a_kind = narrows and set() < set(stated.labels) < set(query.subject.labels)
    if of_a_kind or (stated.but(labels=()) != _BLANK and (narrows or reading.measure)):
        if query.measure == "rank" and not reading.measure:
            query = Query(subject=boxes_of(query))
        query = query.but(subject=query.subject.settled())
    query = _with_traits(_with_place(query, stated.regions, reading, narrows), stated, reading)
    number, was, now = query.against and query.against.other, previous.subject, query.subject
    elsewhere = (was.labels, was.regions) != (now.labels, now.regions)
    if elsewhere and isinstance(number, Stated) and not number.per and query.measure == "count":
        raise NotUnderstoodError(question="How many should there be there?")
    return query


def _remeasured(previous: Query, reading: Reading) -> Query:
    fields = of_the_same_places(previous, reading)
    if previous.attribute == "height" and reading.has("@size") and reading.has("@noun", "@hinted"):
        fields.setdefault("attribute", "diameter")  # "and the largest crown?"
    if (
        previous.measure in ("rank", "count", "show", "top_height")
        and "statistic" in fields
        and not previous.grouped
    ):
        if reading.has("@pick") and not reading.measure:
            raise NotUnderstoodError(*find(reading.tokens, "@pick"), instead=(), question=UNPLACED)
        of_heights = {"attribute": "height"} if previous.measure == "top_height" else {}
        fields = fields if "measure" in fields else {"measure": "statistic"} | of_heights | fields
    of_plots = (
        MEASURES[previous.measure].needs_plots and MEASURES[previous.measure].gives != "table"
    )
    if of_plots and reading.has("@rate") and not reading.has("@wh", "@measure"):  # "per acre?"
        fields["measure"] = previous.measure
    measure, extreme = fields.get("measure"), previous.statistic in ("min", "max")
    counted = previous.measure == "neighbours" or (previous.measure == "groups" and extreme)
    if counted and measure == "count" and not reading.has("@cond", "@those"):
        return previous  # "How many birds is that?"
    if previous.measure == "groups" and measure == "statistic":
        statistic = {
            "statistic": fields.get("statistic", "mean"),
            "percentile": fields.get("percentile"),
        }
        return previous.but(
            measure="groups" if statistic["statistic"] == "max" else "group_size", **statistic
        )
    radius = fields == {"measure": "statistic", "attribute": "radius"} and not reading.has("@wh")
    if radius and (size := previous.subject.size):  # "I meant radius"
        limit = Condition(attribute="radius", wanted=size)
        return previous.but(subject=previous.subject.but(size=None, attributes=[limit]))
    if is_grouped(fields):
        previous = _ungrouped(previous, fields, reading.has("@those"))
    if measure is None or (measure == previous.measure and not _renews(previous, reading)):
        return _adjusted(previous, fields)
    return _with_measure(previous, fields, reading)


def _renews(previous: Query, reading: Reading) -> bool:
    """The same measure, but of the last answer's boxes or without its arithmetic."""
    counted = reading.measure in ("count", "show") or is_of_places(MEASURES[previous.measure])
    counts = counted and (previous.test or previous.against)
    of_it = (
        reading.has("@it") and previous.measure == "statistic" and "statistic" not in reading.fields
    )
    return bool(
        counts or of_it or reading.verdict.targets or (reading.has("@those") and previous.part)
    )


def _adjusted(previous: Query, fields: Fields) -> Query:
    """A lone "fewest", "median" or "in feet" goes where the earlier query has one."""
    if fields.get("statistic") in ("min", "max") and previous.compare in ("most", "fewest"):
        fields["compare"] = "most" if fields.pop("statistic") == "max" else "fewest"
    elif "statistic" in fields:
        fields.setdefault("percentile", None)
    if (fields.get("attribute", previous.attribute) == "area") != (previous.attribute == "area"):
        fields.setdefault("unit", None)
    if previous.measure == "count" and is_area(fields.get("unit")):
        fields["measure"] = "density"
    if previous.measure == "density" and "unit" in fields:
        fields |= {"test": None, "against": None}  # any stated number was in the other unit
    if previous.measure == "share" and fields.get("part", _BLANK).health:
        previous = previous.but(subject=previous.subject.but(health=None))
    return previous.but(**fields)


def _ungrouped(previous: Query, fields: Fields, pointed: bool) -> Query:
    by, among = fields.get("by"), fields.get("among", ())
    if (by in ("quadrant", "zone") or any(one.regions for one in among)) and not pointed:
        previous = _moved(previous, ())
    subject = previous.subject
    if by == "health" or any(one.health for one in among):
        subject = subject.but(health=None)
    if (by, previous.measure) == ("plot", "plot_mean"):
        previous = previous.but(measure="density")
    if by == "row":
        subject = _without(subject, {"row"})
    if by == "class":
        subject = Selection(regions=subject.regions, score=subject.score)
    if previous.measure in ("rank", "show", "presence"):
        return Query(subject=boxes_of(previous.but(subject=subject)).settled())
    fields["compare"] = fields.get("compare") or (None if by else previous.compare)
    return previous.but(subject=subject, by=None, among=(), test=None)


def _with_measure(previous: Query, fields: Fields, reading: Reading) -> Query:
    measure, pointed = MEASURES[fields["measure"]], reading.has("@those", "@it")
    if (
        pointed
        and previous.against
        and previous.against.operation == "shortfall"
        and measure.name == "show"
    ):
        raise NotUnderstoodError(question=NOT_THERE)
    subject = boxes_of(previous, pointed)
    if previous.part and reading.subject.health and not reading.has("@those"):
        subject = previous.subject
    if previous.measure == "ground_area":
        subject = list(previous.figures())[-1].subject  # of "acres per head", the head
    # The canopy of a place is of all its trees, and not of the dead ones that were last counted.
    canopy = measure.of_crowns and measure.gives == "percent" and reading.has("@hinted", "@pointer")
    if not measure.needs_boxes or (canopy and not reading.has("@those", "@again")):
        subject = Selection(regions=subject.regions)
    if (is_of_places(measure) or measure.name == "stand_table") and not reading.has("@those"):
        subject = Selection(
            regions=subject.regions, attributes=rows_of(subject) * measure.needs_rows
        )
    if previous.compare not in (None, "most", "fewest") and not is_grouped(fields):
        raise NotUnderstoodError(question="Which of those is meant?")
    whole = measure.gives == "table" or (measure.needs_plots and previous.by == "plot")
    grouping = () if whole else ("by", "step", "among", "compare")
    kept = {name: getattr(previous, name) for name in grouping}
    if measure.units == MEASURES[previous.measure].units == "per area":
        kept |= {"unit": previous.unit, "per": previous.per}
    kept |= {"extent": previous.extent} if measure.has("extent") else {}
    kept |= {"basis": previous.basis} if measure.correctable else {}
    kept |= (
        {"attribute": previous.attribute}
        if (previous.measure, measure.name) == ("rank", "statistic")
        else {}
    )
    if measure.has("part") and "part" not in fields and not reading.verdict.targets:
        subject, fields["part"] = as_a_part(
            subject, reading.subject if reading.has("@it") else None
        )
    elif fields.get("part", _BLANK).health and not pointed:
        subject = subject.but(health=None)
    return Query(subject=subject, **{**kept, **fields})


def _lifted(query: Query, what: str) -> Query:
    if what == "regions":
        return _moved(query, ())
    if what == "size" and query.extent:
        return query.but(extent=None)
    if what == "height":
        return query.but(subject=_without(query.subject, {what}))
    if what == "all":  # "out of how many?"
        whole = query.subject if query.part else as_a_part(query.subject)[0]
        return Query(subject=whole.but(date=boxes_of(query, pointed=False).date_of_the_whole))
    return query.but(subject=query.subject.but(**{what: getattr(_BLANK, what)}))


def _moved(query: Query, regions: tuple[Region, ...]) -> Query:
    """Wherever the old place stands, as in both figures of a ratio."""
    old = query.subject.regions

    def move(one: Selection) -> Selection:
        return one.but(regions=regions, of=one.of and move(one.of)) if one.regions == old else one

    if query.against and isinstance(other := query.against.other, Query):
        query = replaced(query, ("against", "other", "subject"), move(other.subject))
    return query.but(subject=move(query.subject))


def _with_place(
    query: Query, regions: tuple[Region, ...], reading: Reading, narrows: bool
) -> Query:
    if not regions:
        return query
    if any(one.regions for one in query.among) and "among" not in reading.fields:
        raise NotUnderstoodError(
            *find(reading.tokens, "@cond:place"), instead=(), question=UNPLACED
        )
    if query.by in ("quadrant", "zone", "plot") and "by" not in reading.fields:
        query = query.but(by=None, compare=None)
    if query.part and query.part.regions and "part" not in reading.fields:
        return query.but(part=query.part.but(regions=regions))
    turned = any(one.but(outside=not one.outside) in query.subject.regions for one in regions)
    if (narrows or reading.has("@only:rest")) and not turned:
        return query.but(subject=query.subject.narrowed(Selection(regions=regions)))
    return _moved(query, regions)


def _with_traits(query: Query, stated: Selection, reading: Reading) -> Query:
    subject, part, those = query.subject, query.part, reading.has("@those")
    of_crowns = MEASURES[query.measure].of_crowns and not reading.has("@those", "@it")
    keeps_class = subject.labels and not (
        reading.names_class or reading.has("@hinted:animal") or of_crowns
    )
    stated = stated.but(regions=(), labels=subject.labels if keeps_class else stated.labels)
    if changed := _neighbour_restated(query, stated):
        return changed
    renamed = subject.labels and stated.labels not in ((), subject.labels)
    if renamed and those and not set(stated.labels) <= set(subject.labels):
        raise NotUnderstoodError(*find(reading.tokens, "@those"))
    if stated.health and any(one.health for one in query.among):
        raise NotUnderstoodError(
            *find(reading.tokens, "@cond", "@noun"), instead=(), question=UNPLACED
        )
    asks_anew = reading.measure and not reading.has("@again")
    if not those and (
        renamed or (reading.names_class and asks_anew and not reading.has("@only", "@it"))
    ):
        relations = () if asks_anew else subject.relations
        kept = Selection(regions=subject.regions, score=subject.score, relations=relations)
        all_trees = all(object_class(one).has_crown for one in (*subject.labels, *stated.labels))
        apart = subject.of and not set(stated.labels) <= set(subject.of.labels)
        subject = subject if all_trees and not (asks_anew or apart) else kept
    subject, stated = with_status(query.subject, subject, stated, reading)
    if reading.names_class and not (those or (part and part.attributes)):
        subject = _without(subject, {"species"})
    restated = {one.attribute for one in stated.attributes}
    if not those:
        subject = _without(subject, restated)
    if query.by == "row" and "row" in restated and "by" not in reading.fields:
        query = query.but(by=None, compare=None)
    if part and "part" not in reading.fields:  # a share's own condition is the one restated
        moved = {
            name: getattr(stated, name)
            for name in TRAITS
            if getattr(stated, name) and getattr(part, name)
        }
        if restated != {one.attribute for one in part.attributes}:
            moved.pop("attributes", None)
        part, stated = (
            part.but(**moved),
            stated.but(**{name: getattr(_BLANK, name) for name in moved}),
        )
    if stated.relations and not reading.has("@those", "@only"):
        subject = subject.but(relations=())
    if those and stated.size and subject.size:
        subject = Selection(labels=subject.labels, regions=subject.regions, of=subject)
    return query.but(subject=subject.narrowed(stated), part=part)


def _without(subject: Selection, attributes: set[str]) -> Selection:
    others = [one for one in subject.attributes if one.attribute not in attributes]
    return subject.but(attributes=others, of=subject.of and _without(subject.of, attributes))


def _neighbour_restated(query: Query, stated: Selection) -> Query | None:
    """After "birds near dead trees", "and live trees?" changes the trees."""
    labels = (TREE,) if stated.health else stated.labels
    found = [
        (path, old)
        for path, _, old in values_in(query)
        if isinstance(old, Selection) and old.labels == labels and path[-1] in ("other", "subject")
    ]
    if not labels or labels == query.subject.labels or len(found) != 1:
        return None
    ((path, old),) = found
    changed: Query = replaced(query, path, stated.but(labels=labels, regions=old.regions))
    return changed

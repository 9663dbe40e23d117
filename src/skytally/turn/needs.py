"""Which boxes a plan needs, and the reasons for that in words."""

from __future__ import annotations

from collections.abc import Sequence

import shapely
from shapely import Geometry

from skytally.domain.answer import Answer
from skytally.domain.classes import object_class
from skytally.domain.layer import Layer, Need
from skytally.domain.plan import InZone, NearZone, Part, Plan, Query
from skytally.domain.scene import Scene, Zone
from skytally.geometry.regions import Regions
from skytally.measures.base.planted import row_limits
from skytally.measures.catalogue import MEASURES
from skytally.measures.queries.caveats import uses_health
from skytally.settings import Settings


def named_labels(plan: Plan) -> set[str]:
    """The classes without which there is no answer."""
    return {label for q in plan.queries for s in q.selections() for label in s.labels}


def zones_used(answer: Answer, zones: Sequence[Zone]) -> list[Zone]:
    queries = answer.plan.queries if answer.plan and answer.findings else ()
    places = [place for query in queries for place in query.places()]
    named = {place.name for place in places if isinstance(place, InZone | NearZone)}
    named |= {place.zone for place in places if isinstance(place, Part) and place.zone}
    figures = [figure for query in queries for figure in query.figures()]
    each = any(one.by == "zone" or MEASURES[one.measure].needs_zones for one in figures)
    plots = any(one.by == "plot" or MEASURES[one.measure].needs_plots for one in figures)
    return [
        zone
        for zone in zones
        if named & {zone.name, None} or (each and zone.shape.area) or (plots and zone.plot)
    ]


def needs(plan: Plan, labels: Sequence[str], places: Regions) -> list[Need]:
    askers: dict[str, list[Query]] = {}
    for query in (figure for asked in plan.queries for figure in asked.figures()):
        for selection in query.selections() if MEASURES[query.measure].needs_boxes else ():
            for label in selection.labels or labels:
                askers.setdefault(label, []).append(query)
        for label in labels if is_of_rows(query) else ():  # every species fills a planting place
            if object_class(label).has_crown:
                askers.setdefault(label, []).append(query)
    return [
        Need(
            label,
            health=object_class(label).has_health and any(map(uses_health, queries)),
            area=_area(queries, places),
            settings=plan.settings,
            raw=all(query.basis == "raw" for query in queries),
            compared=any(query.compared for query in queries),
        )
        for label, queries in askers.items()
    ]


def is_of_rows(query: Query) -> bool:
    named = query.by == "row" or any(map(row_limits, query.selections()))
    return named or MEASURES[query.measure].needs_rows


def _area(queries: Sequence[Query], places: Regions) -> Geometry | None:
    for query in queries:
        regions = set(query.subject.regions)
        # A neighbour, or a pick that is made elsewhere, may lie anywhere.
        beyond = any(one.relations or not regions <= set(one.regions) for one in query.selections())
        beyond |= is_of_rows(query)
        if beyond or query.compared or not MEASURES[query.measure].local or not regions:
            return None
    area = shapely.union_all([places.outline(query.subject.regions) for query in queries])
    return area if area.area else None


def reason_for(need: Need, layer: Layer, plan: Plan, scene: Scene, settings: Settings) -> str:
    why = "the question names it" if need.label in named_labels(plan) else "no class is named"
    if layer.provenance["source"] != "detector":
        return f"{need.label}: {why}; its boxes were given, so no detector runs."
    if "patch_size" in plan.settings:
        origin = "as asked in the conversation"
    elif settings.patch_size or settings.exact:
        origin = "as set"
    elif scene.gsd_m:
        origin = f"to suit {100 * max(scene.gsd_m):.3g} cm/px"
    else:
        origin = "the detector's own, as the scale is unknown"
    parts = [
        f"{need.label}: {why}",
        f"patches of {layer.provenance['settings']['patch_size']} px, {origin}",
        *(["only the region in question is needed"] if need.area is not None else []),
        *(["health is needed"] if need.health else []),
    ]
    return f"{'; '.join(parts)}."

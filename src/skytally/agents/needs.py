"""What a plan needs before it can be computed: a scale, and which boxes."""

from __future__ import annotations

from collections.abc import Sequence

import shapely
from shapely import Geometry

from skytally.analysis.regions import Atlas
from skytally.analysis.units import on_ground
from skytally.domain.detections import TREE
from skytally.domain.layer import Need
from skytally.domain.plan import NearZone, Plan, Query

# These look only at boxes that touch the subject's region.
_LOCAL = (
    "count",
    "show",
    "presence",
    "density",
    "cover",
    "share",
    "statistic",
    "histogram",
    "rank",
)


def needs_scale(query: Query) -> bool:
    lengths = [query.distance]
    units = [query.unit or ("ha" if query.measure == "density" else None)]
    for selection in query.selections():
        units.append(selection.size.unit if selection.size else None)
        lengths += [relation.distance for relation in selection.relations]
        places = [place for region in selection.regions for place in region.places]
        lengths += [place.distance for place in places if isinstance(place, NearZone)]
    return any(map(on_ground, [*units, *(one.unit for one in lengths if one and one.value)]))


def uses_health(query: Query) -> bool:
    whole_picture = query.measure in ("summary", "tiles") or query.by == "health"
    return whole_picture or any(selection.health for selection in query.selections())


def named_labels(plan: Plan) -> set[str]:
    """The classes without which there is no answer."""
    return {label for q in plan.queries for s in q.selections() for label in s.labels}


def needs(plan: Plan, labels: Sequence[str], atlas: Atlas) -> list[Need]:
    askers: dict[str, list[Query]] = {}
    for query in plan.queries:
        for selection in query.selections() if query.measure != "ground_area" else ():
            for label in selection.labels or labels:
                askers.setdefault(label, []).append(query)
    return [
        Need(
            label,
            health=label == TREE and any(map(uses_health, queries)),
            area=_area(queries, atlas),
            settings=plan.settings,
            raw=all(query.basis == "raw" for query in queries),
        )
        for label, queries in askers.items()
    ]


def _area(queries: Sequence[Query], atlas: Atlas) -> Geometry | None:
    for query in queries:
        related = any(selection.relations for selection in query.selections())
        if related or query.measure not in _LOCAL or not query.subject.regions:
            return None
    area = shapely.union_all([atlas.outline(query.subject.regions) for query in queries])
    return area if area.area else None

"""What a plan needs before it can be computed: a scale, and which boxes."""

from __future__ import annotations

from collections.abc import Sequence

import shapely
from shapely import Geometry

from skytally.domain.classes import TREE
from skytally.domain.layer import Layer, Need
from skytally.domain.plan import Plan, Query
from skytally.domain.scene import Scene
from skytally.geometry.regions import Regions
from skytally.measures.queries.caveats import uses_health
from skytally.settings import Settings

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


def named_labels(plan: Plan) -> set[str]:
    """The classes without which there is no answer."""
    return {label for q in plan.queries for s in q.selections() for label in s.labels}


def needs(plan: Plan, labels: Sequence[str], atlas: Regions) -> list[Need]:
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


def _area(queries: Sequence[Query], atlas: Regions) -> Geometry | None:
    for query in queries:
        related = any(selection.relations for selection in query.selections())
        if related or query.measure not in _LOCAL or not query.subject.regions:
            return None
    area = shapely.union_all([atlas.outline(query.subject.regions) for query in queries])
    return area if area.area else None


def reason_for(need: Need, layer: Layer, plan: Plan, scene: Scene, settings: Settings) -> str:
    why = "the question names it" if need.label in named_labels(plan) else "no class is named"
    if layer.provenance.get("source") != "detector":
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

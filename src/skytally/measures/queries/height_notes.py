"""What an answer says of the height model: which boxes it dropped, and which trees it misses."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.plan import Query, values_in
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import exact
from skytally.measures.catalogue import MEASURES


def sentences(inventory: Inventory, query: Query) -> Iterator[str]:
    if not MEASURES[query.measure].needs_boxes:
        return
    regions = query.subject.regions
    for label in inventory.labels(query.subject):
        layer = inventory.layers[label]
        if layer.dropped is None or layer.heights is None:
            continue
        if count := int(inventory.regions.holds(regions, layer.dropped.boxes).sum()):
            things, were = ("detection", "was") if count == 1 else ("detections", "were")
            low = f"{' there' * bool(regions)} under {exact(layer.heights[1], 'm')} tall"
            yield f"{count:,} {things}{low} {were} dropped as ground or scrub."
        elif query.compared and layer.provenance["source"] == "detector":
            yield "The earlier image has no heights, so low detections count on both dates."
    if inventory.has_heights and not query.compared and _rests_on_heights(inventory, query):
        lacking, trees = inventory.without_heights(query.subject)
        if lacking:
            yield (
                f"The heights miss {lacking:,} of the {trees:,} trees{' there' * bool(regions)}, "
                "so what rests on height is of the other trees and their ground alone."
            )


def _rests_on_heights(inventory: Inventory, query: Query) -> bool:
    named = (value for _, _, value in values_in(query) if isinstance(value, str))
    modelled = any(layer.heights for layer in inventory.layers.values())
    measure = MEASURES[query.measure]
    implied = measure.needs_heights or (measure.by_heights and modelled)
    return implied or not {"height", "height_class"}.isdisjoint(named)

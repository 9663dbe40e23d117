"""The limits that bear on a query, and no others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import LIVESTOCK, TREE
from skytally.domain.plan import NearZone, Part, Query
from skytally.domain.scene import Scene
from skytally.geometry.regions import by_compass
from skytally.geometry.ruler import on_ground
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.numbers import exact, listed
from skytally.measures.base.phrases import plural

TOP_IS_NORTH = "The image has no georeference, so its top is taken as north."

_TALLIES = ("count", "show", "density", "summary")
_MEASURED = ("statistic", "histogram", "rank", "nearest", "summary", "ground_area")


def caveats(inventory: Inventory, query: Query, corrected: bool = False) -> Iterator[str]:
    """``corrected`` says that the answer has a figure from checked cells."""
    yield from sources(inventory, [query])
    yield from _of_the_scene(inventory, query)
    for label, layer in inventory.layers.items():
        yield from layer.caveats
        if layer.raw:
            yield f"The {plural(label)} include corrections made by hand."
        if label == TREE and uses_health(query):
            yield from layer.health_caveats
    yield from _of_the_method(inventory, query, corrected)


def assumes_north(scene: Scene, query: Query) -> bool:
    regions = [region for selection in query.selections() for region in selection.regions]
    places = [place for region in regions for place in region.places]
    compass = any(isinstance(place, Part) and by_compass(place) for place in places)
    named = compass or query.by == "quadrant" or query.measure == "summary"
    return scene.transform is None and named


def _of_the_scene(inventory: Inventory, query: Query) -> Iterator[str]:
    scene, selections = inventory.ruler.scene, list(query.selections())
    places = [place for s in selections for region in s.regions for place in region.places]
    if assumes_north(scene, query):
        yield TOP_IS_NORTH
    distances = [relation.distance for s in selections for relation in s.relations]
    distances += [place.distance for place in places if isinstance(place, NearZone)]
    distances += [query.distance] if query.measure in ("neighbours", "groups") else []
    if None in distances:
        near = inventory.ruler.reach(None)
        yield f'"Near" is taken as {exact(near.value, near.unit)}; name a distance to change it.'
    measured = query.measure in _MEASURED and query.attribute != "score" and not query.unit
    if scene.scale_source == "camera" and (needs_scale(query) or measured or None in distances):
        yield "The scale is estimated from the camera's altitude and lens; --gsd overrides it."
    if scene.ground is None and measured:
        yield "The image has no known scale, so sizes are in pixels."


def _of_the_method(inventory: Inventory, query: Query, corrected: bool) -> Iterator[str]:
    detected = {
        label
        for label in inventory.labels(query.subject)
        if label in inventory.layers
        and inventory.layers[label].provenance.get("source") == "detector"
    }
    if corrected and detected == {TREE}:
        yield "These are visible crowns, not stems."
    elif detected and query.measure in _TALLIES and not corrected:
        what = "visible crowns, not stems" if detected == {TREE} else "what is visible from above"
        yield f"This is a detector's count of {what}; it misses some and mistakes others."
    if query.subject.labels == (LIVESTOCK,) and detected:
        yield "Livestock is one class: cattle and sheep are not told apart."
    if query.measure == "share" and query.part and query.part.health == "dead":
        yield "This is the share standing dead in one image, not a yearly mortality rate."
    if query.attribute == "score" or any(selection.score for selection in query.selections()):
        yield "A score ranks detections; it is not a probability."
    if detected and query.measure in ("pattern", "clark_evans", "ripley"):
        yield "Suppressing overlaps makes boxes look evenly spaced at short range."


def sources(inventory: Inventory, queries: Sequence[Query]) -> list[str]:
    """A sentence for each detector behind the queries. Imported boxes need none."""
    selections = [selection for query in queries for selection in query.selections()]
    detectors: dict[str, list[str]] = {}
    for label, layer in inventory.layers.items():
        uses = [one for one in selections if label in inventory.labels(one)]
        if uses and (weights := layer.provenance.get("weights")):
            model = f"the {weights} model"
            # A score named in the question takes the place of the default threshold.
            if layer.min_score is not None and not all(one.score for one in uses):
                model += f", keeping scores of {exact(layer.min_score)} or more"
            detectors.setdefault(model, []).append(plural(label))
    return [f"The {listed(classes)} were found by {model}." for model, classes in detectors.items()]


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

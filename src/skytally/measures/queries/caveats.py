"""The limits that bear on a query, and no others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from skytally.domain.classes import kinds_of, object_class, plural
from skytally.domain.plan import (
    SIZES,
    Bounds,
    Compared,
    InGroup,
    Length,
    Near,
    Query,
    Ranked,
    Stated,
)
from skytally.domain.provenance import adapted_key_of
from skytally.domain.scene import Scene
from skytally.geometry.regions import by_compass
from skytally.geometry.ruler import on_ground
from skytally.measures.base.dates import OF_HEALTH
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import exact, listed
from skytally.measures.catalogue import MEASURES
from skytally.measures.plots.tallies import why_not_field_counted

TOP_IS_NORTH = "The image has no georeference, so its top is taken as north."


def caveats(inventory: Inventory, query: Query, corrected: bool = False) -> Iterator[str]:
    """``corrected`` says that the answer has a figure from checked cells."""
    yield from sources(inventory, [query])
    if photos := inventory.ruler.scene.photos:
        yield from photos.notes
    for figure in query.figures():
        yield from _of_the_scene(inventory, figure)
    for label, layer in inventory.layers.items():
        yield from layer.caveats
        if layer.change and query.compared:
            yield from layer.change.caveats
        if layer.raw:
            applied = ", and applied to the rest of the image" * bool(
                adapted_key_of(layer.provenance)
            )
            yield f"The {plural(label)} include corrections made by hand{applied}."
        if uses_health(query) or MEASURES[query.measure].two_dates:
            yield from layer.health_caveats
    for figure in query.figures():
        if MEASURES[figure.measure].needs_boxes:
            yield from _of_the_method(inventory, figure, corrected)


def assumes_north(scene: Scene, query: Query) -> bool:
    return not scene.knows_north and _names_compass(query)


def north_notes(scene: Scene) -> list[str]:
    """Where north comes from, unless it is the map's."""
    if scene.camera_compass is None:
        return [] if scene.knows_north else [TOP_IS_NORTH]
    bearing = round(scene.north_bearing or 0) % 360
    return [f"North comes from the camera's heading: {bearing}° clockwise from the photo's top."]


def _names_compass(query: Query) -> bool:
    sides = (getattr(place, "side", None) for place in query.places())
    compass = any(by_compass(side) for side in sides if side)
    return compass or query.by == "quadrant" or MEASURES[query.measure].overview


def with_north(scene: Scene, query: Query, text: str) -> str:
    if not assumes_north(scene, query):
        return text
    return ("\n" if "\n" in text else " ").join([text, TOP_IS_NORTH])


def _of_the_method(inventory: Inventory, query: Query, corrected: bool) -> Iterator[str]:
    measure, detected = MEASURES[query.measure], inventory.detected(query.subject)
    crowns = bool(detected) and all(object_class(label).has_crown for label in detected)
    if corrected and crowns:
        yield "These are visible crowns, not stems."
    elif detected and measure.tallies and not corrected:
        what = "visible crowns, not stems" if crowns else "what is visible from above"
        yield f"This is a detector's count of {what}; it misses some and mistakes others."
    if detected and len(labels := query.subject.labels) == 1 and (kinds := kinds_of(labels[0])):
        together = listed([kind.plural for kind in kinds])
        yield f"{labels[0]} is one class: {together} are not told apart."
    yield from measure.caveats(inventory, query)
    if measure.counts and not why_not_field_counted(inventory, query.subject):
        yield "The plots have field counts: ask for the calibrated total, which has an interval."
    picks = [one.pick for one in query.selections() if isinstance(one.pick, Ranked | Compared)]
    ranks = "score" in (query.attribute, *(pick.attribute for pick in picks))
    if ranks or any(selection.score for selection in query.selections()):
        yield "A score ranks detections; it is not a probability."


def _of_the_scene(inventory: Inventory, query: Query) -> Iterator[str]:
    scene, distances = inventory.ruler.scene, _distances(query)
    if _names_compass(query):
        yield from north_notes(scene)
    if None in distances:
        near = inventory.ruler.reach(None)
        yield f'"Near" is taken as {exact(near.value, near.unit)}; name a distance to change it.'
    measured = MEASURES[query.measure].gives_sizes and query.attribute in SIZES and not query.unit
    measured |= query.by == "size_class" and not query.step
    if scene.scale_source == "camera" and (needs_scale(query) or measured or None in distances):
        yield "The scale is estimated from the camera's altitude and lens; --gsd overrides it."
    if scene.ground is None and measured:
        yield "The image has no known scale, so sizes are in pixels."


def sources(inventory: Inventory, queries: Sequence[Query]) -> list[str]:
    """A sentence for each detector behind the queries. Imported boxes need none."""
    selections = [selection for query in queries for selection in query.selections()]
    detectors: dict[str, list[str]] = {}
    for label, layer in inventory.layers.items():
        uses = [one for one in selections if label in inventory.labels(one)]
        if uses and layer.provenance["source"] == "detector":
            model = f"the {layer.provenance['weights']} model"
            # A score named in the question takes the place of the default threshold.
            if layer.min_score is not None and not all(one.score for one in uses):
                model += f", keeping scores of {exact(layer.min_score)} or more"
            detectors.setdefault(model, []).append(plural(label))
    return [f"The {listed(classes)} were found by {model}." for model, classes in detectors.items()]


def _distances(figure: Query) -> list[Length | None]:
    """None is "near"."""
    selections = list(figure.selections())
    return [
        *(relation.distance for one in selections for relation in one.relations),
        *(one.pick.distance for one in selections if isinstance(one.pick, InGroup)),
        *(place.distance for place in figure.places() if isinstance(place, Near)),
        *([figure.distance] if MEASURES[figure.measure].has("distance") else []),
    ]


def needs_scale(query: Query) -> bool:
    """Heights are in metres whatever the image's scale."""
    units: list[str | None] = [MEASURES[query.measure].unit(query)] * (query.attribute != "height")
    for selection in query.selections():
        sizes = (one.wanted for one in selection.attributes if one.attribute in SIZES)
        limits = [selection.size, query.extent, *sizes]
        units += [bounds.unit for bounds in limits if isinstance(bounds, Bounds)]
    step = query.step if query.by == "size_class" else None
    units += [one.unit for one in (step, *_distances(query)) if one and one.value]
    other = query.against and query.against.other
    units += [other.per] if isinstance(other, Stated) else []
    units += ["m"] * (MEASURES[query.measure].needs_scale and not query.extent)
    return any(map(on_ground, units)) or (isinstance(other, Query) and needs_scale(other))


def uses_health(query: Query) -> bool:
    whole_picture = MEASURES[query.measure].needs_health or query.by == "health"
    return whole_picture or any(one.health or one.status in OF_HEALTH for one in query.selections())

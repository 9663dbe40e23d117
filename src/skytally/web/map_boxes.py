"""The boxes behind one answer, in the forms that the map and the table take."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from skytally.domain.answer import Value
from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import HEIGHT, Detections
from skytally.domain.photos import Photos
from skytally.domain.plan import Plan
from skytally.domain.planting import ROW
from skytally.domain.provenance import min_score_of
from skytally.domain.scene import Zone
from skytally.formats.colours import REFERENCE_COLOUR, class_colours, kinds_of
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler
from skytally.measures.base.findings import listing
from skytally.project.evidence import Evidence
from skytally.project.tree_places import with_rows
from skytally.sources.matching import object_px_of
from skytally.turn.needs import is_of_rows

UNCOUNTED, OTHER, HIGHLIGHTED, REFERENCE = 0, 1, 2, 3
"""A box's role: under the threshold, over it, in the answer, or what a distance is taken from."""
_SHAPES = {
    (False, False): "point",
    (False, True): "box",
    (True, False): "place",
    (True, True): "area",
}
"""By whether a kind is derived, and whether it has a size."""


def table_rows(evidence: Evidence) -> Sequence[dict[str, Value]]:
    """The first of the answer's boxes, surest first."""
    shown = evidence.highlighted
    surest = np.argsort(-shown.scores, kind="stable")
    return listing(Regions(evidence.scene, ()), shown[surest])


def packed(evidence: Evidence) -> bytes:
    """A JSON header after its length, ten float32 for each box, further columns, then outlines.

    As JSON, 100,000 boxes would be three times the size and slow to parse. See ``boxes.js``.
    """
    ruler = Ruler(evidence.scene)
    kinds, kind = _kinds(evidence)
    layers = evidence.answer.provenance["layers"].values()
    thresholds = [min_score_of(layer) or 0 for layer in layers]
    roles = {HIGHLIGHTED: evidence.shown, REFERENCE: evidence.references, OTHER: evidence.passing}
    role = np.select(list(roles.values()), list(roles), UNCOUNTED)
    outline, boxes = evidence.answer.highlight.outline, evidence.boxes
    areas = boxes.derived & ~boxes.is_point
    spans, vertices, corners = _outlines(boxes, areas)
    further = _further_columns(_with_any_rows(evidence), areas, ruler)
    header = {
        "count": len(kind),
        "kinds": kinds,
        "further": list(further),
        "vertexCount": len(vertices),
        "compared": evidence.images is not None,
        **_photos_of(evidence),
        "referenceColour": REFERENCE_COLOUR,
        "unit": ruler.length_unit,
        "length": min(filter(None, map(object_px_of, layers)), default=None),
        "threshold": min(thresholds, default=0),
        "outline": outline and _geojson(shapely.from_wkt(outline)),
    }
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 4)
    sizes = ruler.sizes(boxes, ruler.length_unit)
    table = np.column_stack([boxes.boxes, boxes.scores, sizes, kind, role, spans])
    numbers = b"".join(one.astype("<f4").tobytes() for one in (table, *further.values(), vertices))
    return struct.pack("<I", len(text)) + text + numbers + corners


def _with_any_rows(evidence: Evidence) -> Detections:
    """Finding rows takes time, so only an answer that is about them has them on the map."""
    plan = evidence.answer.plan or Plan()
    if not any(map(is_of_rows, plan.queries)):
        return evidence.boxes
    return with_rows(evidence.boxes, evidence.chat.project, evidence.scene, plan.settings)


def _further_columns(found: Detections, areas: Mask, ruler: Ruler) -> dict[str, Floats]:
    """What a box's card shows where it is known."""
    columns = {name: found.column(name) for name in (HEIGHT, ROW)}
    if areas.any():
        columns["area"] = np.full(len(found), np.nan)
        columns["area"][areas] = ruler.sizes(found[areas], ruler.area_unit)
    # A user's file may have words in a column of the same name.
    numbers = {name: column for name, column in columns.items() if column.dtype.kind in "fiu"}
    return {name: column for name, column in numbers.items() if not np.isnan(column).all()}


def _outlines(found: Detections, areas: Mask) -> tuple[Floats, Floats, bytes]:
    """Each box's first corner and number of corners; the corners of ``areas``; and the others'.

    A gap may span the image, so its corners are in pixels, and a pair of NaN starts a ring. A
    crown's are two bytes that place it within its box, from 0 to 254, and a pair of 255 does.
    """
    if found.outlines is None:
        return np.zeros((len(found), 2)), np.zeros((0, 2)), b""
    parts, part_of = shapely.get_parts(found.outlines, return_index=True)
    rings, ring_of = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    owner = part_of[ring_of[ring]]
    low, high = found.boxes[owner, :2], found.boxes[owner, 2:]
    corners = (254 * (points - low) / (high - low)).clip(0, 254).round().astype(np.uint8)
    starts = np.diff(ring, prepend=-1) > 0  # the last corner repeats the first
    corners[starts], points[starts] = 255, np.nan
    counts = np.bincount(owner, minlength=len(found))
    ends = np.where(areas, (counts * areas).cumsum(), (counts * ~areas).cumsum())
    spans = np.column_stack([ends - counts, counts])
    return spans, points[areas[owner]], corners[~areas[owner]].tobytes()


def _kinds(evidence: Evidence) -> tuple[list[dict[str, str]], Indices]:
    boxes, colours = evidence.boxes, class_colours(evidence.labels)
    derived = set(boxes.labels[boxes.derived].tolist())
    kinds, numbers = kinds_of(boxes)
    sized = set(boxes.labels[~boxes.is_point].tolist())
    looks = [
        {
            **kind._asdict(),
            "name": kind.name,
            "colour": kind.colour(colours[kind.label]),
            "shape": _SHAPES[kind.label in derived, kind.label in sized],
        }
        for kind in kinds
    ]
    return looks, numbers


def _photos_of(evidence: Evidence) -> dict[str, Any]:
    if evidence.scene.photos is None:
        return {}
    names, numbers = np.unique(evidence.boxes.column("photo", ""), return_inverse=True)
    return {"photos": names.tolist(), "photoOf": numbers.tolist()}


def photo_features(photos: Photos) -> list[dict[str, Any]]:
    """Each one's footprint and its part of the mosaic as GeoJSON, and a place for its name."""
    return [
        {
            "name": name,
            "outline": _geojson(outline.simplify(1)),
            "cell": _geojson(cell.simplify(1)),
            "at": None if cell.is_empty else cell.point_on_surface().coords[0],
        }
        for name, outline, cell in zip(photos.names, photos.outlines, photos.cells, strict=True)
    ]


def zone_features(zones: Sequence[Zone]) -> list[dict[str, Any]]:
    """GeoJSON, in pixels."""
    return [
        {
            "type": "Feature",
            "properties": {"name": zone.name, "area": zone.shape.area > 0, "plot": bool(zone.plot)},
            "geometry": _geojson(zone.shape),
        }
        for zone in zones
        if not zone.shape.is_empty
    ]


def _geojson(shape: shapely.Geometry) -> Any:
    return None if shape.is_empty else json.loads(shapely.to_geojson(shape))

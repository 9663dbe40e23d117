"""The boxes behind one answer, in the forms that the map and the table take."""

from __future__ import annotations

import json
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from skytally.domain.answer import Value
from skytally.domain.arrays import Floats, Indices
from skytally.domain.detections import Detections
from skytally.domain.photos import Photos
from skytally.domain.provenance import min_score_of
from skytally.domain.scene import Zone
from skytally.formats.colours import REFERENCE_COLOUR, class_colours, kinds_of
from skytally.geometry.regions import Regions
from skytally.geometry.ruler import Ruler
from skytally.measures.base.findings import listing
from skytally.project.evidence import Evidence
from skytally.sources.matching import object_px_of

UNCOUNTED, OTHER, HIGHLIGHTED, REFERENCE = 0, 1, 2, 3
"""A box's role: under the threshold, over it, in the answer, or what a distance is taken from."""


def table_rows(evidence: Evidence) -> Sequence[dict[str, Value]]:
    """The first of the answer's boxes, surest first."""
    shown = evidence.highlighted
    surest = np.argsort(-shown.scores, kind="stable")
    return listing(Regions(evidence.scene, ()), shown[surest])


def packed(evidence: Evidence) -> bytes:
    """A JSON header after its length, ten float32 for each box, then outlines; see ``boxes.js``.

    As JSON, 100,000 boxes would be three times the size and slow to parse.
    """
    ruler = Ruler(evidence.scene)
    kinds, kind = _kinds(evidence)
    layers = evidence.answer.provenance["layers"].values()
    thresholds = [min_score_of(layer) or 0 for layer in layers]
    roles = {HIGHLIGHTED: evidence.shown, REFERENCE: evidence.references, OTHER: evidence.passing}
    role = np.select(list(roles.values()), list(roles), UNCOUNTED)
    outline = evidence.answer.highlight.outline
    header = {
        "count": len(kind),
        "kinds": kinds,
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
    sizes = ruler.sizes(evidence.boxes, ruler.length_unit)
    spans, corners = _outlines(evidence.boxes)
    table = np.column_stack([evidence.boxes.boxes, evidence.boxes.scores, sizes, kind, role, spans])
    return struct.pack("<I", len(text)) + text + table.astype("<f4").tobytes() + corners


def _outlines(found: Detections) -> tuple[Floats, bytes]:
    """Each box's first corner and number of corners; then two bytes for each corner.

    A corner is placed within its box, from 0 to 254, and a pair of 255 starts a ring.
    """
    if found.outlines is None:
        return np.zeros((len(found), 2)), b""
    parts, part_of = shapely.get_parts(found.outlines, return_index=True)
    rings, ring_of = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    owner = part_of[ring_of[ring]]
    low, high = found.boxes[owner, :2], found.boxes[owner, 2:]
    corners = (254 * (points - low) / (high - low)).clip(0, 254).round().astype(np.uint8)
    corners[np.diff(ring, prepend=-1) > 0] = 255  # the last corner repeats the first
    counts = np.bincount(owner, minlength=len(found))
    return np.column_stack([counts.cumsum() - counts, counts]), corners.tobytes()


def _kinds(evidence: Evidence) -> tuple[list[dict[str, str]], Indices]:
    boxes, colours = evidence.boxes, class_colours(evidence.labels)
    kinds, numbers = kinds_of(boxes)
    sized = set(boxes.labels[~boxes.is_point].tolist())
    looks = [
        {
            **kind._asdict(),
            "name": kind.name,
            "colour": kind.colour(colours[kind.label]),
            "shape": "box" if kind.label in sized else "point",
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
            "properties": {"name": zone.name, "area": zone.shape.area > 0},
            "geometry": _geojson(zone.shape),
        }
        for zone in zones
        if not zone.shape.is_empty
    ]


def _geojson(shape: shapely.Geometry) -> Any:
    return None if shape.is_empty else json.loads(shapely.to_geojson(shape))

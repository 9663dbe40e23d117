"""Waypoints for a hand-held GPS or a phone: one at the centre of each box or point."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pyproj

from skytally.domain.planting import PLACE, ROW
from skytally.errors import InputError
from skytally.formats.coordinates import WGS84
from skytally.formats.exports.labels import element, write_xml
from skytally.formats.exports.records import Records

_NAMESPACE = "http://www.topografix.com/GPX/1/1"


def write_gpx(path: Path, images: Iterable[Records]) -> None:
    root = ElementTree.Element("gpx", xmlns=_NAMESPACE, version="1.1", creator="Skytally")
    for records in images:
        scene = records.scene
        if scene.crs is None or pyproj.CRS(scene.crs).geodetic_crs is None:
            raise InputError(
                f"GPX holds only places on the globe, and {scene.name} has no georeference there. "
                "Write a .csv or .gpkg, which can hold other coordinates."
            )
        to_degrees = pyproj.Transformer.from_crs(scene.crs, WGS84, always_xy=True)
        east, north = to_degrees.transform(*scene.to_map(records.detections.centres).T.tolist())
        described = ["health", "diameter_m", *records.further_attributes]
        for row, longitude, latitude in zip(records.rows(), east, north, strict=True):
            point = element(root, "wpt")
            point.attrib.update(lat=f"{latitude:.8f}", lon=f"{longitude:.8f}")
            element(point, "name", _name(row))
            known = (key for key in described if row[key] not in (None, ""))
            element(point, "desc", ", ".join(f"{key} {row[key]}" for key in known))
            element(point, "type", row["label"])
    write_xml(path, root)


def _name(row: dict[str, Any]) -> str:
    """Short, since a receiver shows few letters: "R12-7" is the seventh place in row 12."""
    if row.get(ROW) and row.get(PLACE):
        return f"R{row[ROW]}-{row[PLACE]}"
    return f"{row['label']} {row['id']}"

"""Whether several images show the same ground, so that their counts cannot be added."""

from collections.abc import Sequence

import numpy as np
import pyproj
import shapely

from skytally.domain.scene import Scene

_SLIVER = 0.001


def overlap_warnings(scenes: Sequence[Scene]) -> list[str]:
    if len(scenes) < 2:
        return []
    placed = [scene for scene in scenes if scene.crs and _is_on_earth(scene.crs)]
    outlines = np.array([_outline(scene) for scene in placed], dtype=object)
    first, second = shapely.STRtree(outlines).query(outlines)
    first, second = first[first < second], second[first < second]
    shared = shapely.area(shapely.intersection(outlines[first], outlines[second]))
    smaller = np.minimum(shapely.area(outlines[first]), shapely.area(outlines[second]))
    pairs = np.column_stack([first, second])[shared > _SLIVER * smaller]
    warnings = []
    if len(pairs):
        one, other = (placed[index].name for index in pairs[0])
        more = f", as do {len(pairs) - 1} other pairs" if len(pairs) > 1 else ""
        warnings.append(
            f"{one} and {other} overlap{more}. Adding up their counts would count things twice."
        )
    if len(placed) < len(scenes):
        warnings.append(
            "Images without a georeference may overlap. If they do, do not add up their counts."
        )
    return warnings


def _is_on_earth(crs: str) -> bool:
    return pyproj.CRS(crs).geodetic_crs is not None


def _outline(scene: Scene) -> shapely.Geometry:
    to_degrees = pyproj.Transformer.from_crs(scene.crs, "EPSG:4326", always_xy=True)
    return shapely.transform(
        scene.footprint.convex_hull,
        lambda pixels: np.column_stack(to_degrees.transform(*scene.to_map(pixels).T)),
    )

"""Regions as shapes in pixels, and which boxes are in them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import shapes_of
from skytally.domain.plan import InZone, NearZone, Part, Place, Rectangle, Region, Side
from skytally.domain.sample import Grid
from skytally.domain.scene import TOP_IS_NORTH, Matrix, Scene, Zone
from skytally.geometry.ruler import TOLERANCE, Ruler, UnanswerableError

QUADRANTS: tuple[Side, ...] = ("northwest", "northeast", "southwest", "southeast")

# Centres are tested a hair to the south-east, so one on a dividing line is on exactly one side.
# The two components differ so that the step cannot run along a diagonal boundary.
_NUDGE = np.array([1e-6, -0.7e-6])


def by_compass(part: Part) -> bool:
    return part.side.startswith(("north", "south", "east", "west"))


class Regions:
    """The places of one scene."""

    def __init__(self, scene: Scene, zones: Sequence[Zone]) -> None:
        self.scene = scene
        self._ruler = Ruler(scene)
        self._zones: dict[str, list[Geometry]] = {}
        for zone in zones:
            self._zones.setdefault(zone.name, []).append(zone.shape)
        self._shapes: dict[Place, Geometry] = {}

    @cached_property
    def area_zones(self) -> tuple[str, ...]:
        """Zones that can hold boxes, unlike roads and points."""
        return tuple(name for name, parts in self._zones.items() if any(p.area for p in parts))

    def outline(self, regions: Sequence[Region]) -> Geometry:
        """Where all the regions hold, masked ground included."""
        outline = shapely.box(0, 0, self.scene.width, self.scene.height)
        for region in regions:
            shape = shapely.union_all([self._shape(place) for place in region.places])
            outline = outline - shape if region.outside else outline & shape
        return outline

    def ground(self, regions: Sequence[Region]) -> Geometry:
        """The valid ground on which all the regions hold."""
        if not regions:
            return self.scene.footprint
        parts = shapely.get_parts(self.outline(regions) & self.scene.footprint)
        return shapely.multipolygons(parts[shapely.area(parts) > 0])

    def holds(self, regions: Sequence[Region], boxes: Floats) -> Mask:
        kept = np.ones(len(boxes), dtype=bool)
        for region in regions:
            inside = np.logical_or.reduce([self._holds(place, boxes) for place in region.places])
            kept &= inside != region.outside
        return kept

    def quadrants(self, boxes: Floats) -> dict[Side, Mask]:
        return {side: self._holds(Part(side=side), boxes) for side in QUADRANTS}

    def touching(self, ground: Geometry, boxes: Floats) -> Mask:
        """The boxes that reach onto the ground, wherever their centres are."""
        return _within_reach(ground, boxes, 0)

    def _holds(self, place: Place, boxes: Floats) -> Mask:
        if isinstance(place, NearZone):
            return self._near(place, boxes)
        picture = isinstance(place, Part) and not by_compass(place)
        axes = _axes(TOP_IS_NORTH if picture else self.scene.frame)
        nudge = np.linalg.solve(axes, _NUDGE)
        x, y = ((boxes[:, axis] + boxes[:, axis + 2]) / 2 + nudge[axis] for axis in (0, 1))
        shape = self._shape(place)
        left, top, right, bottom = shape.bounds
        inside: Mask = (x > left) & (x < right) & (y > top) & (y < bottom)
        if not shape.equals(shape.envelope):
            inside[inside] = shapely.contains_xy(shape, x[inside], y[inside])
        return inside

    def _near(self, place: NearZone, boxes: Floats) -> Mask:
        reach = self._ruler.reach(place.distance)
        steps = self._ruler.steps(reach.unit)
        zone = shapely.transform(self._zone(place.name), lambda xy: xy * steps)
        return _within_reach(zone, self._ruler.boxes(boxes, reach.unit), reach.value)

    def _shape(self, place: Place) -> Geometry:
        if place not in self._shapes:
            self._shapes[place] = self._draw(place)
        return self._shapes[place]

    def _draw(self, place: Place) -> Geometry:
        match place:
            case Part():
                return self._part(place)
            case Rectangle():
                return self._rectangle(place)
            case InZone():
                return self._area(place.name)
            case NearZone():
                reach = self._ruler.reach(place.distance)
                steps = self._ruler.steps(reach.unit)
                zone = shapely.transform(self._zone(place.name), lambda xy: xy * steps)
                return shapely.transform(zone.buffer(reach.value), lambda xy: xy / steps)

    def _zone(self, name: str) -> Geometry:
        if name not in self._zones:
            raise UnanswerableError(f"There is no zone named {name}.")
        return shapely.union_all(shapely.make_valid(self._zones[name]))

    def _area(self, name: str) -> Geometry:
        zone = self._zone(name)
        if not zone.area:
            raise UnanswerableError(
                f"{name} is a line or a point, so nothing is inside it. "
                f'Ask what is "within 10 m of {name}".'
            )
        return zone

    def _rectangle(self, place: Rectangle) -> Geometry:
        shape = shapely.box(*place.corners)
        if place.space == "pixel":
            return shape
        if self.scene.transform is None:
            raise UnanswerableError("The image has no georeference, so give the box in pixels.")
        affine = np.reshape(self.scene.transform, (2, 3))
        inverse = np.linalg.inv(affine[:, :2])
        return shapely.transform(shape, lambda xy: (xy - affine[:, 2]) @ inverse.T)

    def _part(self, part: Part) -> Geometry:
        axes = _axes(self.scene.frame if by_compass(part) else TOP_IS_NORTH)
        middle = np.array([self.scene.width, self.scene.height]) / 2
        east, north = np.abs(axes) @ middle
        # Parts run past the image, so that a box centred just outside it is still in one.
        far = 4 * (east + north)
        inner = {"half": 0, "third": 1 / 3, "quarter": 1 / 2}[part.strip]
        side = part.side
        shape = shapely.box(
            east * inner if side.endswith(("east", "right")) else -far,
            north * inner if side.startswith(("north", "top")) else -far,
            -east * inner if side.endswith(("west", "left")) else far,
            -north * inner if side.startswith(("south", "bottom")) else far,
        )
        if side == "centre":
            shape = shapely.box(-east / 3, -north / 3, east / 3, north / 3)
        inverse = np.linalg.inv(axes)
        return shapely.transform(shape, lambda xy: xy @ inverse.T + middle)


def _within_reach(shape: Geometry, boxes: Floats, distance: float) -> Mask:
    x, y = ((boxes[:, :2] + boxes[:, 2:]) / 2).T
    radius = np.hypot(*(boxes[:, 2:] - boxes[:, :2]).T).max(initial=0) / 2
    # Centres settle all but a thin band, and only that band pays for real geometry.
    near: Mask = shapely.contains_xy(shape.buffer(distance * 0.98), x, y)
    band = np.flatnonzero(~near)
    band = band[shapely.contains_xy(shape.buffer((distance + radius) * 1.02), x[band], y[band])]
    tree = shapely.STRtree(shapes_of(boxes[band]))
    near[band[tree.query(shape, predicate="dwithin", distance=distance + TOLERANCE)]] = True
    return near


def _axes(frame: Matrix) -> Floats:
    """Rows that give east and north, scaled to about a pixel and free of rounding dust."""
    axes = np.reshape(frame, (2, 2))
    scaled: Floats = np.round(axes / np.linalg.norm(axes, axis=1, keepdims=True), 12)
    return scaled


def ground_shares(grid: Grid, cells: Indices, ground: shapely.Geometry) -> Floats:
    """How much of each cell is on the ground, from 0 to 1."""
    if ground.area >= grid.width * grid.height:
        return np.ones(len(cells))
    squares = shapely.box(*grid.corners(cells).T)
    ground = shapely.from_wkb(ground.wkb)  # a prepared shape cannot be shared between threads
    shapely.prepare(ground)
    shares: Floats = shapely.covers(ground, squares).astype(float)
    edge = (shares == 0) & shapely.intersects(ground, squares)
    shares[edge] = shapely.area(shapely.intersection(squares[edge], ground)) / shapely.area(
        squares[edge]
    )
    return shares

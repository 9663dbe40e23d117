"""Regions as shapes in pixels, and which boxes are in them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.detections import Column
from skytally.domain.plan import (
    InZone,
    Near,
    NearEdge,
    NearPoint,
    NearZone,
    Part,
    Place,
    Rectangle,
    Region,
    Side,
)
from skytally.domain.sample import Grid
from skytally.domain.scene import TOP_IS_NORTH, Matrix, Plot, Scene, Zone
from skytally.geometry.ruler import Ruler, UnanswerableError
from skytally.geometry.shapes import areas_of, grown, joined, within_reach

QUADRANTS: tuple[Side, ...] = ("northwest", "northeast", "southwest", "southeast")

# Centres are tested a hair to the south-east, so one on a dividing line is on exactly one side.
# The two components differ so that the step cannot run along a diagonal boundary.
_NUDGE = np.array([1e-6, -0.7e-6])
_HAIRLINE_PX = 0.5
_SLIVER = 0.002
_OUTWARD = {"east": (0, 1), "west": (0, -1), "north": (1, 1), "south": (1, -1)}
_OUTWARD |= {"right": (0, 1), "left": (0, -1), "top": (1, 1), "bottom": (1, -1)}


def by_compass(side: Side) -> bool:
    return side.startswith(("north", "south", "east", "west"))


def by_overlap(regions: Sequence[Region]) -> bool:
    """Whether any holds the boxes that touch a place, and not those that are centred in it."""
    places = (place for region in regions for place in region.places)
    return any(isinstance(p, Near) and p.distance and not p.distance.value for p in places)


class Regions:
    """The places of one scene."""

    def __init__(self, scene: Scene, zones: Sequence[Zone]) -> None:
        self.scene = scene
        self._ruler = Ruler(scene)
        self._zones: dict[str, list[Geometry]] = {}
        for zone in zones:
            self._zones.setdefault(zone.name, []).append(zone.shape)
        self._shapes: dict[Place, Geometry] = {}
        self._plots = {zone.name: zone.plot for zone in zones if zone.plot}
        areas = (name for name, parts in self._zones.items() if any(p.area for p in parts))
        self.stands = tuple(name for name in areas if name not in self._plots)
        """The zones that have an area and are no sample plots."""

    @property
    def plots(self) -> dict[str, Plot]:
        """By name. It is an error to have none."""
        if not self._plots:
            raise UnanswerableError("No sample plots were given. Add their table with --plots.")
        return self._plots

    def is_area_zone(self, name: str) -> bool:
        return any(part.area for part in self._zones.get(name, ()))

    @property
    def has_field_counts(self) -> bool:
        return any(plot.field_count is not None for plot in self._plots.values())

    @cached_property
    def plot_shapes(self) -> Column:
        """In the order of ``plots``."""
        return np.array([self._shape(InZone(name=name)) for name in self.plots])

    @cached_property
    def plot_centres(self) -> Floats:
        centres: Floats = shapely.get_coordinates(shapely.centroid(self.plot_shapes))
        return centres

    def plot_shares(self, ground: Geometry) -> Floats:
        """How much of each plot is on the ground, from 0 to 1."""
        return shares_on(ground, self.plot_shapes)

    def members(self, names: Sequence[str], boxes: Floats) -> list[Indices]:
        """The rows of the boxes in each zone, without trying every box in every one."""
        across = (boxes[:, 0] + boxes[:, 2]) / 2
        order = np.argsort(across)
        across, members = across[order], list[Indices]()
        for place in (InZone(name=name) for name in names):
            left, _, right, _ = self._shape(place).bounds
            rows = order[slice(*np.searchsorted(across, (left - 1, right + 1)))]
            members.append(rows[self._holds(place, boxes[rows])])
        return members

    @cached_property
    def area_zones(self) -> tuple[str, ...]:
        """The stands, or else the plots. It is an error to have neither."""
        if not (names := self.stands or tuple(self._plots)):
            raise UnanswerableError("No zones with an area were given. Add them with --zones.")
        return names

    @cached_property
    def overlapping_zones(self) -> list[tuple[str, str]]:
        """The pairs that share more ground than a line that was drawn twice would."""
        names = self.area_zones
        shapes = np.array([self._shape(InZone(name=name)) for name in names])
        pairs = shapely.STRtree(shapes).query(shapes, predicate="intersects")
        first, second = pairs[:, pairs[0] < pairs[1]]
        shared = shapely.area(shapely.intersection(shapes[first], shapes[second]))
        areas = shapely.area(shapes)
        real = shared > _SLIVER * np.minimum(areas[first], areas[second])
        return sorted((names[a], names[b]) for a, b in zip(first[real], second[real], strict=True))

    def reach_across(self, region: Region) -> tuple[float, float]:
        """The least and the greatest x of its places."""
        left, _, right, _ = shapely.total_bounds([self._shape(place) for place in region.places])
        return left, right

    def zone_share(self, name: str) -> float:
        """How much of a zone is valid ground of this image."""
        shape = self._shape(InZone(name=name))
        return float((shape & self.scene.footprint).area / shape.area)

    def outline(self, regions: Sequence[Region]) -> Geometry:
        """Where all the regions hold, masked ground included."""
        outline = shapely.box(0, 0, self.scene.width, self.scene.height)
        for region in regions:
            shape = joined([self._shape(place) for place in region.places])
            outline = outline - shape if region.outside else outline & shape
        return outline

    def ground(self, regions: Sequence[Region]) -> Geometry:
        """The valid ground on which all the regions hold."""
        if not regions:
            return self.scene.footprint
        return areas_of(self.outline(regions) & self.scene.footprint)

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
        return within_reach(ground, boxes, 0)

    def near(self, place: Near, boxes: Floats) -> Mask:
        """By their centres, so that a count goes with the area. A distance of zero is overlap."""
        reach = self._ruler.reach(place.distance)
        if not reach.value:
            return self.reaching(place, boxes)
        shape = self._ruler.shape(self._target(place), reach.unit)
        centres = self._ruler.points((boxes[:, :2] + boxes[:, 2:]) / 2, reach.unit)
        return within_reach(shape, np.hstack([centres, centres]), reach.value)

    def reaching(self, place: Near, boxes: Floats) -> Mask:
        """The boxes that have any part within the distance."""
        reach = self._ruler.reach(place.distance)
        steps = self._ruler.steps(reach.unit)
        shape = shapely.transform(self._target(place), lambda xy: xy * steps)
        return within_reach(shape, self._ruler.boxes(boxes, reach.unit), reach.value)

    def _holds(self, place: Place, boxes: Floats) -> Mask:
        if isinstance(place, Near):
            return self.near(place, boxes)
        picture = isinstance(place, Part) and not by_compass(place.side)
        axes = _axes(TOP_IS_NORTH if picture else self.scene.compass)
        nudge = np.linalg.solve(axes, _NUDGE)
        x, y = ((boxes[:, axis] + boxes[:, axis + 2]) / 2 + nudge[axis] for axis in (0, 1))
        shape = self._shape(place)
        left, top, right, bottom = shape.bounds
        inside: Mask = (x > left) & (x < right) & (y > top) & (y < bottom)
        if not shape.equals(shape.envelope):
            inside[inside] = shapely.contains_xy(shape, x[inside], y[inside])
        return inside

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
            case _:
                return self._buffer(place)

    def _buffer(self, place: Near) -> Geometry:
        reach, target = self._ruler.reach(place.distance), self._target(place)
        if not reach.value:
            return target if target.area else grown(target, _HAIRLINE_PX)
        inverse = np.linalg.inv(self._ruler.matrix(reach.unit))
        buffer = grown(self._ruler.shape(target, reach.unit), reach.value)
        return shapely.transform(buffer, lambda xy: xy @ inverse.T)

    def _target(self, place: Near) -> Geometry:
        """What the distance is measured from."""
        match place:
            case NearPoint():
                return self._point(place)
            case NearEdge():
                rings = shapely.get_exterior_ring(shapely.get_parts(self.scene.footprint))
                return (
                    self._facing(rings, place.side)
                    if place.side
                    else shapely.multilinestrings(rings)
                )
            case NearZone(boundary=False):
                return self._zone(place.name)
            case NearZone():
                # Zone by zone, since a union would lose the fence between two neighbours.
                zones = map(self._zone, self.area_zones if place.name is None else [place.name])
                lines = [areas_of(zone).boundary if zone.area else zone for zone in zones]
                return shapely.GeometryCollection(lines)

    def _facing(self, rings: Sequence[Geometry], side: Side) -> Geometry:
        """The stretches of some outlines that look more that way than any other."""
        axes = _axes(self.scene.compass if by_compass(side) else TOP_IS_NORTH)
        axis, sign = _OUTWARD[side]
        stretches = []
        for ring in shapely.simplify(rings, max(self.scene.width, self.scene.height) / 200):
            corners = shapely.get_coordinates(ring)
            east, north = (np.diff(corners, axis=0) @ axes.T).T
            anticlockwise = shapely.is_ccw(shapely.linearrings(corners @ axes.T))
            outward = np.array([north, -east]) * (1 if anticlockwise else -1)
            facing = np.flatnonzero(sign * outward[axis] >= np.abs(outward[1 - axis]))
            stretches += [corners[at : at + 2] for at in facing]
        return shapely.MultiLineString(stretches)

    def _zone(self, name: str | None) -> Geometry:
        if name is None and not self._zones:
            raise UnanswerableError("No zones were given. Add them with --zones.")
        if name is not None and name not in self._zones:
            raise UnanswerableError(f"There is no zone named {name}.")
        drawn = [one for one in self._zones if one not in self._plots]
        return self._union((drawn or self._zones) if name is None else [name])

    def _union(self, names: Iterable[str]) -> Geometry:
        return shapely.union_all(shapely.make_valid([p for one in names for p in self._zones[one]]))

    def _area(self, name: str | None) -> Geometry:
        zone = self._union(self.area_zones) if name is None else self._zone(name)
        if not zone.area:
            raise UnanswerableError(
                f"{name} is a line or a point, so nothing is inside it. "
                f'Ask what is "within 10 m of {name}".'
            )
        return areas_of(zone)

    def _rectangle(self, place: Rectangle) -> Geometry:
        shape = shapely.box(*place.corners)
        if place.space == "pixel":
            return shape
        if self.scene.transform is None:
            raise UnanswerableError("The image has no georeference, so give the box in pixels.")
        return shapely.transform(shape, self.scene.from_map)

    def _point(self, place: NearPoint) -> Geometry:
        scene, at = self.scene, np.array([place.at])
        if place.space == "latlon":
            import pyproj

            if not (scene.crs and pyproj.CRS(scene.crs).geodetic_crs):
                raise UnanswerableError(
                    "The image has no CRS that places it on the Earth, so a latitude and "
                    "longitude cannot be found on it. Give the point in pixels."
                )
            to_map = pyproj.Transformer.from_crs("EPSG:4326", scene.crs, always_xy=True)
            at = np.array([to_map.transform(place.at[1], place.at[0])])
        elif place.space == "map" and scene.transform is None:
            raise UnanswerableError("The image has no georeference, so give the point in pixels.")
        point = shapely.Point(*(at if place.space == "pixel" else scene.from_map(at)))
        reach = self._ruler.reach(place.distance)
        if not point.is_valid or not shapely.dwithin(
            *self._ruler.shape([point, self.outline(())], reach.unit), reach.value
        ):
            order = "latitude comes first" if place.space == "latlon" else "x comes first"
            raise UnanswerableError(
                f"The point ({place.at[0]:.10g}, {place.at[1]:.10g}) is outside the image, and too "
                f"far off to reach it. Check its signs, and that {order}."
            )
        return point

    def _part(self, part: Part) -> Geometry:
        axes = _axes(self.scene.compass if by_compass(part.side) else TOP_IS_NORTH)
        inverse = np.linalg.inv(axes)
        middle = np.array([self.scene.width, self.scene.height]) / 2
        east, north = np.abs(axes) @ middle
        if zone := None if part.zone is None else self._area(part.zone):
            corners = shapely.get_coordinates(zone) @ axes.T
            middle = inverse @ (corners.min(axis=0) + corners.max(axis=0)) / 2
            east, north = np.ptp(corners, axis=0) / 2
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
        shape = shapely.transform(shape, lambda xy: xy @ inverse.T + middle)
        return areas_of(shape & zone) if zone else shape


def _axes(frame: Matrix) -> Floats:
    """Rows that give east and north, scaled to about a pixel and free of rounding dust."""
    axes = np.reshape(frame, (2, 2))
    scaled: Floats = np.round(axes / np.linalg.norm(axes, axis=1, keepdims=True), 12)
    return scaled


def ground_shares(grid: Grid, cells: Indices, ground: shapely.Geometry) -> Floats:
    """How much of each cell is on the ground, from 0 to 1."""
    if ground.area >= grid.width * grid.height:
        return np.ones(len(cells))
    return shares_on(ground, shapely.box(*grid.corners(cells).T))


def shares_on(ground: Geometry, shapes: Column) -> Floats:
    """The same, of any areas."""
    ground = shapely.from_wkb(ground.wkb)  # a prepared shape cannot be shared between threads
    shapely.prepare(ground)
    shares: Floats = shapely.covers(ground, shapes).astype(float)
    edge = (shares == 0) & shapely.intersects(ground, shapes)
    shares[edge] = shapely.area(shapely.intersection(shapes[edge], ground)) / shapely.area(
        shapes[edge]
    )
    return shares

"""A map to print: the image, with named stands and plots and whatever was found on it."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely
from PIL import Image, ImageDraw

from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.scene import Zone
from skytally.formats.change_picture import View
from skytally.formats.maps.labels import Label, Lettering
from skytally.formats.maps.margin import (
    INK,
    POINT,
    WIDTH,
    Key,
    ScaleBar,
    Symbol,
    draw_mark,
    with_margin,
)
from skytally.geometry.ruler import Ruler
from skytally.imagery.image import AerialImage

STAND_COLOUR = "#ffffff"
MOST_DRAWN = 20_000
"""Of one kind. More would hide the ground, and say nothing."""
PAGE = (WIDTH, round(1.1 * WIDTH))
_NAME_SIZES = (10, 8.5, 7, 6)
_SMALLEST_CROWN_PX = 24
_FEW, _MOST_NAMED = 12, 1_000


@dataclass
class StandNames:
    """How the stands are marked, where their whole names found no room."""

    size: float = _NAME_SIZES[0]
    left_off: str = ""
    """The words with which every name begins."""
    numbers: dict[str, int] = field(default_factory=dict)
    unmarked: int = 0


class SurveyMap:
    """Draw from the ground up; ``finished`` then adds the names and the margin."""

    def __init__(
        self, image: AerialImage, unit: str, view: View | None = None, room: tuple[int, int] = PAGE
    ) -> None:
        """``unit`` is the scale bar's, which is in pixels where the image has no scale.

        ``view`` gives other pixels of the same ground, such as an earlier date's.
        """
        scene = self._scene = image.scene
        self._unit = unit if scene.ground else "px"
        steps = Ruler(scene).steps(self._unit)
        extent = steps * (scene.width, scene.height)
        self._per_pixel = float(max(extent / room))
        width, height = (max(1, round(side / self._per_pixel)) for side in extent)
        pixels, valid = (view or image.view)(image.raster.extent, (width, height))
        self._zoom, self._shift = np.array([width / scene.width, height / scene.height]), (0, 0)
        if np.linalg.det(np.reshape(scene.frame, (2, 2))) > 0:  # stored as its mirror image
            pixels, valid, self._shift = pixels[::-1], valid[::-1], (0, height)
            self._zoom[1] *= -1
        self._picture = Image.fromarray(np.where(valid[..., None], pixels, np.uint8(235)))
        self._pen = ImageDraw.Draw(self._picture, "RGBA")
        self.lettering = Lettering((width, height), _NAME_SIZES[-1] * POINT)
        self._inks: list[str] = []
        self.keys: list[Key] = []

    @property
    def north(self) -> float | None:
        """In degrees clockwise from the map's top."""
        if not self._scene.knows_north:
            return None
        right, down = np.linalg.solve(np.reshape(self._scene.compass, (2, 2)), (0, 1)) * self._zoom
        return math.degrees(math.atan2(right, -down))

    def placed(self, pixels: Floats) -> Floats:
        return np.asarray(pixels * self._zoom + self._shift)

    def add_objects(self, name: str, colour: str, found: Detections) -> None:
        """As outlines where they are large enough to show, and else as dots."""
        sides = (found.boxes[:, 2:] - found.boxes[:, :2]) * np.abs(self._zoom)
        if np.median(sides) < _SMALLEST_CROWN_PX or found.is_point.any():
            self.add_marks(name, colour, found.centres, "dot")
            return
        width = int(np.clip(np.median(sides) / 12, 3, 5))
        self._draw_lines(list(found.crowns()), colour, width)
        self.keys.append(Key(name, colour, "ring"))

    def add_marks(self, name: str, colour: str, points: Floats, symbol: Symbol) -> None:
        apart = math.sqrt(self._picture.width * self._picture.height / len(points))
        radius = float(np.clip(apart / 8, 2, (5 if symbol == "cross" else 2.5) * POINT))
        symbol = symbol if radius >= 2 * POINT else "dot"  # a small cross is all rim
        for x, y in self.placed(points).tolist():
            draw_mark(self._pen, symbol, x, y, radius, colour)
        self.keys.append(Key(name, colour, symbol))

    def add_lines(self, name: str, colour: str, lines: Sequence[shapely.Geometry]) -> None:
        self._draw_lines(lines, colour, int(np.clip(120 / len(lines), 1, 4)), rim=len(lines) < 40)
        self.keys.append(Key(name, colour, "line"))

    def add_patches(self, name: str, colour: str, shapes: Sequence[shapely.Geometry]) -> None:
        from rasterio.features import rasterize

        inside = rasterize(shapely.transform(shapes, self.placed), self._picture.size[::-1])
        self._picture.paste(colour, mask=Image.fromarray((inside * 110).astype(np.uint8)))
        if shapely.get_num_coordinates(shapes).sum() <= MOST_DRAWN:
            self._draw_lines(shapes, colour, 3, rim=False)
        self.keys.append(Key(name, colour, "patch"))

    def add_boundaries(self, name: str, zones: Sequence[Zone]) -> None:
        width = round((2 if len(zones) < 50 else 1) * POINT)
        self._draw_lines([zone.shape for zone in zones], STAND_COLOUR, width)
        self.keys.insert(0, Key(name, STAND_COLOUR, "area"))

    def name_stands(self, zones: Sequence[Zone]) -> StandNames:
        """By name if all find room; else without the words that all share; else by number."""
        names, shapes = self._on_the_map(zones)
        shared = os.path.commonprefix(names).rpartition(" ")[0] if names[1:] else ""  # noqa: RUF071
        numbers = {one: at for at, one in enumerate(dict.fromkeys(z.name for z in zones), 1)}
        ways = [(names, StandNames())]
        ways += [([one[len(shared) :] for one in names], StandNames(left_off=shared))] * bool(
            shared
        )
        ways.append(([str(numbers[one]) for one in names], StandNames(numbers=numbers)))
        if not 0 < len(names) <= _MOST_NAMED:
            return StandNames(unmarked=len(names))
        for texts, way in ways:
            for way.size in _NAME_SIZES[len(names) > _FEW :]:
                # A few names may stand beside their stands, but only once larger type has failed.
                spare = max(_FEW, len(names) // 8) if way.size <= _NAME_SIZES[-2] else 0
                if labels := self.lettering.all_of(shapes, texts, way.size * POINT, spare):
                    self._keep(labels, STAND_COLOUR)
                    return way
        marked = self._keep(self.lettering.tried(shapes, texts, way.size * POINT), STAND_COLOUR)
        return replace(way, unmarked=len(names) - marked)

    def add_places(self, name: str, colour: str, zones: Sequence[Zone]) -> None:
        """Plots, roads or points, each named if there is room."""
        names, shapes = self._on_the_map(zones)
        small = [one for one in shapes if one.length < 12 * POINT]
        self._draw_lines([zone.shape for zone in zones], colour, round(1.3 * POINT))
        for centre in shapely.get_coordinates(shapely.centroid(small)).tolist():
            self._pen.circle(centre, 2.4 * POINT, outline=(0, 0, 0, 200), width=round(1.5 * POINT))
            self._pen.circle(centre, 2.2 * POINT, outline=colour, width=round(POINT))
        lines = any(shapely.get_dimensions(zone.shape) == 1 for zone in zones)
        self.keys.append(Key(name, colour, "line" if lines else "ring"))
        if 0 < len(names) <= _MOST_NAMED:
            size = _NAME_SIZES[-2] if len(names) < 30 else _NAME_SIZES[-1]
            self._keep(self.lettering.tried(shapes, names, size * POINT), colour)

    def add_names(
        self, shapes: Sequence[shapely.Geometry], texts: Sequence[str], colour: str, *, beside: bool
    ) -> None:
        """Those that find room. ``beside`` keeps each off its own shape."""
        placed = shapely.transform(shapes, self.placed)
        self._keep(self.lettering.tried(placed, texts, _NAME_SIZES[-2] * POINT, beside), colour)

    def finished(self) -> Image.Image:
        return with_margin(self.lettered(), self.keys, self.scale, self.north)

    @property
    def scale(self) -> ScaleBar:
        return ScaleBar(self._per_pixel, self._unit, self._scene.scale_source == "camera")

    def lettered(self) -> Image.Image:
        """With its names, but no margin."""
        labels = list(zip(self.lettering.labels, self._inks, strict=True))
        for label, colour in labels:
            if not label.within:
                end = np.clip(label.anchor, label.box[:2], label.box[2:]).tolist()
                self._pen.line([*label.anchor, *end], (0, 0, 0, 200), 5)
                self._pen.line([*label.anchor, *end], colour, 2)
        for label, colour in labels:
            middle = np.reshape(label.box, (2, 2)).mean(axis=0).tolist()
            self._pen.rounded_rectangle(label.box, POINT, f"{colour}e6")
            spacing = 0.15 * label.font.size
            self._pen.text(middle, label.text, INK, label.font, "mm", spacing, "center")
        return self._picture

    def _keep(self, labels: Iterable[Label | None], colour: str) -> int:
        placed = list(filter(None, labels))
        self.lettering.labels += placed
        self._inks += [colour] * len(placed)
        return len(placed)

    def _on_the_map(self, zones: Sequence[Zone]) -> tuple[list[str], list[shapely.Geometry]]:
        """Each name once, with the part of its shape that the map shows."""
        parts: dict[str, list[shapely.Geometry]] = {}
        for zone in zones:
            parts.setdefault(zone.name, []).append(shapely.transform(zone.shape, self.placed))
        frame = shapely.box(0, 0, *self._picture.size)
        seen = {name: shapely.union_all(own) & frame for name, own in parts.items()}
        seen = {name: shape for name, shape in seen.items() if not shape.is_empty}
        return list(seen), list(seen.values())

    def _draw_lines(
        self, shapes: Sequence[shapely.Geometry], colour: str, width: int, *, rim: bool = True
    ) -> None:
        """A dark rim keeps a colour legible on bright ground."""
        parts = shapely.get_parts(shapely.get_parts(shapely.transform(shapes, self.placed)))
        lines = [*shapely.get_rings(parts), *parts[shapely.get_dimensions(parts) == 1]]
        # Pillow's coordinates overflow on a boundary that runs far beyond the image.
        lines = shapely.clip_by_rect(lines, -20, -20, *np.add(self._picture.size, 20))
        paths = [shapely.get_coordinates(one).ravel().tolist() for one in shapely.get_parts(lines)]
        for ink, thickness in [((0, 0, 0, 150), width + 2 + width // 3)] * rim + [(colour, width)]:
            for path in paths:
                self._pen.line(path, ink, thickness, "curve" if thickness > 6 else None)

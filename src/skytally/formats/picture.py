"""Draws boxes and points on the image, with a caption, a legend, a scale bar and north."""

from __future__ import annotations

import io
import math
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFont

from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.domain.classes import TREE
from skytally.domain.detections import Detections, are_points
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.fonts import font_for
from skytally.formats.colours import REFERENCE_COLOUR, class_colours, kinds_of
from skytally.formats.files import replacing
from skytally.geometry.boxes import reaching
from skytally.geometry.proximity import nearest
from skytally.imagery.image import AerialImage

PAPER, INK = "#1c2024", "#f2f4f5"
_SHORTEST_PX, _LONGEST_PX = 900, 2400
_NARROWEST = 640
_MARGIN, _LINE = 14, 26

Group = tuple[str, str, Detections]
"""A name for the legend, a colour and boxes."""


def draw_picture(
    image: AerialImage,
    shown: Detections,
    caption: str,
    context: Detections | None = None,
    outline: shapely.Geometry | None = None,
    window: Window | None = None,
    longest: int = _LONGEST_PX,
    *,
    references: Detections | None = None,
    labels: Sequence[str] = (),
) -> Image.Image:
    """``shown`` is drawn in colour and counted in the legend; ``context`` is drawn faintly.

    ``labels`` are all the survey's, so that a class has one colour in all its pictures.
    """
    if window is not None:
        window = _within(window, image.scene)
        shown = shown[reaching(window, shown.boxes)]
    groups = groups_of(shown, labels)
    if references is not None and len(references):
        groups.insert(0, ("Measured from", REFERENCE_COLOUR, references))
    return draw_groups(image, groups, caption, context, outline, window, longest)


def draw_groups(
    image: AerialImage,
    groups: Sequence[Group],
    caption: str,
    context: Detections | None = None,
    outline: shapely.Geometry | None = None,
    window: Window | None = None,
    longest: int = _LONGEST_PX,
    struck: str | None = None,
) -> Image.Image:
    """The group named by ``struck`` is struck through."""
    scene, window = image.scene, window or image.raster.extent
    zoom, size = zoom_for(window, longest)
    view = image.view(window, size)
    picture = draw_panel(view, scene, window, zoom, groups, context, outline, struck)
    return with_footer(picture, caption, legend_of(groups, context), scene, zoom)


def zoom_for(window: Window, longest: int) -> tuple[float, tuple[int, int]]:
    """With the size that the window then has."""
    side = max(window.width, window.height)
    zoom = float(np.clip(side, _SHORTEST_PX, longest)) / side
    return zoom, (max(1, round(window.width * zoom)), max(1, round(window.height * zoom)))


def greyed(pixels: Pixels, valid: Mask) -> Image.Image:
    shown = pixels.astype(np.uint8)
    shown[~valid] = 60
    return Image.fromarray(shown)


def draw_panel(
    view: tuple[Pixels, Mask],
    scene: Scene,
    window: Window,
    zoom: float,
    groups: Sequence[Group],
    context: Detections | None,
    outline: shapely.Geometry | None,
    struck: str | None = None,
) -> Image.Image:
    """A view of a window, with the boxes and north on it."""
    origin, picture = np.tile(window[:2], 2), greyed(*view)
    pen = ImageDraw.Draw(picture, "RGBA")
    if context is not None:
        draw_faintly(pen, (context.boxes[~context.outlined] - origin) * zoom)
        for ring in _rings(context, origin, zoom):
            pen.line(ring, fill=(255, 255, 255, 140))
    if outline is not None:
        _draw_outline(pen, shapely.transform(outline, lambda points: (points - origin[:2]) * zoom))
    radius = _marker_radius([found.boxes for *_, found in groups], zoom, max(picture.size))
    for name, colour, found in groups:
        placed = (found.boxes - origin) * zoom
        points = are_points(placed)
        draw_boxes(pen, placed[~points & ~found.outlined], colour)
        _draw_crowns(pen, found, origin, zoom, colour)
        for centre in placed[points, :2].tolist():
            pen.circle(centre, radius, colour, "black", 1 + (radius > 4))
        placed[points] += 1.6 * radius * np.array([-1, -1, 1, 1])
        for diagonal in placed.tolist() if name == struck else ():
            pen.line(diagonal, fill=(0, 0, 0, 170), width=4)
            pen.line(diagonal, fill=colour, width=2)
    if abs(bearing := scene.north_bearing or 0) >= 1:
        _draw_north(pen, bearing, picture.width)
    return picture


def legend_of(groups: Sequence[Group], context: Detections | None) -> list[tuple[str, str]]:
    legend = [(f"{name}: {len(found):,}", colour) for name, colour, found in groups]
    if context is not None and len(context):
        others = "Others" if context.is_point.any() else "Other boxes"
        legend.append((f"{others}: {len(context):,}", "#9aa0a6"))
    return legend or [("No boxes", PAPER)]


def draw_faintly(pen: ImageDraw.ImageDraw, boxes: Floats) -> None:
    points = are_points(boxes)
    for box in boxes[~points].tolist():
        pen.rectangle(box, outline=(255, 255, 255, 140))
    for centre in boxes[points, :2].tolist():
        pen.circle(centre, 4, outline=(0, 0, 0, 140))
        pen.circle(centre, 3, outline=(255, 255, 255, 200))


def _marker_radius(groups: Sequence[Floats], zoom: float, side: int) -> float:
    """Large enough to find, and small enough to leave most neighbours apart."""
    boxes = np.vstack([np.empty((0, 4)), *groups])
    points = boxes[are_points(boxes), :2] * zoom
    rows = np.arange(len(points))
    spacing = np.median(nearest(points, rows, points, rows)[0]) if len(points) else np.inf
    return float(np.clip(spacing / 4, 2.5, max(5, side / 160)))


def as_jpeg(picture: Image.Image) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=85, subsampling=0)  # subsampling greys thin lines
    return buffer.getvalue()


def save_picture(picture: Image.Image, path: Path) -> None:
    with replacing(path) as scratch:
        # A photograph has no long repeats, so seeking only runs is quicker, and no larger.
        picture.save(scratch, "PNG", compress_type=zlib.Z_RLE)


def _within(window: Window, scene: Scene) -> Window:
    inside = Window(*np.clip(window, 0, [scene.width, scene.height] * 2).tolist())
    if inside.width <= 0 or inside.height <= 0:
        raise InputError(
            f"The box {list(window)} holds none of the image, which is {scene.width} x "
            f"{scene.height} px. Give xmin, ymin, xmax and ymax."
        )
    return inside


def groups_of(shown: Detections, labels: Sequence[str]) -> list[Group]:
    kinds, numbers = kinds_of(shown)
    colours = class_colours([*labels, *(kind.label for kind in kinds)])
    members: dict[tuple[str, str], list[int]] = {}
    for at, kind in sorted(enumerate(kinds), key=lambda one: (one[1].label != TREE, one[1].label)):
        members.setdefault((kind.name, kind.colour(colours[kind.label])), []).append(at)
    return [(*look, shown[np.isin(numbers, own)]) for look, own in members.items()]


def draw_boxes(pen: ImageDraw.ImageDraw, boxes: Floats, colour: str) -> None:
    for left, top, right, bottom in boxes.tolist():
        large = min(right - left, bottom - top) >= 14
        if large:  # a dark rim keeps the colour legible on bright ground
            pen.rectangle(
                (left - 1, top - 1, right + 1, bottom + 1), outline=(0, 0, 0, 170), width=4
            )
        pen.rectangle((left, top, right, bottom), outline=colour, width=2 if large else 1)


def _draw_crowns(
    pen: ImageDraw.ImageDraw, found: Detections, origin: Floats, zoom: float, colour: str
) -> None:
    roomy = (found.boxes[:, 2] - found.boxes[:, 0]) * zoom >= 80
    width = 4 if roomy.sum() > len(found) / 2 else 2
    for ring in _rings(found, origin, zoom):
        large = max(ring[::2]) - min(ring[::2]) >= 14
        if large:
            pen.line(ring, fill=(0, 0, 0, 170), width=width + 2)
        pen.line(ring, fill=colour, width=width if large else 1)


def _rings(found: Detections, origin: Floats, zoom: float) -> Iterator[list[float]]:
    if found.outlines is not None:
        for ring in shapely.get_rings(shapely.get_parts(found.outlines)):
            yield ((shapely.get_coordinates(ring) - origin[:2]) * zoom).ravel().tolist()


def _draw_outline(pen: ImageDraw.ImageDraw, outline: shapely.Geometry) -> None:
    for ring in shapely.get_rings(shapely.get_parts(outline)):
        points = shapely.get_coordinates(ring).ravel().tolist()
        pen.line(points, fill=(0, 0, 0, 200), width=6, joint="curve")
        pen.line(points, fill="white", width=3, joint="curve")


def _draw_north(pen: ImageDraw.ImageDraw, bearing: float, width: int) -> None:
    """A needle in the top right corner, with an N at its point."""
    radius = 38 * max(1.0, width / 1100)
    centre = np.array([width - 1.2 * radius, 1.2 * radius])
    sin, cos = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
    shape = np.array([(0, 0.6), (0, 0.25), (0.27, -0.7), (0, -0.48), (-0.27, -0.7)])
    letter, *needle = map(tuple, (centre + radius * shape @ [[cos, sin], [sin, -cos]]).tolist())
    pen.circle(centre.tolist(), radius, (28, 32, 36, 200))
    pen.polygon(needle, INK)
    pen.text(letter, "N", INK, font_for("N", radius / 2), anchor="mm")


def with_footer(
    picture: Image.Image, caption: str, legend: list[tuple[str, str]], scene: Scene, zoom: float
) -> Image.Image:
    width = max(picture.width, _NARROWEST)
    unit = max(1.0, width / 1100)
    margin, line = round(_MARGIN * unit), round(_LINE * unit)
    font = font_for(" ".join([caption, *(text for text, _ in legend)]), 16 * unit)
    bar, bar_text = _scale_bar(scene, zoom, width / 6)
    lines = _wrap(caption, font, width - 2 * margin)

    places, x, row = [], float(margin), len(lines)
    room = width - 3 * margin - bar - font.getlength(bar_text)
    for text, _ in legend:
        needed = line + font.getlength(text)
        if x > margin and x + needed > room:
            x, row = margin, row + 1
        places.append((x, row))
        x += needed + 2 * margin

    page = Image.new("RGB", (width, picture.height + 2 * margin + (row + 1) * line), PAPER)
    page.paste(picture, ((width - picture.width) // 2, 0))
    pen = ImageDraw.Draw(page)

    def middle(of_row: int) -> float:
        return picture.height + margin + (of_row + 0.5) * line

    for number, text in enumerate(lines):
        pen.text((margin, middle(number)), text, INK, font, anchor="lm")
    for (text, colour), (x, at) in zip(legend, places, strict=True):
        half = 0.3 * line
        swatch = (x, middle(at) - half, x + 2 * half, middle(at) + half)
        pen.rectangle(swatch, outline=colour, width=round(3 * unit))
        pen.text((x + line, middle(at)), text, INK, font, anchor="lm")
    right, y = width - margin, middle(row)
    pen.rectangle((right - bar, y - 2 * unit, right, y + 2 * unit), fill=INK)
    pen.text((right - bar - margin / 2, y), bar_text, INK, font, anchor="rm")
    return page


def _scale_bar(scene: Scene, zoom: float, most_px: float) -> tuple[float, str]:
    per_px = (scene.gsd_m[0] if scene.gsd_m else 1) / zoom
    power = 10.0 ** math.floor(math.log10(most_px * per_px))
    length = max(step * power for step in (1, 2, 5) if step * power <= most_px * per_px * 1.001)
    about = "about " if scene.scale_source == "camera" else ""
    return length / per_px, f"{about}{length:,g} {'m' if scene.gsd_m else 'px'}"


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    lines = [""]
    for word in text.encode(errors="replace").decode().split():
        if lines[-1] and font.getlength(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines if len(lines) <= 4 else [*lines[:3], lines[3] + " ..."]

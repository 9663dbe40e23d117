"""The margin under a printed map: its legend, scale bar and north arrow."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw

from skytally.fonts import font_for

WIDTH = 1800
POINT = WIDTH / 500
"""Pixels for each printer's point, where the map is as wide as the text of a page."""
INK = "#1c2024"
_TEXT, _ROW, _NORTH, _BAR = 8 * POINT, 13 * POINT, 44 * POINT, 130 * POINT

Symbol = Literal["area", "line", "ring", "dot", "cross", "patch"]


@dataclass(frozen=True)
class Key:
    text: str
    colour: str
    symbol: Symbol


@dataclass(frozen=True)
class ScaleBar:
    per_pixel: float
    """In ``unit``."""
    unit: str
    estimated: bool = False

    @property
    def length(self) -> float:
        """The longest round one that there is room for."""
        most = _BAR * self.per_pixel
        power = 10.0 ** math.floor(math.log10(most))
        return max(step * power for step in (1, 2, 4, 5) if step * power <= most * 1.001)


def with_margin(
    picture: Image.Image,
    keys: Sequence[Key],
    scale: ScaleBar,
    north: float | None,
    *,
    framed: bool = True,
) -> Image.Image:
    """``north`` is in degrees clockwise from the top. Where it is unknown there is no arrow."""
    top = picture.height + 7 * POINT
    room = WIDTH - _BAR - _NORTH - 50 * POINT
    texts = [textwrap.shorten(key.text, 55, placeholder="…") for key in keys]
    font = font_for(" ".join(texts), _TEXT)
    step = max(map(font.getlength, texts), default=0) + 32 * POINT
    rows = math.ceil(len(keys) / max(1, int((room + 12 * POINT) // step)))
    rows = max(rows, min(len(keys), 3))
    page = Image.new("RGB", (WIDTH, round(top + max(rows * _ROW, _NORTH))), "white")
    page.paste(picture, (left := (WIDTH - picture.width) // 2, 0))
    pen = ImageDraw.Draw(page, "RGBA")
    if framed:
        pen.rectangle((left, 0, left + picture.width - 1, picture.height), outline=INK, width=2)
    for at, (key, text) in enumerate(zip(keys, texts, strict=True)):
        x, y = at // rows * step, top + (at % rows + 0.5) * _ROW
        _draw_symbol(pen, key, x + 8 * POINT, y)
        pen.text(
            (x + 20 * POINT, y), text.encode(errors="replace").decode(), INK, font, anchor="lm"
        )
    _draw_scale(pen, scale, WIDTH - _NORTH * (north is not None) - 28 * POINT, top + 20 * POINT)
    if north is not None:
        _draw_north(pen, north, np.array([WIDTH - _NORTH / 2, top + _NORTH / 2]))
    return page


def draw_mark(
    pen: ImageDraw.ImageDraw, symbol: Symbol, x: float, y: float, radius: float, colour: str
) -> None:
    if symbol == "dot":
        pen.circle((x, y), radius, colour, (0, 0, 0, 200) if radius > 3 else None)
        return
    for ink, width in (((0, 0, 0, 200), 0.5 * radius + 3), (colour, 0.5 * radius)):
        for way in (radius, -radius):
            pen.line((x - radius, y - way, x + radius, y + way), ink, max(1, round(width)))


def _draw_symbol(pen: ImageDraw.ImageDraw, key: Key, x: float, y: float) -> None:
    """On a patch of dark ground, since the colours are chosen to show on imagery."""
    half = np.array([-8, -5.3, 8, 5.3]) * POINT
    centre = np.tile([x, y], 2)
    pen.rectangle((centre + half).tolist(), "#4b5648")
    inner, width = (centre + 0.62 * half).tolist(), round(POINT)
    match key.symbol:
        case "area":
            pen.rectangle(inner, outline=key.colour, width=width)
        case "patch":
            pen.rectangle(inner, f"{key.colour}70", key.colour, width)
        case "line":
            pen.line((inner[0], y, inner[2], y), key.colour, width)
        case "ring":
            pen.circle((x, y), 3.8 * POINT, outline=key.colour, width=width)
        case _:
            draw_mark(pen, key.symbol, x, y, 2.6 * POINT, key.colour)


def _draw_scale(pen: ImageDraw.ImageDraw, scale: ScaleBar, right: float, y: float) -> None:
    font, span = font_for("", 0.9 * _TEXT), scale.length / scale.per_pixel
    edges = np.linspace(right - span, right, 5).tolist()
    for at in range(4):
        box = (edges[at], y, edges[at + 1], y + 3.5 * POINT)
        pen.rectangle(box, "white" if at % 2 else INK, INK, 2)
    for x, value in zip(edges[::2], (0, scale.length / 2, scale.length), strict=True):
        pen.text((x, y - 2.5 * POINT), f"{value:,g}", INK, font, anchor="ms")
    pen.text((right + 4 * POINT, y + 1.5 * POINT), scale.unit, INK, font, anchor="lm")
    if scale.estimated:
        pen.text((edges[2], y + 6 * POINT), "Estimated scale", INK, font, anchor="mt")


def _draw_north(pen: ImageDraw.ImageDraw, bearing: float, centre: np.ndarray) -> None:
    sin, cos = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
    shape = np.array([(0, 0.7), (0, 0.38), (0.3, -0.8), (0, -0.52), (-0.3, -0.8)])
    points = centre + _NORTH / 2 * shape @ [[cos, sin], [sin, -cos]]
    letter, tip, right, notch, left = map(tuple, points.tolist())
    pen.polygon([tip, right, notch], INK)
    pen.polygon([tip, left, notch], "white", INK, 2)
    pen.text(letter, "N", INK, font_for("N", 10 * POINT), anchor="mm")

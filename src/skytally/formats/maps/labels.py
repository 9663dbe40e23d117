"""Places names on a map so that none covers another or runs off the edge."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
import shapely
from PIL import ImageFont
from shapely.ops import polylabel

from skytally.fonts import font_for

_LINE = 1.1
_DIRECTIONS = [(math.cos(a), math.sin(a)) for a in np.radians([0, 180, 270, 90, 315, 225, 45, 135])]
_STEPS = (1.0, 1.8, 2.8)
_SHIFTS = [(0, 0), *((r * x, r * y) for r in (0.4, 0.9) for x, y in _DIRECTIONS)]
"""From a shape's middle, in heights of the type."""
_WIDEST_EM, _MOST_LINES = 14, 3


@dataclass(frozen=True)
class Label:
    text: str
    """With its line breaks."""
    font: ImageFont.FreeTypeFont
    box: tuple[float, float, float, float]
    anchor: tuple[float, float]
    """The place that it names."""
    within: bool
    """It lies on its own shape. Any other needs a line to its anchor, or stands right beside it."""


class Lettering:
    """The labels of one map. Each lot that is kept takes room from the later ones."""

    def __init__(self, size: tuple[int, int], tight: float) -> None:
        """Type of the size ``tight`` or less may overhang the shape that it names."""
        self.labels: list[Label] = []
        self._size, self._tight = size, tight

    def tried(
        self,
        shapes: Sequence[shapely.Geometry],
        texts: Sequence[str],
        size: float,
        beside: bool = False,
    ) -> Iterator[Label | None]:
        """None for each that finds no room. The smallest shapes, with least choice, come first."""
        taken = np.array([label.box for label in self.labels]).reshape(-1, 4)
        for at in np.argsort(shapely.area(shapes), kind="stable"):
            for label in self._candidates(shapes[at], texts[at], size):
                low, high = label.box[:2], label.box[2:]
                covers = ((taken[:, :2] < high) & (taken[:, 2:] > low)).all(axis=1).any()
                if not (covers or (beside and label.within)):
                    taken = np.vstack([taken, label.box])
                    yield label
                    break
            else:
                yield None

    def all_of(
        self, shapes: Sequence[shapely.Geometry], texts: Sequence[str], size: float, spare: int
    ) -> list[Label]:
        """Empty unless every one finds room, and all but ``spare`` on their own shapes."""
        labels = []
        for label in self.tried(shapes, texts, size):
            if label is None or (spare := spare - (not label.within)) < 0:
                return []
            labels.append(label)
        return labels

    def _candidates(self, shape: shapely.Geometry, text: str, size: float) -> Iterator[Label]:
        """On the shape, on as few lines as fit there; then round about it."""
        font, (x, y) = font_for(text, size), _middle(shape)
        shape = shape.simplify(1)
        forms = list(_forms(text, font, size))
        for least in (0.9, 0.6) if size <= self._tight else (0.9,):
            for (across, down), (words, width, height) in product(_SHIFTS, forms):
                box = self._on_the_map(x + across * size, y + down * size, width, height)
                if shapely.clip_by_rect(shape, *box).area > least * width * height:
                    yield Label(words, font, box, (x, y), within=True)
        if not forms:
            return
        words, width, height = forms[0]
        clear = min(math.sqrt(shape.area / math.pi), 4 * size) + size / 4
        for step in _STEPS:
            for across, down in _DIRECTIONS:
                left = x + across * (step * clear + (step - 1) * size + width / 2)
                top = y + down * (step * clear + (step - 1) * size + height / 2)
                yield Label(words, font, self._on_the_map(left, top, width, height), (x, y), False)

    def _on_the_map(
        self, x: float, y: float, width: float, height: float
    ) -> tuple[float, float, float, float]:
        left = min(max(x - width / 2, 2), self._size[0] - width - 2)
        top = min(max(y - height / 2, 2), self._size[1] - height - 2)
        return left, top, left + width, top + height


def _middle(shape: shapely.Geometry) -> tuple[float, float]:
    """Of an area, the point of its largest part that is farthest from any edge."""
    if not shape.area:
        part = max(shapely.get_parts(shape), key=lambda part: part.length)
        point = shapely.line_interpolate_point(part, part.length / 2) if part.length else part
        return point.x, point.y
    largest = max(shapely.get_parts(shape), key=lambda part: part.area)
    farthest = polylabel(largest, math.sqrt(largest.area) / 20)
    # In a long shape many points are equally far from the edge, and the centre looks best.
    centre, edge = largest.centroid, largest.boundary
    roomy = largest.contains(centre) and edge.distance(centre) > 0.8 * edge.distance(farthest)
    return (centre.x, centre.y) if roomy else (farthest.x, farthest.y)


def _forms(
    text: str, font: ImageFont.FreeTypeFont, size: float
) -> Iterator[tuple[str, float, float]]:
    """On one line, two and three, each with its width and height."""
    words = text.encode(errors="replace").decode().split() or ["?"]
    for count in range(1, min(len(words), _MOST_LINES) + 1):
        lines = _balanced(words, count)
        if (width := max(map(font.getlength, lines))) <= _WIDEST_EM * size:
            yield "\n".join(lines), width + 0.4 * size, (_LINE * len(lines) + 0.1) * size


def _balanced(words: list[str], count: int) -> list[str]:
    text = " ".join(words)
    widths = range(len(text) // count, len(text) + 1)
    wrapped = (textwrap.wrap(text, max(width, 1), break_long_words=False) for width in widths)
    return next(lines for lines in wrapped if len(lines) <= count)

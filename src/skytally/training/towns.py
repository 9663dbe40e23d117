"""Draws car parks and roofs, of which the labelled plots have none."""

import numpy as np
from PIL import Image, ImageDraw

from skytally.domain.arrays import Floats
from skytally.training.grounds import blend, blotches


def paved_ground(ground: Floats, random: np.random.Generator) -> Floats:
    """Asphalt with lines, roofs and rows of parked cars over part of ``ground``, at 10 cm/px."""
    side = len(ground)
    town = _Town(round(1.45 * side), random)
    town.park_cars()
    for _ in range(random.choice([0, 0, 2, 5])):
        town.build()
    margin = (town.span - side) // 2
    turned = town.picture.rotate(random.uniform(0, 360), Image.Resampling.BICUBIC)
    drawn = np.asarray(turned, dtype=np.float32)[margin : margin + side, margin : margin + side]
    wear = blotches((side, side), random.uniform(4, 60), random)[..., None] * random.uniform(2, 8)
    return blend(ground, drawn[..., :3] + wear, drawn[..., 3] / 255)


class _Town:
    def __init__(self, span: int, random: np.random.Generator) -> None:
        self.span, self._random = span, random
        self.picture = Image.new("RGBA", (span, span))
        self._pen = ImageDraw.Draw(self.picture)
        self._asphalt = random.uniform(50, 180) + random.normal(0, 5, 3)
        self._shadow = np.tile(random.uniform(-8, 8, 2), 2)
        self._pen.rectangle((0, 0, span * random.uniform(0.5, 1.3), span), _paint(self._asphalt))

    def park_cars(self) -> None:
        random, full = self._random, self._random.beta(0.8, 1)
        for top in np.cumsum(np.resize([random.uniform(90, 130), 55], 8)) - 80:
            for left in range(0, self.span, 28):
                self._pen.line((left, top, left, top + 50), _paint(self._asphalt + 60))
                if random.random() < full:
                    car = np.array([5, 3, 23, random.uniform(36, 50)]) + [left, top] * 2
                    car += random.uniform(-2, 2, 4)
                    colour = random.choice([245, random.uniform(20, 260)]) + self._tint(45)
                    self._block(car, colour, radius=5, height=1)
                    for offset in (car[3] - car[1]) * np.array([0.22, 0.75]):
                        glass = (car[0] + 2, car[1] + offset, car[2] - 2, car[1] + offset + 6)
                        self._pen.rectangle(glass, _paint(0.3 * colour + 15))

    def build(self) -> None:
        """A shed, a tank or a house, whose roof has a shaded pitch or some vents."""
        random = self._random
        corner, size = random.uniform(0, self.span, 2), np.exp(random.uniform(3.2, 5.4, 2))
        colour, kind = random.uniform(60, 245) + self._tint(25), random.random()
        if kind < 0.15:
            size[:] = size.min()
        roof = np.hstack([corner, corner + size])
        self._block(roof, colour, size[0] / 2 if kind < 0.15 else 0, random.uniform(1, 4))
        if kind > 0.55:
            pitch = (*corner, *(corner + size * [0.5, 1]))
            self._pen.rectangle(pitch, _paint(colour * random.uniform(0.6, 0.9)))
        elif kind > 0.15:
            for vent in corner + random.uniform(0.1, 0.8, (int(size.prod() // 3000), 2)) * size:
                self._block(np.hstack([vent, vent + random.uniform(6, 22, 2)]), colour + 30, 0, 0.6)

    def _tint(self, strong: float) -> Floats:
        return self._random.normal(0, self._random.choice([3, 3, strong]), 3)

    def _block(self, box: Floats, colour: Floats, radius: float, height: float) -> None:
        shade = _paint(0.4 * self._asphalt)
        self._pen.rounded_rectangle(list(box + height * self._shadow), int(radius), shade)
        self._pen.rounded_rectangle(list(box), int(radius), _paint(colour))


def _paint(colour: Floats) -> tuple[int, ...]:
    return tuple(int(value) for value in np.clip(colour, 0, 255))

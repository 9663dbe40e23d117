"""Draws plain animals of a known size on real ground: alone, scattered, or touching in a flock."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from skytally.domain.arrays import Floats

Random = np.random.Generator
_FINE = 2
"""Drawn this much larger and then reduced, for smooth edges."""


def with_animals(ground: Image.Image, size: float, random: Random) -> Image.Image:
    """One is at the centre. ``size`` is the mean of a typical one's width and height."""
    canvas = ground.resize((ground.width * _FINE, ground.height * _FINE))
    slender = random.uniform(1.2, 3.4)
    length = _FINE * size / (0.66 + 0.36 / slender)
    centres = _centres(canvas.width, length, length / slender, random)
    heading, scatter = random.uniform(0, 2 * np.pi), random.choice([0.2, 3.0])
    shapes = [
        _outline(centre, length * random.uniform(0.9, 1.1), slender, angle, random)
        for centre in centres
        for angle in [heading + random.normal(0, scatter)]
    ]
    shade = Image.new("L", canvas.size)
    sun = random.normal(0, 0.3 * length / slender * random.choice([0.3, 1, 2]), 2)
    darkness = int(random.uniform(0, 230))
    for shape in shapes:
        for share in (0.3, 0.6, 1):
            ImageDraw.Draw(shade).polygon((shape + share * sun).ravel().tolist(), darkness)
    canvas.paste((8, 8, 14), mask=shade.filter(ImageFilter.BoxBlur(min(0.03 * float(length), 6))))

    coat, patch = (_colour(random) for _ in range(2))
    patched, offset, extent = random.random() < 0.5, random.uniform(-1, 1), random.uniform(0.3, 0.8)
    pen, light = ImageDraw.Draw(canvas), -sun / (np.hypot(*sun) + 1e-9) * 0.2 * length / slender
    for shape in shapes[::-1]:
        middle, tone = shape.mean(axis=0), random.uniform(0.85, 1.1)
        for share in np.linspace(1, 0.3, 6):
            inner = middle + (shape - middle) * share + light * (1 - share)
            lit = coat * tone * (1.1 - 0.4 * share**3)
            pen.polygon(inner.ravel().tolist(), tuple(lit.clip(0, 255).astype(int).tolist()))
        if patched:
            inner = middle + (shape - middle) * extent + (shape[0] - middle) * offset * (1 - extent)
            pen.polygon(inner.ravel().tolist(), tuple(patch.astype(int).tolist()))
    blurred = canvas.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 2.5)))
    pixels = np.asarray(blurred.resize(ground.size, Image.Resampling.BILINEAR), float)
    pixels += random.normal(0, random.uniform(0, 5), (*pixels.shape[:2], 1))
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _centres(side: int, length: float, width: float, random: Random) -> Floats:
    centres = side / 2 + random.normal(0, 0.08 * width, (1, 2))
    gap = random.choice([1.1 * width, length, 1.5 * length, 2.5 * length])
    spread = random.choice([1.5 * length, side / 2])
    for other in random.normal(side / 2, spread, (random.choice([0, 3, 12, 80]), 2)):
        if np.hypot(*(centres - other).T).min() > gap:
            centres = np.vstack([centres, other])
    return centres


def _outline(centre: Floats, length: float, slender: float, angle: float, random: Random) -> Floats:
    turn = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    along = np.cos(turn)
    across = np.sin(turn) / slender * (1 + random.uniform(-0.5, 0.5) * along)
    across += random.normal(0, 0.1) * (along**2 - 0.5) + random.normal(0, 0.015, len(turn))
    points = centre @ [1, 1j] + (along + 1j * across) * length / 2 * np.exp(1j * angle)
    return np.column_stack([points.real, points.imag])


def _colour(random: Random) -> Floats:
    level = random.choice(
        [random.uniform(190, 255), random.uniform(10, 70), random.uniform(60, 190)]
    )
    warmth = random.uniform(-0.05, 0.3) * random.random()
    colour: Floats = (level * np.array([1 + warmth, 1, 1 - warmth])).clip(0, 255)
    return colour

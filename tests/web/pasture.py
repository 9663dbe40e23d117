"""A generated pasture with white sheep on it, and black cattle if they are wanted."""

from types import SimpleNamespace

import numpy as np
from PIL import Image, ImageDraw

from tests import rasters

SIDE, STEP = 240, 30


def pasture(path, seed=0, cattle=0.0):
    rng = np.random.default_rng(seed)
    grass = rng.normal((80, 120, 60), 14, (SIDE // 4, SIDE // 4, 3)).clip(0, 255).astype(np.uint8)
    picture = Image.fromarray(grass).resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    pen, grid = ImageDraw.Draw(picture), np.indices((SIDE // STEP,) * 2).reshape(2, -1).T
    places = ((grid + 0.5) * STEP + rng.uniform(-4, 4, grid.shape))[rng.random(len(grid)) < 0.8]
    black, round_ = rng.random(len(places)) < cattle, np.exp(1j * np.linspace(0, 2 * np.pi, 20))
    for (x, y), dark in zip(places, black, strict=True):
        body = (10 * round_.real + 5j * round_.imag) * np.exp(1j * rng.uniform(0, np.pi))
        outline = list(zip(x + body.real, y + body.imag, strict=True))
        pen.polygon(outline, fill=(25, 20, 20) if dark else (235, 232, 220))
    image = rasters.write(path, np.array(picture))
    return SimpleNamespace(image=image, sheep=places[~black], cattle=places[black])

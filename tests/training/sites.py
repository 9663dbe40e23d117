"""Small labelled sites, drawn on the sample plot, that a network learns in a few steps."""

from itertools import count

import numpy as np
from affine import Affine
from PIL import Image, ImageDraw

from skytally.settings import Settings
from skytally.training.tuning import job
from tests.rasters import NORTH_UP, plot_pixels, write

COLOURS = {"Seal": (20, 20, 140), "Nest": (250, 40, 30), "Sheep": (255, 255, 255)}
HEADER = "image_path,xmin,ymin,xmax,ymax,label"


def draw(path, labels, seed=0, side=24, across=4, gsd=0.05):
    """An image with a disc for each label, each in a cell of a grid. Returns its rows."""
    random, cell = np.random.default_rng(seed), 2 * side
    ground = Image.fromarray(np.roll(plot_pixels(), 37 * seed + 1, axis=0)[:200, :200])
    picture = ground.resize((across * cell,) * 2)
    pen, rows = ImageDraw.Draw(picture), []
    for label, place in zip(labels, random.permutation(across**2), strict=False):
        x, y = np.array(divmod(place, across)) * cell + random.integers(1, side, size=2)
        pen.ellipse((x, y, x + side - 1, y + side - 1), COLOURS.get(label, "black"))
        rows.append(f"{path.name},{x},{y},{x + side},{y + side},{label}")
    if gsd is None:
        picture.save(path)
    else:
        place = Affine(gsd, 0, NORTH_UP.c + 1000 * seed, 0, -gsd, NORTH_UP.f)
        write(path, np.asarray(picture), transform=place)
    return rows


def table(path, rows, header=HEADER):
    path.write_text("\n".join([header, *rows]) + "\n")
    return path


def train(images, truth, output, steps, what=(), report=lambda _: None, **settings):
    """On a clock that ticks whenever it is read, so that the machine's speed plays no part."""
    return job.train(
        images,
        truth,
        output,
        what=what,
        minutes=steps,
        settings=Settings(**{"device": "cpu"} | settings),
        clock=count(0.0, 60).__next__,
        report=report,
    )

"""Drawn animals on drawn grass, with their places."""

from types import SimpleNamespace

import numpy as np
from affine import Affine
from PIL import Image, ImageDraw

from skytally.geometry.boxes import Tally, most_pairs, touching
from tests import rasters

COATS = {"pup": (235, 232, 220), "cow": (25, 20, 20)}


def flock(path, seed, size=(280, 280), length=30, cows=0.0, share=0.8, gsd=0.05):
    """A PNG has no scale. Animals stand on a jittered grid, ``share`` of whose places are taken."""
    rng, step = np.random.default_rng(seed), length * 4 / 3
    grass = rng.normal((80, 120, 60), 14, (*(int(s * 6 / length) for s in size[::-1]), 3))
    picture = Image.fromarray(grass.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    grid = np.indices([int(side // step) for side in size]).reshape(2, -1).T
    places = (grid + 0.5 + rng.uniform(-0.1, 0.1, grid.shape)) * step
    places = places[rng.random(len(places)) < share]
    labels = np.where(rng.random(len(places)) < cows, "cow", "pup")
    pen, circle, boxes = ImageDraw.Draw(picture), np.exp(1j * np.linspace(0, 2 * np.pi, 20)), []
    for place, label in zip(places, labels, strict=True):
        body = length * (circle.real / 2 + circle.imag / 4 * 1j) * np.exp(1j * rng.uniform(0, 4))
        outline = place + np.column_stack([body.real, body.imag])
        pen.polygon(outline.ravel().tolist(), fill=COATS[label])
        boxes.append([*outline.min(axis=0), *outline.max(axis=0)])
    if path.suffix == ".png":
        picture.save(path)
    else:
        rasters.write(path, np.array(picture), transform=Affine(gsd, 0, 404e3, 0, -gsd, 3285e3))
    return SimpleNamespace(
        image=path, places=places, labels=labels, boxes=np.reshape(boxes, (-1, 4))
    )


def marks(path, animals, rows=slice(None), boxes=False):
    shapes, titles = (animals.boxes, "xmin,ymin,xmax,ymax") if boxes else (animals.places, "x,y")
    lines = [
        f"{animals.image.name},{','.join(map(str, shape))},{label}"
        for shape, label in zip(shapes[rows], animals.labels[rows], strict=True)
    ]
    path.write_text("\n".join([f"image_path,{titles},label", *lines]))
    return path


def tally(found, boxes):
    centres = np.hstack([found.centres, found.centres + 1e-6])
    return Tally(len(most_pairs(*touching(centres, boxes))[0]), len(found), len(boxes))

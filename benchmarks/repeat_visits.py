"""Makes a later visit from a labelled plot: trees painted out of a shifted, relit copy."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import rasterio
from affine import Affine
from PIL import Image

from skytally.geometry.boxes import moved_boxes

PAINTS = ("inpainted", "ground texture", "flat ground")
LOST_SHARE, OVERLOOKED_SHARE = 0.15, 0.1
_GEOREFERENCE_ERROR_M, _CRS = 4, "EPSG:32617"


@dataclass(frozen=True)
class Visits:
    before: Path
    now: Path
    before_boxes: Path
    now_boxes: Path
    """The labels without the lost trees, and without some more that still stand."""
    lost: np.ndarray
    """In the later image's pixels."""
    move: np.ndarray | None
    """The true 2 x 3 matrix from the earlier pixels to the later, if one describes it."""


def painted(pixels, lost, boxes, paint, rng):
    """Paints over each lost crown: a box's ellipse and a little more, or the whole box."""
    hole, trees = np.zeros((2, *pixels.shape[:2]), np.uint8)
    for left, top, right, bottom in boxes.round().astype(int).clip(0):
        trees[top:bottom, left:right] = 1
    ground = pixels[trees == 0] if (trees == 0).any() else pixels.reshape(-1, 3)
    result, whole = pixels.copy(), rng.random() < 0.5
    for box in lost:
        own = np.zeros_like(hole)
        left, top, right, bottom = box.round().astype(int).tolist()
        if whole:
            cv2.rectangle(own, (left, top), (right - 1, bottom - 1), 1, -1)
        else:
            sides = (1.1 * (right - left), 1.1 * (bottom - top))
            cv2.ellipse(own, (((left + right) / 2, (top + bottom) / 2), sides, 0), 1, -1)
        hole |= own
        rows, columns = np.nonzero(own)
        if paint == "flat ground":
            result[rows, columns] = np.median(ground, axis=0)
        elif paint == "ground texture":
            offsets = rng.uniform(-4, 4, (60, 2)) * (bottom - top, right - left)
            sources = [
                ((rows + down) % len(hole), (columns + across) % hole.shape[1])
                for down, across in offsets.astype(int)
            ]
            result[rows, columns] = pixels[min(sources, key=lambda at: trees[at].sum())]
    return cv2.inpaint(pixels, hole, 3, cv2.INPAINT_TELEA) if paint == "inpainted" else result


def relit(pixels, rng):
    """Another exposure, contrast and colour balance, uneven light, noise and JPEG."""
    height, width = pixels.shape[:2]
    light = cv2.resize(rng.uniform(0.85, 1.15, (3, 3)), (width, height))[..., None]
    gains = rng.uniform(0.75, 1.15) * rng.uniform(0.9, 1.1, 3)
    values = 255 * (pixels / 255) ** rng.uniform(0.75, 1.3) * gains * light
    noisy = (values + rng.normal(0, rng.uniform(1, 5), pixels.shape)).clip(0, 255).astype(np.uint8)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(75, 96))]
    return cv2.imdecode(cv2.imencode(".jpg", noisy, quality)[1], cv2.IMREAD_COLOR)


def revisit(pixels, boxes, gsd, paint, georeferenced, folder, rng):
    """A plain picture is also turned by any angle and scaled. None if no tree can be lost."""
    height, width = pixels.shape[:2]
    angle, scale = (0, 1) if georeferenced else (rng.uniform(0, 360), rng.uniform(0.85, 1.2))
    move = cv2.getRotationMatrix2D((width / 2, height / 2), angle, scale)
    shift = rng.uniform(-0.1, 0.1, 2) * (width, height)
    move[:, 2] += shift
    there = moved_boxes(boxes, lambda points: points @ move[:, :2].T + move[:, 2])

    def within(own):
        return (own[:, :2] >= 3).all(axis=1) & (own[:, 2:] <= (width - 3, height - 3)).all(axis=1)

    if not len(whole := np.flatnonzero(within(boxes) & within(there))):
        return None
    lost = rng.choice(whole, max(1, round(LOST_SHARE * len(whole))), replace=False)
    of_centres = np.column_stack([move[:, :2], move[:, 2] + move[:, :2].sum(axis=1) / 2 - 0.5])
    later = painted(pixels, boxes[lost], boxes, paint, rng)
    later = cv2.warpAffine(later, of_centres, (width, height), borderMode=cv2.BORDER_REFLECT)
    valid = cv2.warpAffine(np.full_like(pixels[..., 0], 255), of_centres, (width, height)) > 127
    centres = (there[:, :2] + there[:, 2:]) / 2
    listed = (rng.random(len(boxes)) > OVERLOOKED_SHARE) & within(np.tile(centres, 2))
    listed[lost] = False

    error = rng.uniform(-1, 1, 2) * _GEOREFERENCE_ERROR_M / gsd
    stated = gsd if georeferenced else None
    before = write_picture(folder / "before", pixels, stated)
    now = write_picture(folder / "now", relit(later, rng), stated, error - shift, valid)
    tables = _table(before, boxes), _table(now, there[listed].clip(0, (width, height) * 2))
    return Visits(before, now, *tables, there[lost], move)


def large_visits(plots, across, folder, rng):
    """A square mosaic of 400 px plots, and its number of trees.

    The later one is stretched unevenly, so that the offset varies by 4 m across it.
    """
    side = 400 * across
    shape = {"height": side, "width": side, "count": 3, "dtype": "uint8", "tiled": True}
    before, now = folder / "before.tif", folder / "now.tif"
    pictures, boxes, lost = [np.array(plot.load().resize((400, 400))) for plot in plots], [], []

    def offset(y):
        return 30 + 20 * np.sin(2 * np.pi * y / side)

    with (
        rasterio.Env(GDAL_CACHEMAX=64 << 20),
        rasterio.open(before, "w", crs=_CRS, transform=_place(0.1), **shape) as first,
        rasterio.open(now, "w", crs=_CRS, transform=_place(0.1), **shape) as second,
    ):
        for top in range(0, side, 400):
            strips = np.zeros((2, 400, side, 3), np.uint8)
            for left in range(0, side, 400):
                which = rng.integers(len(plots))
                own = plots[which].boxes
                gone = (rng.random(len(own)) < 0.05) & (own.min(axis=1) > 3) & (own[:, 3] < 397)
                gone &= own[:, 2] + left < side - 60
                later = relit(painted(pictures[which], own[gone], own, "flat ground", rng), rng)
                strips[:, :, left : left + 400] = pictures[which], later
                boxes.append(own + np.array([left, top] * 2))
                lost.append(gone)
            x, y = np.meshgrid(np.arange(side, dtype="f4"), np.arange(400, dtype="f4"))
            later = cv2.remap(strips[1], x - offset(y + top), y, cv2.INTER_LINEAR)
            for file, strip in ((first, strips[0]), (second, later)):
                file.write(strip.transpose(2, 0, 1), window=((top, top + 400), (0, side)))
    boxes, lost = np.concatenate(boxes), np.concatenate(lost)
    there = boxes + offset(boxes[:, 1::2].mean(axis=1))[:, None] * (1, 0, 1, 0)
    listed = ~lost & (rng.random(len(lost)) > OVERLOOKED_SHARE) & (there[:, 2] < side)
    tables = _table(before, boxes), _table(now, there[listed])
    return Visits(before, now, *tables, there[lost], None), len(boxes)


def write_picture(stem, pixels, gsd=None, off=(0, 0), valid=None):
    """A PNG, or with a scale a GeoTIFF whose corner is ``off`` pixels from the usual one."""
    valid = np.ones(pixels.shape[:2], bool) if valid is None else valid
    layers = np.dstack([pixels * valid[..., None], valid * np.uint8(255)])
    if gsd is None:
        Image.fromarray(layers).save(path := stem.with_suffix(".png"), compress_level=1)
        return path
    shape = {"height": len(valid), "width": valid.shape[1], "count": 4, "dtype": "uint8"}
    colours = {"photometric": "RGB", "alpha": "YES"}
    path, place = stem.with_suffix(".tif"), _place(gsd) @ Affine.translation(*off)
    with rasterio.open(path, "w", crs=_CRS, transform=place, **shape, **colours) as file:
        file.write(layers.transpose(2, 0, 1))
    return path


def _place(gsd):
    return Affine(gsd, 0, 400_000, 0, -gsd, 3_000_000)


def _table(image, boxes):
    rows = (",".join([image.name, *map(str, box), "Tree"]) for box in boxes.tolist())
    path = image.with_suffix(".csv")
    path.write_text("\n".join(["image_path,xmin,ymin,xmax,ymax,label", *rows, ""]))
    return path

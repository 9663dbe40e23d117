"""Flights cut from a labelled picture of the ground, as a drone would have taken them."""

import csv
import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import cv2
import numpy as np
import pandas as pd
import pyproj
import shapely
from affine import Affine
from PIL import ExifTags, Image
from PIL.ExifTags import GPS
from PIL.ExifTags import Base as Tag

from tests.rasters import NORTH_UP, PLOT_LABELS, UTM, plot_pixels, write

_TO_DEGREES = pyproj.Transformer.from_crs(UTM, "EPSG:4326", always_xy=True)
_FOCAL = 24 / 34.6


@dataclass(frozen=True)
class Ground:
    pixels: np.ndarray
    boxes: np.ndarray
    gsd: float = 0.1
    tall: np.ndarray | None = None
    """Each tree's height, as a share of the flying height. Without it all is flat."""

    @classmethod
    def of_the_sample(cls):
        boxes = np.loadtxt(PLOT_LABELS, delimiter=",", skiprows=1, usecols=(1, 2, 3, 4))
        return cls(plot_pixels(), boxes)

    def on_the_map(self, points):
        return np.asarray(points) * (self.gsd, -self.gsd) + (NORTH_UP.c, NORTH_UP.f)


@dataclass(frozen=True)
class Shot:
    """The truth of one photo, and the errors in what it records."""

    at: tuple
    heading: float = 0
    size: tuple = (200, 150)
    zoom: float = 1
    exposure: float = 1
    gps_error_m: tuple = (0, 0)
    heading_error: float | None = 0
    """None leaves the heading out."""
    altitude_error: float | None = 1
    pitch: float = -90
    blur: float = 0
    taken: datetime = datetime(2025, 6, 1, 10)
    has_gps: bool = True

    def matrix(self, tall=0):
        """From the ground's pixels to the photo's, for things that are so tall."""
        angle, zoom = math.radians(self.heading), self.zoom / (1 - tall)
        sin, cos = math.sin(angle), math.cos(angle)
        turn = zoom * np.array([[cos, sin], [-sin, cos]])
        return np.column_stack([turn, np.divide(self.size, 2) - turn @ self.at])

    @property
    def outline(self):
        corners = np.array([[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]]) * (*self.size, 1)
        return shapely.Polygon(corners @ cv2.invertAffineTransform(self.matrix()).T)


@dataclass
class Flown:
    folder: object
    table: object
    shots: list
    trees: set = field(default_factory=set)
    """Those that have a box in some photo, by their row in the ground's boxes."""

    @property
    def covered(self):
        return shapely.union_all([shot.outline for shot in self.shots])


def planned(ground, size=(200, 150), overlap=(0.6, 0.5), heading=0, seed=0, gps_m=2, zoom=1):
    """Strips flown to and fro, every photo wholly on the ground, with a drone's usual errors."""
    random, shots = np.random.default_rng(seed), []
    whole = shapely.box(0, 0, *ground.pixels.shape[1::-1])
    along, across = size[1] * (1 - overlap[0]) / zoom, size[0] * (1 - overlap[1]) / zoom
    reach = math.hypot(*ground.pixels.shape[:2]) / 2
    to_ground = Shot((0, 0), heading).matrix()[:, :2].T
    for strip in range(-int(reach / across), int(reach / across) + 1):
        for step in range(-int(reach / along), int(reach / along) + 1)[:: -1 if strip % 2 else 1]:
            at = to_ground @ (strip * across, -step * along) + whole.centroid.coords[0]
            shot = Shot(
                tuple(at + random.normal(0, along / 30, 2)),
                heading + 180 * (strip % 2) + random.normal(0, 4),
                size,
                zoom * random.uniform(0.98, 1.02),
                random.uniform(0.75, 1.2),
                tuple(random.normal(0, gps_m, 2)),
                random.normal(0, 3),
                random.normal(1, 0.01),
                taken=Shot.taken + timedelta(seconds=3 * len(shots)),
            )
            if whole.contains(shot.outline):
                shots.append(shot)
    return shots


def fly(folder, ground, shots, jitter=0.0, least=0.5):
    """Writes the photos, and beside their folder a table of every box that is so much in sight."""
    folder.mkdir(parents=True, exist_ok=True)
    flown, random = Flown(folder, folder.with_suffix(".csv"), shots), np.random.default_rng(1)
    with flown.table.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["image_path", "xmin", "ymin", "xmax", "ymax", "label"])
        for number, shot in enumerate(shots):
            name = f"DJI_{number:04}.JPG"
            photograph(folder / name, ground, shot)
            for tree, box in _boxes(ground, shot, least):
                box = box + random.normal(0, jitter, 4) * (box[2] - box[0])
                table.writerow([name, *box.clip(0, shot.size * 2).round(1), "Tree"])
                flown.trees.add(tree)
    return flown


def photograph(path, ground, shot):
    pixels = _warped(ground.pixels, shot.matrix(), shot.size)
    if ground.tall is not None:
        pixels = _with_standing_trees(pixels, ground, shot)
    if shot.blur:
        pixels = cv2.GaussianBlur(pixels, (0, 0), shot.blur)
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif).update(
        {Tag.FocalLengthIn35mmFilm: 24, Tag.DateTimeOriginal: f"{shot.taken:%Y:%m:%d %H:%M:%S}"}
    )
    east, north = _TO_DEGREES.transform(*ground.on_the_map(shot.at) + shot.gps_error_m)
    if shot.has_gps:
        exif.get_ifd(ExifTags.IFD.GPSInfo).update(
            {
                GPS.GPSLatitudeRef: "NS"[north < 0],
                GPS.GPSLatitude: _minutes_and_seconds(north),
                GPS.GPSLongitudeRef: "EW"[east < 0],
                GPS.GPSLongitude: _minutes_and_seconds(east),
            }
        )
    said = {"GimbalPitchDegree": shot.pitch}
    if shot.heading_error is not None:
        said["GimbalYawDegree"] = (shot.heading + shot.heading_error + 180) % 360 - 180
    if shot.altitude_error is not None:
        altitude = _FOCAL * shot.size[0] * ground.gsd / shot.zoom
        said["RelativeAltitude"] = altitude * shot.altitude_error
    xmp = " ".join(f'drone-dji:{name}="{value:+.2f}"' for name, value in said.items())
    exposed = Image.fromarray(cv2.convertScaleAbs(pixels, alpha=shot.exposure))
    exposed.save(path, "JPEG", quality=92, exif=exif, xmp=f"<x {xmp}/>".encode())
    return path


def tiled(folder, ground, side, step):
    """And a table with every piece of every crown, as if each tile were labelled by itself."""
    rows, starts = [], range(0, 400 - side + 1, step)
    for left, top in ((x, y) for x in starts for y in starts):
        name, grid = f"{left}_{top}.tif", NORTH_UP @ Affine.translation(left, top)
        write(folder / name, ground.pixels[top : top + side, left : left + side], transform=grid)
        pieces = (ground.boxes - [left, top, left, top]).clip(0, side)
        rows += [[name, *box, "Tree"] for box in pieces if (box[2:] - box[:2]).min() > 2]
    return pd.DataFrame(rows, columns=["image_path", "xmin", "ymin", "xmax", "ymax", "label"])


def _warped(pixels, matrix, size, method=cv2.INTER_CUBIC):
    """OpenCV counts from the middle of the first pixel."""
    shift = matrix[:, 2] + matrix[:, :2] @ (0.5, 0.5) - 0.5
    return cv2.warpAffine(pixels, np.column_stack([matrix[:, :2], shift]), size, flags=method)


def _with_standing_trees(pixels, ground, shot):
    """Each crown is a disc at its own height, over ground that is in its shade."""
    near = [tree for tree, _ in _boxes(ground, shot, 0, flat=True)]
    for standing in (False, True):
        for tree in sorted(near, key=ground.tall.__getitem__):
            left, top, right, bottom = ground.boxes[tree].astype(int)
            crown = ground.pixels[top:bottom, left:right]
            y, x = np.ogrid[-1 : 1 : len(crown) * 1j, -1 : 1 : crown.shape[1] * 1j]
            matrix = shot.matrix(ground.tall[tree] * standing)
            matrix[:, 2] += matrix[:, :2] @ (left, top)
            disc = _warped(np.uint8(x**2 + y**2 <= 1), matrix, shot.size, cv2.INTER_NEAREST) > 0
            pixels[disc] = _warped(crown, matrix, shot.size)[disc] if standing else (40, 42, 38)
    return pixels


def _boxes(ground, shot, least=0.5, flat=False):
    halves = (ground.boxes[:, 2:] - ground.boxes[:, :2]) / 2
    tall = np.zeros(len(halves)) if flat or ground.tall is None else ground.tall
    turn, leans = shot.matrix()[:, :2], 1 / (1 - tall[:, None])
    centres = (ground.boxes[:, :2] + halves - shot.at) @ turn.T * leans + np.divide(shot.size, 2)
    reach = np.sqrt(halves**2 @ turn.T**2) * leans
    boxes = np.hstack([centres - reach, centres + reach])
    seen = boxes.clip(0, shot.size * 2)
    shares = np.prod(seen[:, 2:] - seen[:, :2], axis=1) / np.prod(2 * reach, axis=1)
    return [(int(tree), boxes[tree]) for tree in np.flatnonzero(shares > least)]


def _minutes_and_seconds(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return minutes // 60, minutes % 60, round(seconds, 5)

"""The sample plot on two dates, with trees really painted out of each, and its boxes on both."""

import csv

import numpy as np

from skytally.project.project import Files
from tests import rasters

GONE, NEW, DIED = (44, 55, 60), (24, 59), 36
"""Rows of the plot's labels."""
_BARE_GROUND = np.s_[252:300, 297:320]

with rasters.PLOT_LABELS.open() as _file:
    BOXES = np.array([row[1:5] for row in list(csv.reader(_file))[1:]], int)


def painted_out(rows):
    pixels = rasters.plot_pixels()
    ground = np.pad(pixels[_BARE_GROUND], ((0, 99), (0, 99), (0, 0)), "symmetric")
    for left, top, right, bottom in BOXES[list(rows)]:
        pixels[top:bottom, left:right] = ground[: bottom - top, : right - left]
    return pixels


def _visit(folder, name, absent, dead=None):
    pixels = painted_out(absent)
    if dead is not None:
        left, top, right, bottom = BOXES[dead]
        crown = pixels[top:bottom, left:right]
        crown[:] = crown.mean(axis=2, keepdims=True) * [1, 0.8, 0.7]
    rows = [
        f"{name}.tif,{','.join(map(str, box))},Tree,{'dead' if row == dead else 'alive'}\n"
        for row, box in enumerate(BOXES)
        if row not in absent
    ]
    boxes = folder / f"{name}.csv"
    boxes.write_text("".join(["image_path,xmin,ymin,xmax,ymax,label,health\n", *rows]))
    return rasters.write(folder / f"{name}.tif", pixels), boxes


def two_visits(folder, gone=GONE):
    before, before_boxes = _visit(folder, "2025", NEW)
    return Files(*_visit(folder, "2026", gone, DIED), before=before, before_detections=before_boxes)

"""Pictures of change: the two dates side by side, and a close view of each change on both."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.domain.change import UNCERTAIN
from skytally.domain.detections import Detections
from skytally.domain.window import Window
from skytally.fonts import font_for
from skytally.formats.colours import REFERENCE_COLOUR, STATUS_COLOURS
from skytally.formats.picture import (
    INK,
    PAPER,
    draw_boxes,
    draw_panel,
    greyed,
    groups_of,
    legend_of,
    with_footer,
    zoom_for,
)
from skytally.imagery.image import AerialImage

MOST_ON_A_SHEET = 24
_LONGEST_PX = 1500
_CROP_PX = 220
_SURROUND = 2.4
"""A close view's side, in lengths of its box."""
_SMALLEST_VIEW_PX = 64
_SPECK_PX = 12
_GAP = 8

View = Callable[[Window, tuple[int, int]], tuple[Pixels, Mask]]


@dataclass(frozen=True)
class ImagePair:
    now: AerialImage
    earlier_view: View
    """The earlier pixels, in the later image's frame."""
    earlier_name: str


def _changes_in(found: Detections) -> Detections:
    return found[np.isin(found.column("status", ""), list(STATUS_COLOURS))]


def _for_a_sheet(found: Detections) -> Detections:
    """The changes by status, from the top down. Of too many, some of each, evenly spread."""
    downwards, status = np.argsort(found.centres[:, 1], kind="stable"), found.column("status", "")
    groups = [downwards[status[downwards] == name] for name in STATUS_COLOURS]
    room = MOST_ON_A_SHEET
    for done, at in enumerate(np.argsort(list(map(len, groups)))):
        count = min(len(groups[at]), room // (len(groups) - done))
        groups[at] = groups[at][((np.arange(count) + 0.5) * len(groups[at])).astype(int) // count]
        room -= count
    return found[np.concatenate(groups)]


def status_words(status: str, suspected: str) -> str:
    return f"uncertain: may be {suspected}" if status == UNCERTAIN else status


def draw_both_dates(
    images: ImagePair,
    shown: Detections,
    as_before: Detections,
    caption: str,
    context: Detections | None = None,
    outline: shapely.Geometry | None = None,
    *,
    references: Detections | None = None,
    labels: Sequence[str] = (),
) -> Image.Image:
    """``as_before`` is ``shown``, row for row, with each tree's earlier box.

    A tree is drawn on both dates, so that the ground where it is missing can be seen. An animal is
    drawn on its own date. The changes that a sheet would have are numbered as they are there.
    """
    scene, window = images.now.scene, images.now.raster.extent
    zoom, size = zoom_for(window, _LONGEST_PX)
    followed = shown.column("status", "") != ""
    measured = [("Measured from", REFERENCE_COLOUR, references)] if references else []
    dates = (
        (f"Before: {images.earlier_name}", images.earlier_view, as_before, shown.ids < 0, None),
        (f"Now: {scene.name}", images.now.view, shown, shown.ids >= 0, context),
    )
    panels = []
    for title, view, found, own, faint in dates:
        groups = [*measured, *groups_of(found[followed | own], labels)]
        panel = draw_panel(view(window, size), scene, window, zoom, groups, faint, outline)
        _dot_specks(panel, _changes_in(shown), zoom)
        _number(panel, _for_a_sheet(shown), zoom)
        panels.append(_under_title(panel, title))
    legend = legend_of([*measured, *groups_of(shown, labels)], context)
    # Side by side, a long strip would be too thin to see.
    both = _grid(panels, 1 if size[0] > 2 * size[1] else 2)
    return with_footer(both, caption, legend, scene, zoom)


def draw_close_view(images: ImagePair, box: Floats, status: str) -> Image.Image:
    """The ground round one box: before on the left, and now on the right."""
    scene = images.now.scene
    limits = np.array([scene.width, scene.height])
    side = int(min(max(_SURROUND * (box[2:] - box[:2]).max(), _SMALLEST_VIEW_PX), *limits))
    left, top = np.clip((box[:2] + box[2:] - side) / 2, 0, limits - side).astype(int).tolist()
    window, zoom = Window(left, top, left + side, top + side), _CROP_PX / side
    # The frame stands off the crown, which is what has to be judged.
    frame = (box - [left, top, left, top]) * zoom + 7 * np.array([-1, -1, 1, 1])
    crops = []
    for title, view in (("Before", images.earlier_view), ("Now", images.now.view)):
        crops.append(greyed(*view(window, (_CROP_PX, _CROP_PX))))
        pen = ImageDraw.Draw(crops[-1], "RGBA")
        draw_boxes(pen, frame[None], STATUS_COLOURS.get(status, INK))
        _tag(pen, (0, 0), title, 13, INK, PAPER)
    return _grid(crops, 2, gap=2)


def draw_sheet(images: ImagePair, shown: Detections, across: int = 4) -> Image.Image | None:
    """A close view of each change, or of some. None if there are none."""
    if not len(some := _for_a_sheet(shown)):
        return None
    columns = (some.boxes, some.column("status"), some.column("suspected"), some.ids)
    cells = [
        _under_title(
            draw_close_view(images, box, status),
            f"{number}. {status_words(status, suspected).capitalize()} (id {box_id})",
            16,
        )
        for number, (box, status, suspected, box_id) in enumerate(zip(*columns, strict=True), 1)
    ]
    title = "Each change, before and now"
    if (count := len(_changes_in(shown))) > len(some):
        title = f"{len(some)} of the {count:,} changes, before and now. An export lists them all."
    return _under_title(_grid(cells, across, 2 * _GAP), title, 20)


def with_sheet(picture: Image.Image, images: ImagePair, shown: Detections) -> Image.Image:
    """With the sheet of its changes underneath, if it has any."""
    across = max(2, round(picture.width / (2 * _CROP_PX + 2 * _GAP) - 0.3))
    sheet = draw_sheet(images, shown, across)
    return picture if sheet is None else _grid([picture, sheet], 1)


def _dot_specks(panel: Image.Image, changes: Detections, zoom: float) -> None:
    """On a mosaic, the outline of a crown is too small to find."""
    pen, sides = ImageDraw.Draw(panel), (changes.boxes[:, 2:] - changes.boxes[:, :2]).min(axis=1)
    specks = changes[sides * zoom < _SPECK_PX]
    for centre, status in zip(specks.centres * zoom, specks.column("status", ""), strict=True):
        pen.circle(centre.tolist(), _SPECK_PX / 2, STATUS_COLOURS[status], "black")


def _number(panel: Image.Image, changes: Detections, zoom: float) -> None:
    pen, size = ImageDraw.Draw(panel, "RGBA"), max(15, max(panel.size) / 60)
    corners = changes.boxes[:, :2] * zoom - [0, 1.35 * size]
    corners = corners.clip(0, np.maximum(np.subtract(panel.size, 1.8 * size), 0))
    for number, (corner, status) in enumerate(
        zip(corners.tolist(), changes.column("status", "").tolist(), strict=True), 1
    ):
        _tag(pen, corner, str(number), size, "black", STATUS_COLOURS[status])


def _tag(
    pen: ImageDraw.ImageDraw, corner: Sequence[float], text: str, size: float, ink: str, fill: str
) -> None:
    font, (left, top) = font_for(text, size), corner
    pen.rectangle((left, top, left + font.getlength(text) + size / 2, top + 1.35 * size), fill)
    pen.text((left + size / 4, top + 0.7 * size), text, ink, font, anchor="lm")


def _under_title(picture: Image.Image, title: str, size: float | None = None) -> Image.Image:
    title = " ".join(title.encode(errors="replace").decode().split())
    size = size or max(20, picture.width / 45)
    band = round(1.9 * size)
    page = Image.new("RGB", (picture.width, picture.height + band), PAPER)
    page.paste(picture, (0, band))
    ImageDraw.Draw(page).text((_GAP, band / 2), title, INK, font_for(title, size), anchor="lm")
    return page


def _grid(cells: Sequence[Image.Image], across: int, gap: int = _GAP) -> Image.Image:
    rows = [cells[at * across :][:across] for at in range(math.ceil(len(cells) / across))]
    step = max(cell.width for cell in cells) + gap
    tops = np.cumsum([0, *(row[0].height + gap for row in rows)]).tolist()
    page = Image.new("RGB", (across * step - gap, tops[-1] - gap), PAPER)
    for row, top in zip(rows, tops, strict=False):
        for column, cell in enumerate(row):
            page.paste(cell, (column * step, top))
    return page

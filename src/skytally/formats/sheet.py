"""What a person checks a sample with: a picture of each cell, and a sheet for its count."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from skytally.domain.arrays import Floats
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.fonts import font_for
from skytally.formats.files import decode, read_bytes
from skytally.formats.picture import draw_faintly
from skytally.formats.tables import Table, as_cell, read_table, write_table
from skytally.geometry.boxes import centred_in, reaching
from skytally.imagery.image import AerialImage

COLUMNS = ("sample", "cell", "picture", "boxes", "count")
_NEEDED = ("sample", "cell", "count")
_MOST_ROWS = 100_000
_MOST_IN_A_CELL = 100_000
_PANEL_PX = 720
_SURROUND = 0.3
"""Of the cell's side, so that a thing on its edge can be seen whole."""
_PAPER, _INK, _BOX = "#1c2024", "#f2f4f5", "#f0e442"
_GAP, _FOOTER = 12, 76


@dataclass(frozen=True)
class Sheet:
    sample: str
    counts: dict[int, int]
    """By cell number, from 1. Cells that were left blank are absent."""


def write_sheet(path: Path, sample: str, rows: Iterable[tuple[int, str, int]]) -> None:
    """Each row is a cell's number, its picture's name and its boxes.

    The count is left blank, so that a cell which nobody looked at cannot pass for checked.
    """
    write_table(path, COLUMNS, [(sample, n, as_cell(name), boxes, "") for n, name, boxes in rows])


def read_sheet(path: Path) -> Sheet:
    content = read_bytes(path)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError(f"{path.name} is a workbook. Save it as CSV, and give that file.")
    table = read_table(path.name, decode(content), _NEEDED, _MOST_ROWS)
    if table is None:
        raise InputError(
            f"{path.name} has no header with the columns {', '.join(_NEEDED)}. "
            "Give the sheet that `skytally check -o` wrote, saved as CSV."
        )
    counts: dict[int, int] = {}
    samples = set()
    numbers = table.numbers(["cell", "count"]) if table.lines else np.empty((0, 2))
    for row, (cell, count) in enumerate(numbers.tolist()):
        sample = table.columns["sample"][row].strip().casefold()
        if np.isnan(count) and table.columns["count"][row].strip() == "":
            continue
        if "total" in sample or (np.isnan(cell) and not sample.startswith("s-")):
            continue  # a line of totals
        cell, count = _whole(table, row, "cell", cell, 1), _whole(table, row, "count", count, 0)
        if counts.setdefault(cell, count) != count:
            raise InputError(
                f"{path.name}, line {table.lines[row]}: cell {cell} has two counts, "
                f"{counts[cell]} and {count}. Remove one of them."
            )
        samples.add(sample)
    if not counts:
        raise InputError(
            f"{path.name} has no counts. Fill in its count column, with 0 for an empty cell, "
            "and save it."
        )
    if len(samples - {""}) != 1:
        raise InputError(
            f"The sample column of {path.name} must name one sample, as it did when it was "
            "written. Restore it, or give each sample's sheet on its own."
        )
    return Sheet(max(samples), counts)


def _whole(table: Table, row: int, key: str, value: float, least: int) -> int:
    if not (least <= value <= _MOST_IN_A_CELL and value % 1 == 0):
        raise InputError(
            f"{table.name}, line {table.lines[row]}: the {key} must be a whole number from "
            f"{least}, not {table.columns[key][row].strip()[:40]!r}. Correct it."
        )
    return int(value)


def draw_cell(
    image: AerialImage, cell: Window, boxes: Floats, title: str, instruction: str
) -> Image.Image:
    scene, side = image.scene, (1 + 2 * _SURROUND) * max(cell.width, cell.height)
    across, down = (round((side - length) / 2) for length in (cell.width, cell.height))
    grown = np.add(cell, [-across, -down, across, down])
    window = Window(*grown.clip(0, [scene.width, scene.height] * 2).tolist())
    zoom = _PANEL_PX / max(grown[2:] - grown[:2])
    size = (max(1, round(window.width * zoom)), max(1, round(window.height * zoom)))
    pixels, valid = image.view(window, size)
    plain = Image.new("RGB", (_PANEL_PX, _PANEL_PX), _PAPER)
    origin = (grown[:2] + grown[2:]) / 2 - _PANEL_PX / zoom / 2
    corner = ((window[:2] - origin) * zoom).round().astype(int).tolist()
    plain.paste(Image.fromarray(np.where(valid[..., None], pixels, 60).astype(np.uint8)), corner)

    def placed(corners: Floats) -> list[list[float]]:
        rows: list[list[float]] = ((corners - np.tile(origin, 2)) * zoom).tolist()
        return rows

    (frame,) = placed(np.array([cell]))
    pen = ImageDraw.Draw(plain, "RGBA")
    pen.rectangle(np.add(frame, [-2, -2, 2, 2]).tolist(), outline=(0, 0, 0, 200), width=6)
    pen.rectangle(frame, outline="white", width=2)

    boxed = plain.copy()
    pen = ImageDraw.Draw(boxed, "RGBA")
    inside = centred_in(np.array([cell]), boxes)
    draw_faintly(pen, np.reshape(placed(boxes[reaching(window, boxes) & ~inside]), (-1, 4)))
    for left, top, right, bottom in placed(boxes[inside]):
        if right > left:
            rim = (left - 1, top - 1, right + 1, bottom + 1)
            pen.rectangle(rim, outline=(0, 0, 0, 170), width=4)
            pen.rectangle((left, top, right, bottom), outline=_BOX, width=2)
        pen.circle(
            ((left + right) / 2, (top + bottom) / 2), 4 if right > left else 6, _BOX, "black"
        )

    page = Image.new("RGB", (2 * _PANEL_PX + _GAP, _PANEL_PX + _FOOTER), _PAPER)
    page.paste(plain)
    page.paste(boxed, (_PANEL_PX + _GAP, 0))
    pen = ImageDraw.Draw(page)
    large, small = font_for(title, 19), font_for(instruction, 15)
    key = f"Yellow: centred in the cell ({inside.sum():,}). White: outside it."
    pen.text((_GAP, _PANEL_PX + _GAP), title, _INK, large)
    pen.text((_GAP, _PANEL_PX + 44), instruction, _INK, small)
    pen.text((page.width - _GAP, _PANEL_PX + _GAP + 3), key, _BOX, small, anchor="ra")
    return page

"""A drawn cell as a person needs it for counting: plain on the left, with boxes on the right."""

from __future__ import annotations

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from skytally.domain.arrays import Floats
from skytally.domain.window import Window
from skytally.geometry.boxes import centred_in, reaching
from skytally.imagery.image import AerialImage

_PANEL_PX = 720
_SURROUND = 0.3
"""Of the cell's side, so that a thing on its edge can be seen whole."""
_PAPER, _INK, _BOX = "#1c2024", "#f2f4f5", "#f0e442"
_GAP, _FOOTER = 12, 76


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
    for box in placed(boxes[reaching(window, boxes) & ~inside]):
        pen.rectangle(box, outline=(255, 255, 255, 150))
    for left, top, right, bottom in placed(boxes[inside]):
        pen.rectangle((left - 1, top - 1, right + 1, bottom + 1), outline=(0, 0, 0, 170), width=4)
        pen.rectangle((left, top, right, bottom), outline=_BOX, width=2)
        pen.circle(((left + right) / 2, (top + bottom) / 2), 4, _BOX, "black")

    page = Image.new("RGB", (2 * _PANEL_PX + _GAP, _PANEL_PX + _FOOTER), _PAPER)
    page.paste(plain)
    page.paste(boxed, (_PANEL_PX + _GAP, 0))
    pen = ImageDraw.Draw(page)
    large, small = ImageFont.load_default(21), ImageFont.load_default(17)
    key = f"Yellow: boxes centred in the cell ({inside.sum():,}). White: boxes outside it."
    pen.text((_GAP, _PANEL_PX + _GAP), title, _INK, large)
    pen.text((_GAP, _PANEL_PX + 44), instruction, _INK, small)
    pen.text((page.width - _GAP, _PANEL_PX + _GAP + 3), key, _BOX, small, anchor="ra")
    return page

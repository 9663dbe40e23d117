"""Draws each labelled crown's outline with SAM 2, from the box that a person drew round it.

The outlines are model-labelled. They teach the detector its canopy mask, and which crown each
piece of canopy belongs to.
"""

import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from torch.nn import functional

from recipes.data import LabelledImage
from skytally.detection.tiler import pad
from skytally.detection.tiling import starts
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.geometry.boxes import areas

log = logging.getLogger(__name__)

TEACHER = "facebook/sam2.1-hiera-tiny"
_SIDE = 512
"""Half of SAM's usual input, which takes a quarter of the time."""
_CROWN_PX, _MOST_ZOOM = 64, _SIDE / 400
_CORE, _RIM = 0.6, 1.2
"""As shares of the box's ellipse: what is crown whatever SAM says, and what never is."""
_LEAST_FILL = 0.45
"""Of the box. With less, SAM has outlined a branch or a shadow, and the ellipse is used."""
_BOXES_AT_ONCE = 16

Teacher = Callable[[Pixels, Floats], Floats]
"""Gives a square of logits for each box."""


def crown_map(image: LabelledImage, folder: Path, teacher: Teacher | None = None) -> Indices:
    """For each pixel, the row of its crown's box plus one, or 0. It is kept in ``folder``."""
    kept = folder / f"{image.path.parent.name}-{image.path.stem}.png"
    if not kept.is_file():
        folder.mkdir(parents=True, exist_ok=True)
        log.info("outlining %d crowns of %s", len(image.boxes), image.path.name)
        drawn = _drawn(image.load(), image.boxes, teacher or _sam_logits)
        Image.fromarray(drawn.astype(np.uint16)).save(kept)
    with Image.open(kept) as stored:
        return np.asarray(stored).astype(np.int64)


def _drawn(picture: Image.Image, boxes: Floats, teacher: Teacher) -> Indices:
    """Where outlines overlap, a pixel goes to the crown whose middle it is nearest, by size."""
    zoom = min(_MOST_ZOOM, _CROWN_PX / np.median(boxes[:, 2:] - boxes[:, :2]))
    width, height = (round(side * zoom) for side in picture.size)
    pixels, boxes = (
        np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC)),
        boxes * zoom,
    )
    corners = np.array(
        [(x, y) for x in starts(width, _SIDE, 0.3) for y in starts(height, _SIDE, 0.3)]
    )
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    tile_of = np.abs(centres[:, None] - corners - _SIDE / 2).max(axis=2).argmin(axis=1)
    owner = np.zeros((height + _SIDE, width + _SIDE), np.int32)
    nearest = np.full(owner.shape, np.inf)
    for tile in np.unique(tile_of):
        (left, top), rows = corners[tile], np.flatnonzero(tile_of == tile)
        view = np.s_[top : top + _SIDE, left : left + _SIDE]
        own = boxes[rows] - np.tile(corners[tile], 2)
        logits = teacher(pad(pixels[view], _SIDE, _SIDE), own.clip(0, _SIDE))
        for row, box, inside in zip(rows, own, logits > 0, strict=True):
            x, y = (
                (np.arange(_SIDE) + 0.5 - (a + b) / 2) * 2 / (b - a)
                for a, b in (box[::2], box[1::2])
            )
            radius = np.hypot(x, y[:, None])
            crown = inside & (radius < _RIM) & (np.maximum(abs(x), abs(y[:, None])) < 1) | (
                radius < _CORE
            )
            if crown.sum() < _LEAST_FILL * areas(box[None])[0]:
                crown = radius < 0.95
            won = crown & (radius < nearest[view])
            owner[view][won], nearest[view][won] = row + 1, radius[won]
    drawn = Image.fromarray(owner[:height, :width]).resize(picture.size, Image.Resampling.NEAREST)
    return np.asarray(drawn).astype(np.int64)


@torch.no_grad()
def _sam_logits(pixels: Pixels, boxes: Floats) -> Floats:
    model = _sam()
    shown = (
        torch.from_numpy(pixels.copy()) / 255 - torch.tensor([0.485, 0.456, 0.406])
    ) / torch.tensor([0.229, 0.224, 0.225])
    embeddings = model.get_image_embeddings(shown.permute(2, 0, 1)[None])
    masks = [
        model(
            image_embeddings=embeddings, input_boxes=some[None], multimask_output=False
        ).pred_masks[0]
        for some in torch.split(torch.from_numpy(boxes).float(), _BOXES_AT_ONCE)
    ]
    return functional.interpolate(torch.cat(masks), _SIDE, mode="bilinear")[:, 0].numpy()


@cache
def _sam() -> Any:
    from transformers import Sam2Config, Sam2Model

    config = Sam2Config.from_pretrained(TEACHER)
    config.prompt_encoder_config.image_size = _SIDE
    config.vision_config.backbone_feature_sizes = [[_SIDE // step] * 2 for step in (4, 8, 16)]
    return Sam2Model.from_pretrained(TEACHER, config=config).eval()

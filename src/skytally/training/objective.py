"""What the small detector is asked to predict, and how its errors are weighed."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from skytally.detection.centre_points import STRIDE
from skytally.domain.arrays import Floats, Indices
from skytally.geometry.boxes import areas

_FEWEST_OBJECTS = 8
"""A batch counts as holding this many, so that a nearly empty one takes no outsized step."""


def centre_targets(
    boxes: Floats, cells: int, classes: Indices | None = None, class_count: int = 1
) -> tuple[Floats, Floats, Floats]:
    """For each cell: each class's heat, the box to regress and its weight (Liu et al., TTFNet)."""
    heat, weights = np.zeros((class_count, cells, cells)), np.zeros((cells, cells))
    wanted = np.zeros((cells, cells, 4))
    axis = np.arange(cells)
    for index in np.argsort(-areas(boxes)):  # small objects last, so that they win their cells
        box, own = boxes[index], 0 if classes is None else classes[index]
        column, row = ((box[:2] + box[2:]) / 2 // STRIDE).clip(0, cells - 1)
        across, down = np.maximum((box[2:] - box[:2]) / STRIDE / 8, 0.6)
        bell = np.exp(-(((axis - column) / across) ** 2 + ((axis[:, None] - row) / down) ** 2) / 2)
        heat[own] = np.maximum(heat[own], bell)
        core = bell > 0.1
        wanted[core] = box
        weights[core] = bell[core] / bell[core].sum()
    return heat, wanted, weights


def centre_loss(
    logits: Tensor, sides: Tensor, heat: Tensor, boxes: Tensor, weights: Tensor
) -> Tensor:
    """Of the network's two outputs, against a batch of ``centre_targets``."""
    chance, centre = logits.sigmoid(), heat == 1
    missed = (1 - chance) ** 2 * functional.logsigmoid(logits)
    invented = (1 - heat) ** 4 * chance**2 * functional.logsigmoid(-logits)
    objects = centre.sum().clamp(min=_FEWEST_OBJECTS)
    sample, row, column = weights.nonzero(as_tuple=True)
    points = (torch.stack([column, row, column, row], dim=1) + 0.5) * STRIDE
    found = points + sides[sample, :, row, column] * sides.new_tensor([-1, -1, 1, 1])
    misfit = generalized_box_iou_loss(found, boxes[sample, row, column])
    placing = (misfit * weights[sample, row, column]).sum()
    # The heat alone is slow to tell classes apart, as all of them gain from finding any object.
    classes = heat[sample, :, row, column].argmax(dim=1)
    mistaken = functional.cross_entropy(logits[sample, :, row, column], classes, reduction="none")
    naming = (mistaken * weights[sample, row, column]).sum()
    total: Tensor = (3 * placing + naming - torch.where(centre, missed, invented).sum()) / objects
    return total

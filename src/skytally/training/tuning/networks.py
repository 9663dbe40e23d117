"""The two small networks in PyTorch, and the detector's loss.

Both take RGB values from 0 to 255, channels first.
"""

from collections.abc import Sequence

import numpy as np
import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from skytally.detection.crown_maps import STRIDE
from skytally.domain.arrays import Floats, Pixels
from skytally.geometry.boxes import areas
from skytally.training.tuning.views import View

BACKBONE = "resnet18.a1_in1k"
FILTER_SIZE = 0.08
"""Batch norm undoes a filter's scale, but the scale still sets how fast the filter learns."""
_WIDTH = 64
_FEWEST_OBJECTS = 8
"""A batch counts as holding this many, so that a nearly empty one takes no outsized step."""


class _Trunk(nn.Module):
    """ResNet-18 up to stride 16: the last stage, three quarters of the weights, is left out."""

    mean: Tensor
    spread: Tensor

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.resnet = timm.create_model(
            BACKBONE, pretrained=pretrained, features_only=True, out_indices=(1, 2, 3)
        )
        self.register_buffer("mean", 255 * torch.tensor([0.485, 0.456, 0.406]).view(1, 3, 1, 1))
        self.register_buffer("spread", 255 * torch.tensor([0.229, 0.224, 0.225]).view(1, 3, 1, 1))
        # The backward pass through the first layers is slow and gains little.
        for name, weights in self.resnet.named_parameters():
            weights.requires_grad_(not name.startswith(("conv1", "bn1", "layer1.0")))

    def forward(self, pixels: Tensor) -> list[Tensor]:
        features: list[Tensor] = self.resnet((pixels - self.mean) / self.spread)
        return features


def _block(inputs: int, outputs: int, size: int = 3, dilation: int = 1) -> nn.Sequential:
    padding = dilation * (size // 2)
    convolution = nn.Conv2d(inputs, outputs, size, padding=padding, dilation=dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class CrownNet(nn.Module):
    """A centre-point detector: for each 4 px cell, each class's logit and four side distances."""

    def __init__(self, pretrained: bool = True, classes: int = 1) -> None:
        super().__init__()
        self.trunk = _Trunk(pretrained)
        self.lateral = nn.ModuleList(_block(inputs, _WIDTH, 1) for inputs in (64, 128, 256))
        # Dilation widens the view enough for a 15 m oak at little cost.
        self.context = nn.ModuleList(_block(_WIDTH, _WIDTH, dilation=step) for step in (1, 2, 3))
        self.middle = _block(_WIDTH, _WIDTH)
        self.fine = _block(_WIDTH, 48)
        self.centre = nn.Conv2d(48, classes, 1)
        self.sides = nn.Conv2d(48, 4, 1)
        for head, start in ((self.centre, -3.0), (self.sides, 0.0)):
            assert head.bias is not None
            nn.init.normal_(head.weight, std=0.01)
            nn.init.constant_(head.bias, start)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        return self.maps(self.features(pixels))

    def maps(self, features: Tensor) -> tuple[Tensor, ...]:
        return self.centre(features), 16 * self.sides(features).clamp(max=4).exp()

    def features(self, pixels: Tensor) -> Tensor:
        fine, middle, coarse = (
            lateral(level) for lateral, level in zip(self.lateral, self.trunk(pixels), strict=True)
        )
        for block in self.context:
            coarse = coarse + block(coarse)
        middle = self.middle(middle + functional.interpolate(coarse, scale_factor=2.0))
        features: Tensor = self.fine(fine + functional.interpolate(middle, scale_factor=2.0))
        return features


class HealthNet(nn.Module):
    """The logit that the crown in a crop is dead."""

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__()
        self.trunk = _Trunk(pretrained)
        # The crown in question is in the middle of the crop; its neighbours fill the rest.
        self.verdict = nn.Sequential(nn.Dropout(0.2), nn.Linear(2 * 256, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        features = self.trunk(pixels)[-1]
        pooled = [features.mean((2, 3)), features[:, :, 1:-1, 1:-1].mean((2, 3))]
        logits: Tensor = self.verdict(torch.cat(pooled, dim=1))
        return logits[:, 0]


def channels_first(pictures: Sequence[Floats | Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).float().permute(0, 3, 1, 2)


def centre_loss(logits: Tensor, sides: Tensor, views: Sequence[View]) -> Tensor:
    """Of ``CrownNet``'s two outputs for a batch of views."""
    each = [_centre_targets(view, class_count=logits.shape[1]) for view in views]
    heat, boxes, weights = (logits.new_tensor(np.stack(part)) for part in zip(*each, strict=True))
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


def _centre_targets(view: View, class_count: int) -> tuple[Floats, Floats, Floats]:
    """For each cell: each class's heat, the box to regress and its weight (Liu et al., TTFNet)."""
    boxes, cells = view.boxes, len(view.pixels) // STRIDE
    heat, weights = np.zeros((class_count, cells, cells)), np.zeros((cells, cells))
    wanted = np.zeros((cells, cells, 4))
    axis = np.arange(cells)
    for index in np.argsort(-areas(boxes)):  # small objects last, so that they win their cells
        box, own = boxes[index], view.classes[index]
        column, row = ((box[:2] + box[2:]) / 2 // STRIDE).clip(0, cells - 1)
        across, down = np.maximum((box[2:] - box[:2]) / STRIDE / 8, 0.6)
        bell = np.exp(-(((axis - column) / across) ** 2 + ((axis[:, None] - row) / down) ** 2) / 2)
        heat[own] = np.maximum(heat[own], bell)
        core = bell > 0.1
        wanted[core] = box
        weights[core] = bell[core] / bell[core].sum()
    return heat, wanted, weights

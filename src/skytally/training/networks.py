"""The two bundled networks. Both take RGB values from 0 to 255, channels first."""

from itertools import pairwise

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

BACKBONE = "resnet18.a1_in1k"
FILTER_SIZE = 0.08
"""Batch norm undoes a filter's scale, but the scale still sets how fast the filter learns."""
_WIDTH = 64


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

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        fine, middle, coarse = (
            lateral(level) for lateral, level in zip(self.lateral, self.trunk(pixels), strict=True)
        )
        for block in self.context:
            coarse = coarse + block(coarse)
        middle = self.middle(middle + functional.interpolate(coarse, scale_factor=2.0))
        fine = self.fine(fine + functional.interpolate(middle, scale_factor=2.0))
        return self.centre(fine), 16 * self.sides(fine).clamp(max=4).exp()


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


@torch.no_grad()
def rescaled(network: CrownNet | HealthNet, size: float = FILTER_SIZE) -> nn.Module:
    """The same function, with the trunk's filters at a root mean square of ``size``.

    ImageNet training left them so large that they would hardly move.
    """
    for convolution, norm in pairwise(network.trunk.modules()):
        if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
            assert norm.running_mean is not None
            assert norm.running_var is not None
            scale = size / convolution.weight.square().mean().sqrt()
            if convolution.weight.requires_grad and scale < 1:
                convolution.weight.mul_(scale)
                norm.running_mean.mul_(scale)
                norm.running_var.mul_(scale**2)
    return network

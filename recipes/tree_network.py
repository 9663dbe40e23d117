"""The bundled tree detector's network, which adds a canopy mask, and how it is trained."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import generalized_box_iou_loss

from recipes.schedule import mixed_precision
from recipes.tree_views import UNKNOWN, CanopyView, TreeViews
from skytally.detection.crown_maps import STRIDE
from skytally.detection.manifest import Manifest
from skytally.training.tuning.export import restore
from skytally.training.tuning.networks import CrownNet, centre_loss, channels_first

_BATCH = 7


class CanopyNet(CrownNet):
    """Also gives the logit that each cell is under a crown."""

    def __init__(self, pretrained: bool = True) -> None:
        super().__init__(pretrained)
        self.canopy = nn.Conv2d(self.centre.in_channels, 1, 1)

    def maps(self, features: Tensor) -> tuple[Tensor, ...]:
        return (*super().maps(features), self.canopy(features))

    @classmethod
    def continuing(cls, file: Path, views: TreeViews) -> Self:
        """From a ``tree.float.xml``, which need have no mask."""
        sample = channels_first([views().view.pixels for _ in range(16)])
        network = cls(pretrained=False)
        stored = (
            network if Manifest.read(file.with_name("tree.json")).any_scale else CrownNet(False)
        )
        network.load_state_dict(restore(stored, file, sample).state_dict(), strict=False)
        return network


def batch_loss(network: nn.Module, views: TreeViews) -> Tensor:
    shown = [views() for _ in range(_BATCH)]
    with mixed_precision():
        maps = network(channels_first([one.view.pixels for one in shown]))
    logits, sides, canopy = (one.float() for one in maps)
    loss = centre_loss(logits, sides, [one.view for one in shown])
    return loss + _canopy_loss(canopy, shown) + _membership_loss(sides, shown)


def _canopy_loss(logits: Tensor, shown: Sequence[CanopyView]) -> Tensor:
    wanted = logits.new_tensor(np.stack([one.canopy for one in shown]))
    known = wanted != UNKNOWN
    return 2 * functional.binary_cross_entropy_with_logits(logits[:, 0][known], wanted[known])


def _membership_loss(sides: Tensor, shown: Sequence[CanopyView]) -> Tensor:
    """Every cell of a crown learns that crown's box, which is what parts touching crowns."""
    total = sides.new_zeros(())
    for own, one in zip(sides, shown, strict=True):
        row, column = np.nonzero(one.owners >= 0)
        crown = one.owners[row, column]
        points = own.new_tensor((np.column_stack([column, row, column, row]) + 0.5) * STRIDE)
        found = points + own[:, row, column].T * own.new_tensor([-1, -1, 1, 1])
        misfit = generalized_box_iou_loss(found, own.new_tensor(one.view.boxes[crown]))
        # A large crown counts for more than a small one, though not by its whole area.
        total = total + (misfit * own.new_tensor(np.bincount(crown)[crown] ** -0.5)).sum()
    weights = sum(np.sqrt(np.bincount(one.owners[one.owners >= 0])).sum() for one in shown)
    return 1.5 * total / max(float(weights), 50)

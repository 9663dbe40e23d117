"""Shrinks a ResNet's first filters and the inside of its blocks, and refits what is left.

Channels go one at a time, each time the one that the others can best stand in for (Hassibi and
Stork's optimal brain surgeon, on whole channels).
"""

from collections.abc import Iterable, Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

_BATCH = 8
_RIDGE = 1e-3
"""As a share of the inputs' mean variance."""


@torch.no_grad()
def narrow(resnet: Any, first_px: int, widths: Mapping[str, int], inputs: Tensor) -> None:
    """``widths`` are by stage, in order. Each block also makes up for the errors before it."""
    batches, first = torch.split(inputs, _BATCH), resnet.conv1
    stem = nn.Sequential(first, resnet.bn1, resnet.act1, resnet.maxpool)
    whole = list(map(stem, batches))
    smaller = nn.Conv2d(3, first.out_channels, first_px, first.stride, first_px // 2, bias=False)
    _refit(smaller, resnet.bn1, batches, map(stem[:2], batches), 3)
    resnet.conv1 = stem[0] = smaller
    own = list(map(stem, batches))
    for stage, width in widths.items():
        for block in getattr(resnet, stage):
            sums = [_branch(block, batch) + _shortcut(block, batch) for batch in whole]
            wanted = [total - _shortcut(block, one) for total, one in zip(sums, own, strict=True)]
            inner = (_inner(block, batch) for batch in own)
            _keep_inner(block, _refit(block.conv2, block.bn2, inner, wanted, width))
            whole, own = [total.relu() for total in sums], [block(batch) for batch in own]


def _inner(block: Any, inputs: Tensor) -> Tensor:
    return functional.relu(block.bn1(block.conv1(inputs)))


def _branch(block: Any, inputs: Tensor) -> Tensor:
    outputs: Tensor = block.bn2(block.conv2(_inner(block, inputs)))
    return outputs


def _shortcut(block: Any, inputs: Tensor) -> Tensor:
    outputs: Tensor = block.downsample(inputs) if block.downsample else inputs
    return outputs


def _refit(
    layer: Any, norm: Any, inputs: Iterable[Tensor], wanted: Iterable[Tensor], count: int
) -> Tensor:
    """Fits a convolution and its norm to read only ``count`` channels, and returns those."""
    taps = layer.weight[0, 0].numel()
    size = layer.in_channels * taps + 1
    moments = torch.zeros(size, size + layer.out_channels, dtype=torch.float64)
    for batch, target in zip(inputs, wanted, strict=True):
        read = functional.unfold(batch, layer.kernel_size, 1, layer.padding, layer.stride)
        read = functional.pad(read.mT.flatten(0, 1), (0, 1), value=1)
        moments += read.T @ torch.hstack([read, target.flatten(2).mT.flatten(0, 1)])
    kept, weights, bias = fewest_channels(moments[:, :size], moments[:, size:], taps, count)
    scale = norm.weight / (norm.running_var + norm.eps).sqrt()
    filters = (weights / scale).T.reshape(-1, count, *layer.kernel_size)
    layer.weight, layer.in_channels = nn.Parameter(filters.float().contiguous()), count
    norm.bias.copy_(bias + scale * norm.running_mean)
    return kept


def _keep_inner(block: Any, kept: Tensor) -> None:
    block.conv1.weight, block.conv1.out_channels = nn.Parameter(block.conv1.weight[kept]), len(kept)
    state = {name: one[kept] if one.ndim else one for name, one in block.bn1.state_dict().items()}
    block.bn1 = nn.BatchNorm2d(len(kept)).eval()
    block.bn1.load_state_dict(state)


def fewest_channels(
    gram: Tensor, products: Tensor, taps: int, count: int
) -> tuple[Tensor, Tensor, Tensor]:
    """The ``count`` channels that best predict some outputs, their weights, and the bias.

    The inputs are ``taps`` for each channel and then a constant. ``gram`` has their products with
    each other, and ``products`` those with the outputs.
    """
    ridge = _RIDGE * gram.diagonal()[:-1].mean() * torch.eye(len(gram), dtype=gram.dtype)
    ridge[-1] = 0
    inverse = torch.linalg.inv(gram + ridge)
    weights = inverse @ products
    rows = torch.arange(len(gram) - 1).view(-1, taps)
    while len(rows) > count:
        corners, own = inverse[rows[:, :, None], rows[:, None]], weights[rows]
        least = int((own * torch.linalg.solve(corners, own)).sum((1, 2)).argmin())
        shares = inverse[:, rows[least]] @ torch.linalg.inv(corners[least])
        weights -= shares @ own[least]
        inverse.addmm_(shares, inverse[rows[least]], alpha=-1)
        rows = torch.cat([rows[:least], rows[least + 1 :]])
    return rows[:, 0] // taps, weights[rows.flatten()], weights[-1]

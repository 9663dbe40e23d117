"""Briefly trains a tree detector in DeepForest's format, so that int8 is measured on real boxes.

    python -m benchmarks.deepforest_train DATA OUT

It is a measuring aid, not a model to survey with. ``skytally train`` tunes heads that already work;
this needs them from nothing in minutes on a processor. So a pretrained backbone is run once for
each view, and the pyramid and heads are trained at a quarter of their width, then widened without
changing what they compute. The views, targets and loss are ``train``'s.
Only train splits are read.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.retinanet import RetinaNetHead
from torchvision.ops import FeaturePyramidNetwork
from torchvision.ops.feature_pyramid_network import LastLevelP6P7

from benchmarks.deepforest_oracle import new_detector
from recipes.data import read_split
from skytally.downloads.telemetry import switch_off_telemetry
from skytally.training.tuning.deepforest import anchor_loss, anchor_targets
from skytally.training.tuning.tiles import Tile
from skytally.training.tuning.views import TileViews

SOURCES = ("neon_benchmark", "neon_benchmark_jpeg", "neon_extra")
BACKBONES = {
    "facebook/detr-resnet-50": "model.backbone.conv_encoder.model.",
    "timm/resnet50.a1_in1k": "",
}
"""With the prefix of their tensors. The first, like DeepForest's, is torchvision's ResNet-50 tuned
on COCO. The second is trained by another recipe, and is far more sensitive to rounding."""
CROP = 192
SIDE = 2 * CROP  # DeepForest doubles its 400 px windows.
NARROW, COPIES = 64, 4
BATCH = 4


@torch.no_grad()
def cached_views(model, data: Path, count: int) -> list[tuple]:
    """For each random view: backbone features, the anchors' classes and their box offsets."""
    random = np.random.default_rng(0)
    images = [image for source in SOURCES for image in read_split(data / source, "train")]
    draw = TileViews([Tile(i.load(), i.boxes, np.zeros(len(i.boxes), int)) for i in images])
    blank = torch.zeros(1, 3, SIDE, SIDE)
    levels = list(model.backbone(blank).values())
    (anchors,) = model.anchor_generator(ImageList(blank, [(SIDE, SIDE)]), levels)
    body = model.backbone.body.to(memory_format=torch.channels_last)
    views = []
    for _ in range(count):
        pixels, boxes, _ = draw(CROP, random)
        picture = model.transform.normalize(torch.tensor(pixels).float().permute(2, 0, 1) / 255)
        picture = nn.functional.interpolate(picture[None], scale_factor=2, mode="bilinear")
        features = body(picture.contiguous(memory_format=torch.channels_last))
        crowns = 2 * torch.tensor(boxes).float()
        targets = anchor_targets(model, anchors, crowns, torch.zeros(len(crowns), dtype=int))
        views.append(([level.half() for level in features.values()], targets))
    return views


def fit_narrow(views: list[tuple], steps: int) -> dict[str, torch.Tensor]:
    pyramid = FeaturePyramidNetwork([512, 1024, 2048], NARROW, LastLevelP6P7(NARROW, NARROW))
    head = RetinaNetHead(NARROW, 9, 1)
    for tower in (head.classification_head.conv, head.regression_head.conv):
        for layer in tower:
            nn.init.kaiming_normal_(layer[0].weight, nonlinearity="relu")
    network = nn.ModuleDict({"backbone": nn.ModuleDict({"fpn": pyramid}), "head": head})
    network.to(memory_format=torch.channels_last)
    # Channels of equal spread train faster; the spreads are folded into the weights afterwards.
    spreads = []
    for level in range(3):
        power = sum(view[0][level].float().square().mean((0, 2, 3)) for view in views) / len(views)
        spreads.append((power + 0.1 * power.mean()).sqrt()[None, :, None, None])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    running = 0.0
    for step in range(1, steps + 1):
        done = step / steps
        rate = 6e-4 * min(step / 60, 0.5 + 0.5 * math.cos(math.pi * done))
        optimiser.param_groups[0]["lr"] = rate
        features, targets = zip(
            *(views[index] for index in torch.randint(len(views), (BATCH,))), strict=True
        )
        levels = [torch.cat(level).float() for level in zip(*features, strict=True)]
        scaled = {str(n): level.div_(spreads[n]) for n, level in enumerate(levels)}
        loss = anchor_loss(head(list(pyramid(scaled).values())), targets)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimiser.step()
        running += loss.item() / 50
        if step % 50 == 0:
            print(f"{done:.0%}, step {step}, loss {running:.3f}", flush=True)
            running = 0.0
    weights = network.state_dict()
    for level, spread in enumerate(spreads):
        weights[f"backbone.fpn.inner_blocks.{level}.0.weight"] /= spread
    return weights


def widened(narrow: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Copy each channel, and split each weight that reads it unevenly (Chen et al., Net2Net)."""
    wide = {}
    for name, tensor in narrow.items():
        if len(tensor) == NARROW:
            tensor = tensor.repeat_interleave(COPIES, 0)
        if tensor.ndim == 4 and tensor.shape[1] == NARROW:
            shares = torch.randn(*tensor.shape, COPIES).mul(0.5).softmax(-1)
            tensor = (tensor[..., None] * shares).movedim(-1, 2).flatten(1, 2)
        wide[name] = tensor.contiguous()
    return wide


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="the folder that holds trees/")
    parser.add_argument("out", type=Path)
    parser.add_argument("--backbone", choices=BACKBONES, default=next(iter(BACKBONES)))
    parser.add_argument("--views", type=int, default=3000, help="each takes 4 MB of memory")
    parser.add_argument("--steps", type=int, default=4000)
    options = parser.parse_args()
    torch.manual_seed(0)
    model = new_detector(["Tree"])
    switch_off_telemetry()
    pretrained = load_file(hf_hub_download(options.backbone, "model.safetensors"))
    body = model.backbone.body
    body.load_state_dict(
        {name: pretrained[BACKBONES[options.backbone] + name] for name in body.state_dict()}
    )
    views = cached_views(model, options.data / "trees", options.views)
    print(f"{len(views)} views cached after {time.process_time():.0f} s", flush=True)
    weights = model.state_dict() | widened(fit_narrow(views, options.steps))
    model.load_state_dict(weights)
    model.to(memory_format=torch.contiguous_format).save_pretrained(options.out)


if __name__ == "__main__":
    main()

"""DeepForest's two networks, made ready to learn and saved in its own format again."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models import get_model
from torchvision.models.detection import retinanet_resnet50_fpn
from torchvision.models.detection.image_list import ImageList
from torchvision.ops import box_iou, sigmoid_focal_loss

from skytally.detection.deepforest.checkpoint import CONFIG_FILE, TENSOR_FILE, Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.layout import ANCHORS, BODY, CLASS_HEAD
from skytally.detection.deepforest.processing import crop_picture
from skytally.detection.detector import DetectorProfile
from skytally.detection.manifest import Manifest
from skytally.domain.arrays import Floats, Pixels
from skytally.training.tuning.loop import placed
from skytally.training.tuning.views import CrownCrops, TileViews

BACKGROUND, IGNORED = -1, -2
"""What torchvision's matcher gives an anchor that has no object."""
_FEWEST_ANCHORS = 20


class RetinaNetLearner:
    """Without a CUDA card the ResNet stays as it is: the time is better spent on more steps."""

    rate = 1e-4

    def __init__(
        self,
        start: Checkpoint[DetectorConfig],
        sources: Sequence[int | None],
        profile: DetectorProfile,
        views: TileViews,
        device: str,
    ) -> None:
        self._config, self._views, self._device = start.config, views, device
        self.rate_factors = {BODY: 0.2, f"{CLASS_HEAD}cls_logits": 5 if None in sources else 1}
        weights = {name: torch.from_numpy(one) for name, one in start.tensors().items()}
        rows = [source or 0 for source in sources]
        for name in (f"{CLASS_HEAD}cls_logits.weight", f"{CLASS_HEAD}cls_logits.bias"):
            weights[name] = torch.unflatten(weights[name], 0, (ANCHORS, -1))[:, rows].flatten(0, 1)
        self.network = retinanet_resnet50_fpn(num_classes=len(rows), weights_backbone=None)
        self.network.load_state_dict(weights)
        deep = ("layer2", "layer3", "layer4") if device == "cuda" else ()
        _train_only(self.network.get_submodule(BODY.rstrip(".")), deep)
        self.network.to(device)

        enlarged = start.config.min_size / profile.patch_size
        least, self._size = (512, 8) if device == "cuda" else (192, 2)
        self._input = 32 * round(np.clip(2.5 * views.large_px * enlarged, least, 640) / 32)
        self._side = round(self._input / enlarged)

    def loss(self, random: np.random.Generator) -> Tensor:
        network = self.network.eval()  # DeepForest's batch norm is frozen
        views = [self._views(self._side, random) for _ in range(self._size)]
        pixels = torch.from_numpy(np.stack([view.pixels for view in views])).to(self._device)
        mean, spread = pixels.new_tensor([self._config.image_mean, self._config.image_std])
        pictures = ((pixels / 255 - mean) / spread).permute(0, 3, 1, 2)
        pictures = functional.interpolate(pictures, (self._input,) * 2, mode="bilinear")
        levels = list(network.backbone(placed(pictures, self._device)).values())
        sizes = [(self._input, self._input)] * len(views)
        anchors = network.anchor_generator(ImageList(pictures, sizes), levels)[0]
        targets = [
            anchor_targets(
                network,
                anchors,
                pixels.new_tensor(view.boxes * self._input / self._side),
                torch.from_numpy(view.classes).to(self._device),
            )
            for view in views
        ]
        return anchor_loss(network.head(levels), targets)

    def save(self, network: nn.Module, folder: Path, manifest: Manifest) -> Manifest:
        # DeepForest passes every key to torchvision, so Skytally's own settings are kept apart.
        config = self._config.model_dump(exclude_defaults=True) | {
            "num_classes": len(manifest.labels),
            "label_dict": {label: number for number, label in enumerate(manifest.labels)},
            "nms_thresh": manifest.iou_threshold,
            "score_thresh": manifest.profile.score_floor,
        }
        _write(folder, network.state_dict(), config)
        return manifest


class CropLearner:
    rate = 1e-4

    def __init__(
        self, start: Checkpoint[ClassifierConfig], crowns: CrownCrops, device: str
    ) -> None:
        self._start, self._crowns, self._device = start, crowns, device
        self._dead = start.config.dead_output
        self.rate_factors = {"fc": 5}
        self.network = get_model(start.config.architecture, num_classes=2)
        self.network.load_state_dict({k: torch.from_numpy(v) for k, v in start.tensors().items()})
        _train_only(self.network, ("layer4", "fc"))
        self.network.to(device)

    def loss(self, random: np.random.Generator) -> Tensor:
        crops, wanted = self._crowns.batch(32 if self._device == "cuda" else 8, random)
        logits = self._margins(self.network.eval(), crops)
        return functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(wanted))

    @torch.no_grad()
    def logits(self, network: nn.Module, crops: Sequence[Pixels]) -> Floats:
        batches = (crops[start : start + 16] for start in range(0, len(crops), 16))
        return torch.cat([self._margins(network, batch) for batch in batches]).cpu().numpy()

    def save(
        self, network: nn.Module, folder: Path, manifest: Manifest, threshold: float
    ) -> Manifest:
        weights = network.state_dict()
        weights["fc.bias"][self._dead] -= threshold
        config = json.loads((self._start.folder / CONFIG_FILE).read_bytes())
        _write(folder, {f"model.{name}": one for name, one in weights.items()}, config)
        return manifest.model_copy(update={"network": "deepforest"})

    def _margins(self, network: nn.Module, crops: Sequence[Pixels]) -> Tensor:
        pictures = np.concatenate([crop_picture(crop, self._start.config) for crop in crops])
        outputs: Tensor = network(placed(torch.from_numpy(pictures), self._device))
        return outputs[:, self._dead] - outputs[:, 1 - self._dead]


def anchor_targets(
    network: Any, anchors: Tensor, boxes: Tensor, classes: Tensor
) -> tuple[Tensor, Tensor]:
    """Each anchor's class, ``BACKGROUND`` or ``IGNORED``; and the offsets of those with a class."""
    if not len(boxes):
        return classes.new_full((len(anchors),), BACKGROUND), anchors[:0]
    matched = network.proposal_matcher(box_iou(boxes, anchors))
    owned = matched >= 0
    offsets = network.box_coder.encode_single(boxes[matched[owned]], anchors[owned])
    return torch.where(owned, classes[matched.clamp(min=0)], matched), offsets


def anchor_loss(outputs: dict[str, Tensor], targets: Sequence[tuple[Tensor, Tensor]]) -> Tensor:
    """RetinaNet's loss, but over the batch's anchors together: a small view may have no object."""
    classes = torch.stack([own for own, _ in targets])
    owned, counted, logits = classes >= 0, classes != IGNORED, outputs["cls_logits"]
    wanted = functional.one_hot(classes.clamp(min=0), logits.shape[-1]) * owned[..., None]
    naming = sigmoid_focal_loss(logits[counted], wanted[counted].float(), reduction="sum")
    placing = outputs["bbox_regression"][owned] - torch.cat([offsets for _, offsets in targets])
    total: Tensor = (naming + placing.abs().sum()) / owned.sum().clamp(min=_FEWEST_ANCHORS)
    return total


def _train_only(resnet: nn.Module, stages: tuple[str, ...]) -> None:
    for name, module in resnet.named_modules():
        for weights in module.parameters(recurse=False):
            weights.requires_grad_(
                name.startswith(stages) and not isinstance(module, nn.BatchNorm2d)
            )


def _write(folder: Path, weights: dict[str, Tensor], config: dict[str, Any]) -> None:
    floats = {
        name: one.cpu().contiguous() for name, one in weights.items() if one.is_floating_point()
    }
    save_file(floats, folder / TENSOR_FILE, metadata={"format": "pt"})
    (folder / CONFIG_FILE).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")

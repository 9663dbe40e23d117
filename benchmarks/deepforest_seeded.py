"""Seeded checkpoints, saved by DeepForest itself, whose outputs depend on the picture.

Default initial weights give every anchor the same score, so any runtime would agree with them.
These have their statistics set from a real plot, as training would, but have learnt nothing.
"""

from pathlib import Path

import torch
from PIL import Image
from torch import nn
from torchvision.ops import FrozenBatchNorm2d
from torchvision.transforms.functional import normalize, to_tensor

from benchmarks.deepforest_oracle import new_classifier, new_detector, save_classifier
from skytally.imagery.samples import SAMPLES


def seeded_detector(folder: Path, labels: list[str], **config) -> Path:
    torch.manual_seed(0)
    model = new_detector(labels, **config)
    classes, boxes = model.head.classification_head, model.head.regression_head
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d):
            nn.init.kaiming_normal_(layer.weight)
    spreads = {classes.cls_logits: (-3.9, 0.8), boxes.bbox_reg: (0.0, 0.2)}
    _standardise(model, spreads, lambda: model.head([*model.backbone(_plots(192)).values()]))
    model.save_pretrained(folder)
    return folder


def seeded_classifier(folder: Path, labels: list[str], **settings):
    torch.manual_seed(0)
    model = new_classifier(labels, **settings)
    crops = _plots(400).unfold(2, 40, 120).unfold(3, 40, 120).permute(0, 2, 3, 1, 4, 5)
    size = list(model.config.cropmodel.resize)
    crops = nn.functional.interpolate(crops.flatten(0, 2)[::2], size, mode="bilinear")
    _standardise(model, {model.model.fc: (0.0, 2.0)}, lambda: model(crops))
    save_classifier(model, folder)
    return model


def _plots(side: int) -> torch.Tensor:
    names = ("OSBS_029.tif", "SOAP_061.png")
    plots = [to_tensor(Image.open(SAMPLES / n).convert("RGB").resize((side, side))) for n in names]
    return normalize(torch.stack(plots), [0.485, 0.456, 0.406], [0.229, 0.224, 0.225])


@torch.no_grad()
def _standardise(model: nn.Module, last_layers: dict, run) -> None:
    """In one pass, fit each batch norm, and give each last layer's output a mean and a spread."""

    def moments(values):
        return torch.std_mean(values.transpose(0, 1).flatten(1), dim=1)

    def fit_norm(norm, given):
        spread, mean = moments(given[0])
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(spread**2)

    def fit_last(layer, _, output):
        if wanted := last_layers.pop(layer, None):
            spread, mean = moments(output)
            layer.weight.transpose(0, -1).mul_(wanted[1] / spread)
            layer.bias.sub_(mean).mul_(wanted[1] / spread).add_(wanted[0])

    hooks = [layer.register_forward_hook(fit_last) for layer in last_layers]
    for name, norm in model.named_modules():
        if isinstance(norm, FrozenBatchNorm2d | nn.BatchNorm2d):
            # Weak residual branches keep a random network from amplifying rounding errors.
            norm.weight.uniform_(0.5, 1.5).mul_(0.1 if name.endswith("bn3") else 1)
            norm.bias.uniform_(-0.1, 0.1)
            hooks.append(norm.register_forward_pre_hook(fit_norm))
    run()
    for hook in hooks:
        hook.remove()

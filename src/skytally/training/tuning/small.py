"""The two small networks, read back from their OpenVINO files and made ready to learn."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from skytally.detection.bundled import INPUT_MULTIPLE, BundledDetector, BundledHealth, health_input
from skytally.detection.manifest import TRAINED, Manifest, weights_revision
from skytally.domain.arrays import Floats, Pixels
from skytally.training.tuning.export import DetectorOutputs, HealthMargin, export_float, restore
from skytally.training.tuning.loop import placed
from skytally.training.tuning.networks import CrownNet, HealthNet, centre_loss, channels_first
from skytally.training.tuning.views import CrownCrops, TileViews

_VIEW_PX = (128, 288)
"""Small views of small objects give more steps in the time."""
_OBJECTS_ACROSS = 3
_CUDA_BATCHES = 4


class CentreLearner:
    def __init__(
        self, start: BundledDetector, sources: Sequence[int | None], views: TileViews, device: str
    ) -> None:
        """``sources`` has the starting model's output for each class, or None for a new one."""
        self._views, self._device = views, device
        side = np.clip(_OBJECTS_ACROSS * views.large_px, *_VIEW_PX)
        self._side = INPUT_MULTIPLE * math.ceil(side / INPUT_MULTIPLE)
        self._size = (8 if self._side <= 192 else 5) * (_CUDA_BATCHES if device == "cuda" else 1)
        self.rate = 2e-3 if None in sources else 6e-4
        # Classes that start alike are told apart only once their last weights have moved far.
        self.rate_factors = {
            "trunk": 0.5,
            "centre": 15 if None in sources and len(sources) > 1 else 1,
        }

        random = np.random.default_rng(0)
        sample = channels_first([views(self._side, random).pixels for _ in range(12)])
        known = restore(CrownNet(False, len(start.profile.labels)), start.float_file, sample)
        weights = known.state_dict()
        # A new class starts as a copy of the first, which already answers to things that stand out.
        rows = [source or 0 for source in sources]
        weights |= {name: weights[name][rows] for name in ("centre.weight", "centre.bias")}
        self.network = CrownNet(False, len(sources))
        self.network.load_state_dict(weights)
        self.network.to(device)

    def loss(self, random: np.random.Generator) -> Tensor:
        views = [self._views(self._side, random) for _ in range(self._size)]
        logits, sides = self.network(
            placed(channels_first([v.pixels for v in views]), self._device)
        )
        return centre_loss(logits, sides, views)

    def save(self, network: nn.Module, folder: Path, manifest: Manifest) -> Manifest:
        return _exported(DetectorOutputs(network), folder, manifest)


class HealthLearner:
    rate = 4e-4

    def __init__(self, start: BundledHealth, crowns: CrownCrops, device: str) -> None:
        self._crowns, self._device = crowns, device
        self.rate_factors = {"trunk": 0.5}
        sample = _health_inputs(crowns.batch(64, np.random.default_rng(0))[0])
        self.network = restore(HealthNet(False), start.float_file, sample).to(device)

    def loss(self, random: np.random.Generator) -> Tensor:
        crops, wanted = self._crowns.batch(32, random)
        logits = self.network(placed(_health_inputs(crops), self._device))
        return functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(wanted))

    @torch.no_grad()
    def logits(self, network: nn.Module, crops: Sequence[Pixels]) -> Floats:
        batches = torch.split(placed(_health_inputs(crops), self._device), 64)
        return torch.cat([network(batch) for batch in batches]).cpu().numpy()

    def save(
        self, network: nn.Module, folder: Path, manifest: Manifest, threshold: float
    ) -> Manifest:
        return _exported(HealthMargin(network, threshold), folder, manifest)


def _health_inputs(crops: Sequence[Pixels]) -> Tensor:
    return channels_first([health_input(crop) for crop in crops])


def _exported(network: nn.Module, folder: Path, manifest: Manifest) -> Manifest:
    export_float(network.cpu(), np.zeros((1, 64, 64, 3), dtype=np.uint8), folder, TRAINED)
    return manifest.model_copy(update={"revision": weights_revision(folder, TRAINED)})

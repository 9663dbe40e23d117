"""What training needs from each kind of model."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from skytally.detection.detector import ModelIdentity
from skytally.detection.manifest import Manifest
from skytally.training.tuning.split import Split

if TYPE_CHECKING:
    from torch import Tensor, nn

Scores = dict[str, Any]
"""Figures on the validation part as ``evaluate`` names them, with those of its ``classes``."""


class Learner(Protocol):
    """A network in PyTorch, with the labels that it learns from."""

    @property
    def network(self) -> nn.Module: ...

    @property
    def rate(self) -> float: ...

    @property
    def paces(self) -> Mapping[str, float]:
        """Factors on the rate, by how a weight's name starts."""

    def loss(self, random: np.random.Generator) -> Tensor:
        """Of a new batch."""


class Course(Protocol):
    """Making one checks the labels and the starting model, and imports no PyTorch."""

    @property
    def start(self) -> ModelIdentity: ...

    @property
    def split(self) -> Split: ...

    @property
    def scoring_seconds(self) -> float:
        """A guess at one pass over the validation part."""

    def before(self) -> Scores | None:
        """None if the starting model has none of the classes."""

    def learner(self, device: str, minutes: float) -> Learner: ...

    def finish(self, network: nn.Module, folder: Path) -> tuple[Manifest, Scores]:
        """Writes the weights, chooses the threshold and scores what was written."""

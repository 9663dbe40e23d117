"""What teaching knows before any mark: how ground looks, and how large a centred thing is."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from skytally.detection.features import FOLDER, LEVELS, Values
from skytally.detection.regression import Projection
from skytally.detection.taught import Linear

FILE = "priors.safetensors"


@dataclass(frozen=True)
class Priors:
    tensors: dict[str, NDArray[Any]]

    @classmethod
    def of(cls, ground: list[Values], constant: Values, right_size: Linear) -> Priors:
        """``ground`` and ``constant`` are as ``Projection.summarised`` takes them."""
        tensors: dict[str, NDArray[Any]] = {"constant": constant, **right_size.tensors("size")}
        for at, level in enumerate(ground):
            step = abs(level).max(axis=(1, 2), keepdims=True) / 127
            tensors |= {f"ground.{at}": (level / step).round().astype(np.int8), f"step.{at}": step}
        return cls({name: np.ascontiguousarray(values) for name, values in tensors.items()})

    def write(self, folder: Path) -> None:
        (folder / FILE).write_bytes(safetensors.numpy.save(self.tensors))

    @property
    def right_size(self) -> Linear:
        """Is highest at the centre of a thing that is ``ANIMAL_PX`` across."""
        return Linear.named("size", self.tensors)

    def ground(self, projection: Projection) -> Values:
        """The mean products of rows read from many kinds of ground with no animals."""
        own = self.tensors
        levels = [own[f"ground.{at}"] * own[f"step.{at}"] for at in range(len(LEVELS))]
        rows = projection.summarised(levels, own["constant"])
        return rows.T @ rows


@cache
def bundled_priors() -> Priors:
    return Priors(safetensors.numpy.load_file(FOLDER / FILE))

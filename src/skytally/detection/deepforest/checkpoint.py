"""A folder in DeepForest's format, checked against the network that it claims to hold."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np
from pydantic import ValidationError
from safetensors import SafetensorError, safe_open

from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.layout import (
    Shapes,
    classifier_shapes,
    current_name,
    detector_shapes,
)
from skytally.detection.manifest import Manifest, changed_model, trained_manifest
from skytally.domain.arrays import Floats
from skytally.downloads.hub import file_sha256
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.errors import InputError
from skytally.imagery.stamps import Stamp, stamp_of

CONFIG_FILE = "config.json"
TENSOR_FILE = "model.safetensors"

Config = TypeVar("Config", DetectorConfig, ClassifierConfig)
Tensors = dict[str, Floats]


@dataclass(frozen=True)
class Checkpoint(Generic[Config]):
    name: str
    """The hub id or the folder's path."""
    folder: Path
    revision: str
    config: Config
    trained: Manifest | None = None
    """The settings that ``skytally train`` left beside it."""
    stamp: Stamp = None
    """Of its tensors' file, when the revision was taken."""

    def tensors(self) -> Tensors:
        """All the weights, in float32 and under their current names."""
        if stamp_of(path := self.folder / TENSOR_FILE) != self.stamp:
            raise changed_model(self.folder)
        with safe_open(path, "np") as file:  # type: ignore[no-untyped-call]
            tensors = {
                name: file.get_tensor(stored).astype(np.float32, copy=False)
                for name, stored in _stored_names(file.keys()).items()
            }
        for name, tensor in tensors.items():
            if not np.isfinite(tensor).all():
                raise _refusal(self.name, f"it is damaged: {name} holds values that are not finite")
        return tensors


AnyCheckpoint = Checkpoint[DetectorConfig] | Checkpoint[ClassifierConfig]


def read_checkpoint(name: str, folder: Path, revision: str) -> AnyCheckpoint:
    """Reads the config and the tensors' shapes, but none of their values."""
    _require_files(name, folder)
    config, stamp = _read_config(name, folder / CONFIG_FILE), stamp_of(folder / TENSOR_FILE)
    if isinstance(config, DetectorConfig):
        shapes = detector_shapes(config.num_classes)
        _check_tensors(name, folder / TENSOR_FILE, shapes, "RetinaNet on ResNet-50")
        return Checkpoint(name, folder, revision, config, trained_manifest(folder), stamp)
    network = f"{config.architecture.replace('resnet', 'ResNet-')} crop classifier"
    _check_tensors(name, folder / TENSOR_FILE, classifier_shapes(config.architecture), network)
    return Checkpoint(name, folder, revision, config, trained_manifest(folder), stamp)


class _FileHash(ModelRecord):
    KIND = "filehash"
    stamp: tuple[int, ...]
    sha256: str


def folder_revision(folder: Path, records: ModelRecords) -> str:
    """A hash of the checkpoint's two files. The large one is read again only when it changes."""
    _require_files(str(folder), folder)
    tensors = folder / TENSOR_FILE
    stamp = stamp_of(tensors) or ()
    known = records.read(_FileHash, str(tensors))
    try:
        if known is None or known.stamp != stamp:
            known = _FileHash(stamp=stamp, sha256=file_sha256(tensors))
            records.write(known, str(tensors))
        config = (folder / CONFIG_FILE).read_bytes()
    except OSError as error:
        raise _refusal(str(folder), f"it cannot be read ({error})") from error
    return hashlib.sha256(known.sha256.encode() + config).hexdigest()[:16]


def _require_files(name: str, folder: Path) -> None:
    for needed in (CONFIG_FILE, TENSOR_FILE):
        if not (folder / needed).is_file():
            raise _refusal(name, f"it has no {needed}")


def _read_config(name: str, path: Path) -> DetectorConfig | ClassifierConfig:
    try:
        config = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise _refusal(name, f"its {CONFIG_FILE} is damaged ({error})") from error
    if not isinstance(config, dict):
        raise _refusal(name, f"its {CONFIG_FILE} is not a JSON object")
    if foreign := config.get("model_type"):
        raise _refusal(name, f"it holds a {foreign} model, not DeepForest's RetinaNet")
    try:
        if "cropmodel" in config:
            return ClassifierConfig.model_validate(config["cropmodel"])
        return DetectorConfig.model_validate(config)
    except ValidationError as error:
        problem = error.errors()[0]
        advice = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        if problem["loc"]:
            advice = f"{problem['loc'][0]} is {problem['input']!r}: {advice}"
        raise _refusal(name, f"in its {CONFIG_FILE}, {advice}") from None


def _check_tensors(name: str, path: Path, wanted: Shapes, network: str) -> None:
    try:
        with safe_open(path, "np") as file:  # type: ignore[no-untyped-call]
            slices = {new: file.get_slice(old) for new, old in _stored_names(file.keys()).items()}
            found = {tensor: tuple(part.get_shape()) for tensor, part in slices.items()}
            unreadable = {part.get_dtype() for part in slices.values()} - {"F16", "F32", "F64"}
    except (OSError, SafetensorError) as error:
        raise _refusal(name, f"its {TENSOR_FILE} is damaged ({error})") from error
    differences = [
        *(f"it lacks {tensor}" for tensor in wanted if tensor not in found),
        *(f"it also has {tensor}" for tensor in found if tensor not in wanted),
        *(
            f"{tensor} has the shape {found[tensor]}, not {shape}"
            for tensor, shape in wanted.items()
            if found.get(tensor, shape) != shape
        ),
    ]
    if differences:
        raise _refusal(name, f"it is not DeepForest's {network}: {differences[0]}")
    if unreadable:
        raise _refusal(name, f"its tensors are {min(unreadable)}, not 16, 32 or 64-bit IEEE floats")


def _stored_names(stored: list[str]) -> dict[str, str]:
    return {current_name(name): name for name in stored if not name.endswith("batches_tracked")}


def _refusal(name: str, cause: str) -> InputError:
    return InputError(
        f"The checkpoint {name} cannot be used: {cause}. Skytally reads what DeepForest's "
        "save_pretrained writes; save or copy it again, or choose other --weights."
    )

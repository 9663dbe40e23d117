"""Chooses the runtime for ``--device``, importing PyTorch only when that is needed."""

from __future__ import annotations

import os
import platform
from importlib.util import find_spec

from skytally import extras
from skytally.detection.accelerators import likely_device, usable_precisions
from skytally.detection.deepforest.checkpoint import Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.cpu import CpuRuntime
from skytally.detection.deepforest.runtime import CropNet, RetinaNet, Runtime, fingerprint
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.errors import InputError
from skytally.settings import Settings


class _Accelerator(ModelRecord):
    KIND = "accelerator"
    precisions: tuple[str, ...]


class TorchRuntime:
    concurrency = 2
    """One caller's boxes are decoded while the other's batch is on the device."""

    def __init__(self, device: str, records: ModelRecords) -> None:
        self.device = device
        # Apple's GPU swaps long before it reports that memory has run out, so halving is no help.
        self.batch_size = 2 if device == "mps" else 8
        self._records = records

    @property
    def fingerprint(self) -> tuple[str, ...]:
        visible = os.environ.get("CUDA_VISIBLE_DEVICES", "all")
        return (*fingerprint("torch"), platform.node(), self.device, visible)

    def precisions(self, *, look_again: bool = False) -> tuple[str, ...]:
        known = self._records.read(_Accelerator, self.fingerprint)
        if known is None or look_again:
            known = _Accelerator(precisions=usable_precisions(self.device))
            self._records.write(known, self.fingerprint)
        return known.precisions

    def retinanet(self, checkpoint: Checkpoint[DetectorConfig], precision: str) -> RetinaNet:
        from skytally.detection.deepforest.gpu import load_retinanet

        return load_retinanet(checkpoint, self.device, precision)

    def crop_net(self, checkpoint: Checkpoint[ClassifierConfig], precision: str) -> CropNet:
        from skytally.detection.deepforest.gpu import load_crop_net

        return load_crop_net(checkpoint, self.device, precision)


def choose_runtime(settings: Settings, records: ModelRecords) -> Runtime:
    int8 = settings.precision == "int8" and not settings.exact
    has_torch = all(find_spec(name) for name in ("torch", "torchvision"))
    if settings.device == "auto" and has_torch and not int8 and (likely := likely_device()):
        runtime = TorchRuntime(likely, records)
        if runtime.precisions():
            return runtime
    if settings.device in ("auto", "cpu"):
        return CpuRuntime(records)
    if int8:
        raise InputError("int8 runs only on the processor. Drop --precision, or give --device cpu.")
    if not has_torch:
        extras.require("torch", f"--device {settings.device}", InputError)
    runtime = TorchRuntime(settings.device, records)
    if not (runtime.precisions() or runtime.precisions(look_again=True)):
        raise InputError(f"PyTorch finds no {settings.device} device here. Give --device cpu.")
    return runtime

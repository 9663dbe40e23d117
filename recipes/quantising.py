"""Writes a bundled model's files: a float copy, an int8 copy and their manifest."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from torch import nn

from skytally.detection.manifest import MANIFEST_FORMAT, weights_revision
from skytally.detection.openvino_runtime import import_openvino
from skytally.domain.arrays import Pixels
from skytally.training.tuning.export import export_float

log = logging.getLogger(__name__)

_TOLERATED_LOSS = 0.01


def export(network: nn.Module, samples: Sequence[Pixels], folder: Path, name: str) -> Path:
    """Save float and int8 copies, and return the path of their manifest."""
    model = export_float(network, samples[0], folder, name)
    save_int8(model, samples, folder / f"{name}.int8.xml")
    revision = weights_revision(folder, name)
    manifest = folder / f"{name}.json"
    manifest.write_text("{}", encoding="utf-8")
    amend(manifest, format=MANIFEST_FORMAT, revision=revision, precision="f32")
    return manifest


def save_int8(model: Any, samples: Sequence[Pixels], file: Path) -> None:
    openvino = import_openvino()
    import nncf

    # Seven-bit weights: without VNNI, sums of full int8 products saturate.
    advanced = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    quantised = nncf.quantize(
        model,
        nncf.Dataset(samples),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        # OpenVINO miscomputes the classifier's one-output head in int8, so it stays float.
        ignored_scope=nncf.IgnoredScope(types=["MatMul", "ReduceMean", "Concat"], validate=False),
        advanced_parameters=advanced,
    )
    openvino.save_model(quantised, file, compress_to_fp16=False)


def amend(manifest: Path, **fields: object) -> None:
    content = {**json.loads(manifest.read_text(encoding="utf-8")), **fields}
    manifest.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")


def choose_precision(manifest: Path, measure_f1: Callable[[str], float]) -> None:
    """int8 becomes the default if it costs little."""
    full, small = measure_f1("f32"), measure_f1("int8")
    log.info("F1 on training data: %.3f in f32, %.3f in int8", full, small)
    if full - small < _TOLERATED_LOSS:
        amend(manifest, precision="int8")

"""Rewrites the convolutions of a graph from ``graphs.py`` in int8, once, and keeps the result.

NNCF is not used: its graphs agreed less well with f32, came out constant for a checkpoint with zero
biases, and it writes to standard output, which is kept for results.
"""

from __future__ import annotations

import hashlib
import logging
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skytally.detection.deepforest.balancing import channel_scales
from skytally.detection.deepforest.checkpoint import AnyCheckpoint
from skytally.detection.deepforest.graphs import Graph, Node
from skytally.detection.openvino_runtime import import_openvino
from skytally.domain.arrays import Floats
from skytally.downloads.records import ModelRecord, ModelRecords
from skytally.formats.files import replacing

_KEPT_FLOAT = re.compile(r"^(backbone\.body\.)?(conv1|layer1\.0)|cls_logits")
"""The stem and first block are 3% of the arithmetic, but would cause half of int8's error."""
log = logging.getLogger(__name__)


class _Inputs(NamedTuple):
    """What entered a layer during calibration: a row for each use, and a column by channel."""

    lows: Floats
    highs: Floats
    means: Floats


def quantise(graph: Graph, inputs: Sequence[Floats]) -> Graph:
    ops = import_openvino().opset13
    graph = graph.clone()
    layers: dict[str, list[Node]] = defaultdict(list)  # A head's layer is used at every level.
    for node in graph.get_ordered_ops():
        if node.get_type_name() == "Convolution":
            layers[node.get_friendly_name()].append(node)
    rounded = {name: uses for name, uses in layers.items() if not _KEPT_FLOAT.search(name)}
    seen = _calibrate(graph, rounded, inputs)
    peaks = {name: np.maximum(-own.lows, own.highs).max(axis=0) for name, own in seen.items()}
    into, out_of = channel_scales(graph, peaks)

    for name, uses in layers.items():
        read, written = (scales.get(name, np.ones(1, np.float32)) for scales in (into, out_of))
        kernel = uses[0].input_value(1).get_node().data * (read / written[:, None])[..., None, None]
        bias = _bias(uses[0]).get_source_output().get_node().data.ravel() / written
        if name in rounded:
            lows, highs, means = (values / read for values in seen[name])
            weights, error = _round_kernel(kernel)
            # Rounding a kernel shifts its mean output, which the bias can take back.
            bias = bias + error @ means.mean(axis=0)
            # Only the layer reads the rounded values. In a shortcut their errors would add up.
            for use, low, high in zip(uses, lows.min(axis=1), highs.max(axis=1), strict=True):
                values = ops.fake_quantize(use.input_value(0), *_grid(low, high) * 2, 256)
                use.input(0).replace_source_output(values.output(0))
        else:
            weights = ops.constant(kernel)
        for use in uses:
            use.input(1).replace_source_output(weights.output(0))
            _bias(use).replace_source_output(ops.constant(bias.reshape(1, -1, 1, 1)).output(0))
    graph.validate_nodes_and_infer_types()
    return graph


def _bias(layer: Node) -> Node:
    """The input that takes a convolution's bias."""
    (adding,) = layer.output(0).get_target_inputs()
    return adding.get_node().input(1)


def _calibrate(
    graph: Graph, layers: dict[str, list[Node]], inputs: Sequence[Floats]
) -> dict[str, _Inputs]:
    openvino = import_openvino()
    ops = openvino.opset13

    def measured(uses: list[Node], measure: Callable[..., Node]) -> Node:
        by_use = [measure(use.input_value(0), [2, 3], False) for use in uses]
        return ops.concat(by_use, 0)

    measures = (ops.reduce_min, ops.reduce_max, ops.reduce_mean)
    outputs = [measured(uses, measure) for uses in layers.values() for measure in measures]
    # A clone, so that the measuring nodes can be dropped from the graph itself.
    probe = openvino.Model(outputs, graph.get_parameters()).clone()
    del outputs
    run = openvino.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    columns = [np.stack(c) for c in zip(*(run([one]).to_tuple() for one in inputs), strict=True)]
    return {
        name: _Inputs(lows.min(axis=0), highs.max(axis=0), means.mean(axis=0))
        for name, lows, highs, means in zip(
            layers, columns[::3], columns[1::3], columns[2::3], strict=True
        )
    }


def _grid(low: float, high: float) -> list[np.float32]:
    """The ends of 256 even steps that span what was seen and have zero among them."""
    low, high = min(low, 0), max(high, 1e-6)
    step = (high - low) / 255
    low = round(low / step) * step
    return [np.float32(low), np.float32(low + 255 * step)]


def _round_kernel(kernel: Floats) -> tuple[Node, Floats]:
    """The kernel as whole numbers times a step, and the error by output and input channel.

    Without VNNI, a processor adds the products of two neighbouring input channels in 16 bits, and
    saturates. Keeping each such pair of weights within 128 rules that out, and loses less than
    the usual cure of seven bits for every weight.
    """
    ops = import_openvino().opset13
    pairs = np.add.reduceat(np.abs(kernel), np.arange(0, kernel.shape[1], 2), axis=1)
    step = np.maximum(pairs.max(axis=(1, 2, 3), keepdims=True), 1e-12) / 126
    whole = _round_evenly((kernel / step).reshape(*kernel.shape[:2], -1)).reshape(kernel.shape)
    weights = ops.multiply(ops.convert(ops.constant(whole.astype(np.int8)), np.float32), step)
    return weights, (kernel - whole * step).sum(axis=(2, 3))


def _round_evenly(taps: Floats) -> Floats:
    """Rounds so that the errors along the last axis cancel, none by a whole step or more.

    Neighbouring pixels are alike, so it is the sum of a kernel's errors that reaches the output.
    """
    nearest = np.round(taps)
    error = taps - nearest
    owed = np.round(error.sum(axis=-1, keepdims=True))
    ranks = np.argsort(np.argsort(-error * np.sign(owed)))
    even: Floats = nearest + np.sign(owed) * (ranks < np.abs(owed))
    return even


class _Quantised(ModelRecord):
    KIND = "quantised"
    files: dict[str, str]
    """The SHA-256 of the graph's topology file and then its weights file, by name."""


def stored_graph(
    checkpoint: AnyCheckpoint,
    runtime: tuple[str, ...],
    records: ModelRecords,
    make: Callable[[], Graph],
) -> Graph:
    """The graph kept for this checkpoint, made first if it is absent or damaged."""
    key = (checkpoint.revision, runtime)
    folder = records.path("int8", *key)
    with records.lock("int8", *key):
        contents = _intact(folder, records.read(_Quantised, *key))
        if contents is None:
            log.info("Quantising %s to int8. This is done once.", checkpoint.name)
            files = _serialised(make())
            for name, content in files.items():
                with replacing(folder / name) as draft:
                    draft.write_bytes(content)
            hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
            records.write(_Quantised(files=hashes), *key)
            contents = list(files.values())
    return import_openvino().Core().read_model(*contents)


def _intact(folder: Path, record: _Quantised | None) -> list[bytes] | None:
    if record is None:
        return None
    try:
        contents = [(folder / name).read_bytes() for name in record.files]
    except OSError:
        return None
    hashes = [hashlib.sha256(content).hexdigest() for content in contents]
    return contents if hashes == list(record.files.values()) else None


def _serialised(graph: Graph) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        topology = Path(scratch, "graph.xml")
        import_openvino().save_model(graph, topology, compress_to_fp16=False)
        return {path.name: path.read_bytes() for path in (topology, topology.with_suffix(".bin"))}

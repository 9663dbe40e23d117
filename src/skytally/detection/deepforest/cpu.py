"""DeepForest's networks on the processor, through OpenVINO."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from skytally.detection.deepforest.checkpoint import Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.graphs import Graph, GraphBuilder
from skytally.detection.deepforest.int8 import quantise, stored_graphs
from skytally.detection.deepforest.layout import ANCHORS, TOWER_DEPTH
from skytally.detection.deepforest.precision import calibration_crops, calibration_windows
from skytally.detection.deepforest.processing import crop_picture, window_picture
from skytally.detection.deepforest.runtime import Candidates, CropNet, RetinaNet, fingerprint
from skytally.detection.openvino_runtime import Network, import_openvino
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.downloads.records import ModelRecord, ModelRecords

_LEVELS = 5
_REACH = TOWER_DEPTH + 1


class _Processor(ModelRecord):
    KIND = "processor"
    precisions: tuple[str, ...]


class CpuRuntime:
    device = "cpu"
    batch_size = 1
    concurrency = 2
    """One caller's input is prepared while the other's is in the network."""

    def __init__(self, records: ModelRecords) -> None:
        self._records = records

    @property
    def fingerprint(self) -> tuple[str, ...]:
        return fingerprint("openvino")

    def precisions(self) -> tuple[str, ...]:
        known = self._records.read(_Processor, self.fingerprint)
        if known is None:
            native = import_openvino().Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
            fast = [name for name in ("int8", "bf16") if name.upper() in native]
            known = _Processor(precisions=(*fast, "f32"))
            self._records.write(known, self.fingerprint)
        return known.precisions

    def retinanet(self, checkpoint: Checkpoint[DetectorConfig], precision: str) -> RetinaNet:
        def build() -> list[Graph]:
            builder = GraphBuilder(checkpoint.tensors())
            return [builder.scorer(), builder.box_head()]

        def build_int8() -> list[Graph]:
            scorer, box_head = build()
            pictures = [window_picture(w, checkpoint.config) for w in calibration_windows()]
            int8_scorer = quantise(scorer, pictures)
            run = _network(int8_scorer, "int8")
            features = [level for picture in pictures for level in run(picture)[_LEVELS:]]
            return [int8_scorer, quantise(box_head, features)]

        int8 = precision == "int8"
        scorer, box_head = stored_graphs(checkpoint, self._records, build_int8) if int8 else build()
        return _SparseRetinaNet(
            _network(scorer, precision), _network(box_head, precision), checkpoint.config
        )

    def crop_net(self, checkpoint: Checkpoint[ClassifierConfig], precision: str) -> CropNet:
        config = checkpoint.config

        def build() -> list[Graph]:
            builder = GraphBuilder(checkpoint.tensors(), config.architecture)
            return [builder.classifier(*config.resize)]

        def build_int8() -> list[Graph]:
            pictures = [crop_picture(crop, config) for crop in calibration_crops()]
            return [quantise(build()[0], pictures)]

        int8 = precision == "int8"
        (graph,) = stored_graphs(checkpoint, self._records, build_int8) if int8 else build()
        run = _network(graph, precision)
        return lambda crops: np.reshape([run(crop_picture(c, config))[0] for c in crops], (-1, 2))


def _network(graph: Graph, precision: str) -> Network:
    """A graph that gives each input every core.

    The bundled models run a window on each core instead. Here one window takes a second or more
    and a plot is often a single window, so that would leave the other cores idle.
    """
    return Network(lambda: graph, precision, streams=1)


class _SparseRetinaNet:
    """Runs the box head only on the parts of each pyramid level that it must see.

    The box head is a quarter of RetinaNet's arithmetic, and matters only where a score passes. It
    is a stack of 3 x 3 convolutions, so a cell's offsets depend on nothing beyond a fixed reach,
    and running it on rectangles with that margin approximates nothing. Gathering single cells would
    skip more, but OpenVINO then works at under half the speed of its ordinary convolution.
    """

    def __init__(self, scorer: Network, box_head: Network, config: DetectorConfig) -> None:
        self._scorer = scorer
        self._box_head = box_head
        self._config = config

    def __call__(self, windows: Sequence[Pixels], floor: float) -> list[Candidates]:
        return [self._candidates(window, floor) for window in windows]

    def _candidates(self, window: Pixels, floor: float) -> Candidates:
        outputs = self._scorer(window_picture(window, self._config))
        levels = []
        first_anchor = 0
        for logits, features in zip(outputs[:_LEVELS], outputs[_LEVELS:], strict=True):
            by_anchor = logits[0].transpose(1, 2, 0).reshape(-1, self._config.num_classes)
            with np.errstate(over="ignore"):
                scores = 1 / (1 + np.exp(-by_anchor))
            anchors, classes = np.nonzero(scores > floor)
            offsets = self._offsets(features, anchors)
            levels.append((first_anchor + anchors, classes, scores[anchors, classes], offsets))
            first_anchor += len(scores)
        return Candidates(*(np.concatenate(column) for column in zip(*levels, strict=True)))

    def _offsets(self, features: Floats, anchors: Indices) -> Floats:
        cells = np.stack(np.divmod(anchors // ANCHORS, features.shape[3]), axis=1)
        offsets = np.empty((len(anchors), 4), np.float32)
        for group in clusters(cells):
            rows, columns = rectangle(cells[group])
            (found,) = self._box_head(np.ascontiguousarray(features[..., rows, columns]))
            row, column = (cells[group] - [rows.start, columns.start]).T
            by_shape = found.reshape(ANCHORS, 4, *found.shape[2:])
            offsets[group] = by_shape[anchors[group] % ANCHORS, :, row, column]
        return offsets


def clusters(cells: Indices) -> list[Indices]:
    """Groups rows of ``row, column`` so that no two groups' rectangles overlap."""
    found: list[Indices] = []
    waiting = [np.arange(len(cells))] if len(cells) else []
    while waiting:
        group = waiting.pop()
        for axis in range(2):
            ordered = group[np.argsort(cells[group, axis], kind="stable")]
            (gaps,) = np.nonzero(np.diff(cells[ordered, axis]) > 2 * _REACH)
            if len(gaps):
                waiting += np.split(ordered, gaps + 1)
                break
        else:
            found.append(group)
    return found


def rectangle(cells: Indices) -> tuple[slice, slice]:
    """The rows and columns that the cells' offsets depend on. It may end beyond the level."""
    (top, left), (bottom, right) = np.maximum(cells.min(0) - _REACH, 0), cells.max(0) + _REACH + 1
    return slice(top, bottom), slice(left, right)

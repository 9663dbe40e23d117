"""DeepForest's networks on the processor, through OpenVINO."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np

from skytally.detection.deepforest.checkpoint import AnyCheckpoint, Checkpoint
from skytally.detection.deepforest.config import ClassifierConfig, DetectorConfig
from skytally.detection.deepforest.graphs import Graph, GraphBuilder
from skytally.detection.deepforest.heads import Grids, TiledHead
from skytally.detection.deepforest.int8 import quantise, stored_graph
from skytally.detection.deepforest.layout import ANCHORS, BOX_LAYERS, CLASS_LAYERS
from skytally.detection.deepforest.precision import calibration_crops, calibration_windows
from skytally.detection.deepforest.processing import Framing, crop_picture, window_picture
from skytally.detection.deepforest.runtime import Candidates, CropNet, RetinaNet, fingerprint
from skytally.detection.deepforest.winograd import with_tiles
from skytally.detection.openvino_runtime import Network, import_openvino
from skytally.domain.arrays import Floats, Pixels
from skytally.downloads.records import ModelRecord, ModelRecords

_METHOD = "3"
"""Change it with the graphs or their rounding, so that stored ones and verdicts are made again."""

_Scorer = Callable[[Floats, Grids], tuple[Floats, Floats]]
"""From a picture to a table of its features and one of its logits."""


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
        return (*fingerprint("openvino"), _METHOD)

    def precisions(self) -> tuple[str, ...]:
        known = self._records.read(_Processor, self.fingerprint)
        if known is None:
            native = import_openvino().Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
            fast = [name for name in ("int8", "bf16") if name.upper() in native]
            known = _Processor(precisions=(*fast, "f32"))
            self._records.write(known, self.fingerprint)
        return known.precisions

    def retinanet(self, checkpoint: Checkpoint[DetectorConfig], precision: str) -> RetinaNet:
        config, builder = checkpoint.config, GraphBuilder(checkpoint.tensors())
        graph = self._graph(
            checkpoint,
            precision,
            # In f32 the class head is faster apart, where it takes all the levels at once.
            lambda: builder.retinanet(logits=precision != "f32"),
            lambda: [window_picture(window, config) for window in calibration_windows()],
        )
        graph = graph if precision == "bf16" else with_tiles(graph)
        # A fixed input shape runs faster than a free one, and all of an image's windows have one.
        network_for = lru_cache(1)(partial(_network, graph, precision))
        class_head = TiledHead(builder.head(CLASS_LAYERS))

        def score(picture: Floats, grids: Grids) -> tuple[Floats, Floats]:
            features, *logits = network_for(picture.shape)(picture)
            every = np.arange(len(features))
            return features, logits[0] if logits else class_head(features, grids, every)

        return _SparseRetinaNet(score, TiledHead(builder.head(BOX_LAYERS)), config)

    def crop_net(self, checkpoint: Checkpoint[ClassifierConfig], precision: str) -> CropNet:
        config = checkpoint.config
        graph = self._graph(
            checkpoint,
            precision,
            lambda: GraphBuilder(checkpoint.tensors(), config.architecture).classifier(
                *config.resize
            ),
            lambda: [crop_picture(crop, config) for crop in calibration_crops()],
        )
        run = _network(graph, precision, (1, 3, *config.resize))
        return lambda crops: np.reshape([run(crop_picture(c, config))[0] for c in crops], (-1, 2))

    def _graph(
        self,
        checkpoint: AnyCheckpoint,
        precision: str,
        build: Callable[[], Graph],
        pictures: Callable[[], Sequence[Floats]],
    ) -> Graph:
        if precision != "int8":
            return build()
        return stored_graph(
            checkpoint, self.fingerprint, self._records, lambda: quantise(build(), pictures())
        )


def _network(graph: Graph, precision: str, shape: tuple[int, ...]) -> Network:
    """A graph that gives each input every core.

    The bundled models run a window on each core instead. Here a window is far more work and a plot
    is often a single window, so that would leave the other cores idle.
    """

    def shaped() -> Graph:
        own = graph.clone()
        own.reshape(list(shape))
        return own

    return Network(shaped, precision, streams=1)


class _SparseRetinaNet:
    """Runs the box head, a quarter of RetinaNet's arithmetic, only for the candidates."""

    def __init__(self, score: _Scorer, box_head: TiledHead, config: DetectorConfig) -> None:
        self._score = score
        self._box_head = box_head
        self._config = config

    def __call__(
        self, windows: Sequence[Pixels], floor: float, *, capped: bool = False
    ) -> list[Candidates]:
        return [self._candidates(window, floor, capped) for window in windows]

    def _candidates(self, window: Pixels, floor: float, capped: bool) -> Candidates:
        config = self._config
        framing = Framing.of(window.shape, config)
        features, logits = self._score(window_picture(window, config), framing.grids)
        with np.errstate(over="ignore"):
            scores = 1 / (1 + np.exp(-logits.reshape(-1, config.num_classes)))
        anchors, classes = np.nonzero(scores > floor)
        if capped:
            best = framing.best(anchors, scores[anchors, classes], config.topk_candidates)
            anchors, classes = anchors[np.sort(best)], classes[np.sort(best)]
        cells, shapes = np.divmod(anchors, ANCHORS)
        offsets = self._box_head(features, framing.grids, cells).reshape(-1, ANCHORS, 4)
        own = offsets[np.arange(len(cells)), shapes]
        return Candidates(anchors, classes, scores[anchors, classes], own)

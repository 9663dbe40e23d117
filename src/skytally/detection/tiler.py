"""Runs a model over an image: a detector over its windows, or a classifier over its crowns."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby
from typing import TypeVar

import numpy as np

from skytally.detection.detector import Detector, HealthClassifier, WindowBoxes
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.domain.outlines import before_turning
from skytally.domain.window import Orientation, Window
from skytally.geometry.boxes import areas
from skytally.imagery.image import AerialImage
from skytally.imagery.raster import Raster

PADDING = (124, 116, 104)
"""The ImageNet mean: to a network it looks like the padding of its own convolutions."""

_BLOCK_PIXELS = 32_000_000

_Batch = list[tuple[int, Pixels]]

T = TypeVar("T")
R = TypeVar("R")
_LOT = 64
_BAND_PX = 256
_LARGEST_CROP = 448


def _blocks(tiling: Tiling, positions: Sequence[int]) -> Iterator[list[int]]:
    """Runs of neighbouring windows in a row. Each is read in one pass, to suit striped files."""
    longest = max(1, _BLOCK_PIXELS // (tiling.size[0] * tiling.size[1]))
    columns = len(tiling.lefts)
    for _, pairs in groupby(enumerate(positions), lambda p: (p[1] // columns, p[1] - p[0])):
        run = [position for _, position in pairs]
        yield from (run[start : start + longest] for start in range(0, len(run), longest))


def detect_windows(
    raster: Raster, tiling: Tiling, detector: Detector, positions: Sequence[int]
) -> Generator[dict[int, WindowBoxes], None, None]:
    """Each finished batch: the boxes of its windows by position, in image pixels."""

    def read() -> Iterator[list[_Batch]]:
        step = detector.batch_size
        windows: _Batch = []
        for block in _blocks(tiling, positions):
            pixels = raster.read_row([tiling[position] for position in block], tiling.size)
            windows += zip(block, pixels, strict=True)
            full = len(windows) // step * step
            yield [windows[start : start + step] for start in range(0, full, step)]
            windows = windows[full:]
        if windows:
            yield [windows]

    def infer(batch: _Batch) -> dict[int, WindowBoxes]:
        found = {position: no_boxes() for position, _ in batch}
        if shown := [(position, pixels) for position, pixels in batch if not _is_blank(pixels)]:
            results = detector.detect([_present(pixels, tiling) for _, pixels in shown])
            for (position, _), result in zip(shown, results, strict=True):
                found[position] = _place(result, tiling, position)
        return found

    return overlapped(infer, read(), detector.concurrency)


def no_boxes() -> WindowBoxes:
    return WindowBoxes(np.zeros((0, 4)), np.zeros(0), np.zeros(0, dtype=np.int64))


def pad(pixels: Pixels, width: int, height: int) -> Pixels:
    if pixels.shape[:2] == (height, width):
        return np.ascontiguousarray(pixels)
    padded = np.empty((height, width, 3), dtype=np.uint8)
    rows, columns = pixels.shape[:2]
    padded[:rows, :columns] = pixels
    padded[rows:] = padded[:, columns:] = PADDING
    return padded


def _is_blank(pixels: Pixels) -> bool:
    return bool((pixels[::16, ::16] == pixels[0, 0]).all() and (pixels == pixels[0, 0]).all())


def _present(pixels: Pixels, tiling: Tiling) -> Pixels:
    width, height = tiling.turn.size(*tiling.size)
    return pad(tiling.turn.apply(pixels), tiling.padded or width, tiling.padded or height)


def _place(result: WindowBoxes, tiling: Tiling, position: int) -> WindowBoxes:
    width, height = tiling.turn.size(*tiling.size)
    whole = result.boxes.astype(np.float64)
    boxes = whole.clip(0, [width, height, width, height])
    kept = areas(boxes) > 0.25 * areas(whole)  # the rest lie mostly on padding
    boxes = tiling.turn.undo_boxes(boxes[kept], width, height)
    boxes = boxes * np.tile(np.divide(tiling.span, tiling.size), 2) + np.tile(
        tiling[position][:2], 2
    )
    _, scores, classes, rays, canopy = result.only(kept)
    return WindowBoxes(
        boxes,
        scores.astype(np.float64),
        classes,
        None if rays is None else rays[:, before_turning(tiling.turn)],
        None if canopy is None else tiling.turn.undo(canopy),
    )


def overlapped(
    work: Callable[[T], R], groups: Iterable[list[T]], threads: int
) -> Generator[R, None, None]:
    """Keeps a model's threads busy while the calling thread reads what they need next.

    Results come in order. About one and a half groups are in memory; closing it drops the rest.
    """
    pool = ThreadPoolExecutor(threads, thread_name_prefix="skytally")
    pending: deque[Future[R]] = deque()
    try:
        for group in groups:
            pending.extend(pool.submit(work, job) for job in group)
            backlog = max(len(group) // 2, 2 * threads)
            while len(pending) > backlog:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def lots(boxes: Floats) -> list[Indices]:
    """Rows in small groups, ordered so that reading their crops goes once down the file."""
    order = np.lexsort((boxes[:, 0], boxes[:, 1] // _BAND_PX))
    return [order[start : start + _LOT] for start in range(0, len(order), _LOT)]


def crown_crops(image: AerialImage, boxes: Floats, classifier: HealthClassifier) -> list[Pixels]:
    """What the classifier is shown of each crown."""
    scene = image.scene
    turn = Orientation.north_up(scene.frame)
    wanted = classifier.crop_box(boxes, float(np.mean(scene.gsd_m)) if scene.gsd_m else None)
    limit = np.array([scene.width, scene.height])
    low = wanted[:, :2].clip(0, limit - 1).astype(int)
    windows = np.hstack([low, wanted[:, 2:].astype(int).clip(low + 1, limit)])

    def crop(window: Window) -> Pixels:
        shrink = max(1, max(window.width, window.height) / _LARGEST_CROP)
        size = (max(1, round(window.width / shrink)), max(1, round(window.height / shrink)))
        return np.ascontiguousarray(turn.apply(image.raster.read(window, size)))

    return [crop(Window(*box)) for box in windows.tolist()]


def dead_margins(classifier: HealthClassifier, crops: Sequence[Pixels]) -> Floats:
    step = classifier.batch_size
    batches = (crops[start : start + step] for start in range(0, len(crops), step))
    return np.concatenate([np.zeros(0), *map(classifier.dead_margins, batches)])


def classify_lots(
    image: AerialImage, boxes: Floats, classifier: HealthClassifier, positions: Sequence[int]
) -> Generator[dict[int, Floats], None, None]:
    """Each finished lot: by its position in ``lots``, the margin of each of its crowns."""
    rows = lots(boxes)

    def read() -> Iterator[list[tuple[int, list[Pixels]]]]:
        for position in positions:
            yield [(position, crown_crops(image, boxes[rows[position]], classifier))]

    def judge(job: tuple[int, list[Pixels]]) -> dict[int, Floats]:
        return {job[0]: dead_margins(classifier, job[1])}

    return overlapped(judge, read(), classifier.concurrency)

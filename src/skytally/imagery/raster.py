"""Opens an image file, judging it by its content, and reads any window as upright 8-bit RGB."""

from __future__ import annotations

import math
import os
import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio.windows
from numpy.typing import NDArray
from PIL import Image
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from skytally.domain.arrays import Pixels
from skytally.domain.window import Window
from skytally.errors import InputError, SkytallyError
from skytally.imagery.bands import Dataset, choose_bands
from skytally.imagery.camera import Camera
from skytally.imagery.levels import Levels
from skytally.imagery.photo_tags import PhotoTags
from skytally.imagery.stamps import Stamps

_STRIP_PIXELS = 8_000_000
_RESAMPLED_ROWS = 256

_SIGNATURES = {
    b"II*\0": "GTiff",
    b"MM\0*": "GTiff",
    b"II+\0": "GTiff",
    b"MM\0+": "GTiff",
    b"\xff\xd8\xff": "JPEG",
    b"\x89PNG": "PNG",
    b"\0\0\0\x0cjP  ": "JP2OpenJPEG",
}

_DECODED_FROM_THE_TOP = ("JPEG", "PNG", "WEBP")
_CACHE_BYTES = 384 << 20
"""Room for the rows that successive windows share, so that no strip is decoded twice."""

_GDAL_OPTIONS = {
    "GDAL_CACHEMAX": _CACHE_BYTES,
    "GDAL_NUM_THREADS": "ALL_CPUS",
    # GDAL's one-shot PNG decoder passes over a cut file in silence.
    "GDAL_PNG_WHOLE_IMAGE_OPTIM": "NO",
    "GDAL_VRT_ENABLE_PYTHON": "NO",
}


class Raster:
    """Windows are in upright pixels, after EXIF rotation. Safe to share between threads.

    It never gives a pixel of another image than the one that was opened, since results are stored
    under that one's hash. ``follow_links=False`` refuses a file that names others, as a VRT does.
    """

    def __init__(
        self, path: Path, bands: str | None, max_pixels: float, follow_links: bool = True
    ) -> None:
        formats = "a GeoTIFF, JPEG, PNG, WebP, JPEG 2000 or VRT file"
        driver = driver_of(path, follow_links, "an image", formats)
        self.path = path.absolute()
        self.stamps = Stamps(self.path)
        with ExitStack() as unless_usable:
            unless_usable.callback(self.stamps.close)
            with explained(path), warnings.catch_warnings():
                warnings.simplefilter("ignore", NotGeoreferencedWarning)
                self.dataset: Dataset = rasterio.open(self.path, driver=driver)
            unless_usable.callback(self.dataset.close)
            admit(self.dataset, path.name, max_pixels, follow_links)
            found = [*map(Path, self.dataset.files), *self.prj_files]
            self.stamps.include(file for file in found if file.suffix != ".ovr")
            self.bands = choose_bands(self.dataset, path.name, bands)
            tags = PhotoTags.read(path, driver)
            self.camera = Camera.of(tags, self.dataset.width, self.dataset.height)
            unless_usable.pop_all()
        self.turn = self.camera.orientation
        self.width, self.height = self.turn.size(self.dataset.width, self.dataset.height)
        # These three are set once the image has been scanned.
        self.pixel_hash = ""
        self.levels: Levels | None = None
        self.reopen: Callable[[], Raster | None] = lambda: None
        """Opens the files afresh, if they still hold the same image."""
        self._lock = threading.RLock()

    @property
    def prj_files(self) -> list[Path]:
        """GDAL reads a world file beside a JPEG or PNG, but not the ``.prj`` that goes with it."""
        endings = (".prj", ".PRJ", f"{self.path.suffix}.prj")
        return list(filter(os.path.isfile, map(self.path.with_suffix, endings)))

    @property
    def reads_anywhere(self) -> bool:
        """Reading a window does not make a pass down the file start again."""
        return self.dataset.driver not in _DECODED_FROM_THE_TOP

    @property
    def extent(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def close(self) -> None:
        with self._lock:
            self.dataset.close()
            self.stamps.close()

    def check(self) -> None:
        """Raises InputError unless the files still hold the image that was opened.

        A stamp cannot tell a ``chmod`` from a copy that kept the date, so the pixels decide.
        """
        with self._lock:
            if (change := self.stamps.change()) is None:
                return
            self._require_open()
            try:
                fresh = self.reopen()
            except InputError as error:
                raise InputError(change) from error
            if fresh is None:
                raise InputError(change)
            self.close()  # GDAL's cache may hold blocks that were read during the change
            self.dataset, self.stamps = fresh.dataset, fresh.stamps
            self.bands, self.turn, self.levels = fresh.bands, fresh.turn, fresh.levels

    def extra_px_to_read(self, width: int, height: int) -> float:
        """How many other pixels are decoded to reach a window of this size, anywhere in it."""
        dataset = self.dataset
        whole = self.width * self.height
        # Once it has been read through, a file that fits is in GDAL's cache.
        size = whole * dataset.count * np.dtype(dataset.dtypes[0]).itemsize
        if self.pixel_hash and size < _CACHE_BYTES * 0.8:
            return 0
        if not self.reads_anywhere:
            return whole / 2
        rows, columns = dataset.block_shapes[0]
        if columns < dataset.width:
            return 0
        width, height = self.turn.size(width, height)
        return float(dataset.width * (height + rows) - width * height)

    def strips(self, multiple: int = 1) -> Iterator[Window]:
        """Full-width windows from top to bottom, each small enough to hold in memory."""
        rows = max(1, _STRIP_PIXELS // self.width // multiple) * multiple
        for top in range(0, self.height, rows):
            yield Window(0, top, self.width, min(top + rows, self.height))

    def values(self, window: Window, bands: Sequence[int]) -> NDArray[Any]:
        """The file's own values: height x width x bands."""
        with self._reading(window) as stored:
            values = np.empty((stored.height, stored.width, len(bands)), self.dataset.dtypes[0])
            self.dataset.read(list(bands), window=stored, out=values.transpose(2, 0, 1))
        return self.turn.apply(values)

    def mask_band(self, window: Window) -> NDArray[Any]:
        with self._reading(window) as stored:
            return self.turn.apply(self.dataset.read_masks(1, window=stored))

    def to_rgb(self, values: NDArray[Any]) -> Pixels:
        if self.bands.palette is not None:
            values = self.bands.palette[values[..., 0], :3]
        elif self.levels is not None:
            values = self.levels.apply(values)
        if values.shape[2] == 1:
            values = values.repeat(3, axis=2)
        elif values.shape[2] == 2:
            values = np.dstack([values, _likely_blue(values[..., 0], values[..., 1])])
        return np.ascontiguousarray(values)

    def read(self, window: Window, size: tuple[int, int] | None = None) -> Pixels:
        """The window's pixels, resampled to ``size`` (width, height) if that is given."""
        if size is not None and size != (window.width, window.height):
            return self.read_row([window], size)[0]
        with self._lock:
            try:
                return self.to_rgb(self.values(window, self.bands.colour))
            except InputError:
                if self.stamps.change() is None:
                    raise
            self.check()
            return self.to_rgb(self.values(window, self.bands.colour))

    def read_row(self, windows: Sequence[Window], size: tuple[int, int]) -> list[Pixels]:
        """Equal windows that share their rows, from left to right, in one pass down the file.

        Resampling never uses the file's overviews and does not depend on a window's companions,
        so the same pixels give the same result in any format and any grouping.
        """
        first, last = windows[0], windows[-1]
        if size == (first.width, first.height):
            row = self.read(first._replace(right=last.right))
            return [row[:, w.left - first.left : w.right - first.left] for w in windows]
        results = [np.empty((size[1], size[0], 3), dtype=np.uint8) for _ in windows]
        step = first.height / size[1]
        margin = math.ceil(2 * max(step, 1))
        rows = max(1, int(_RESAMPLED_ROWS / step))
        method = Image.Resampling.BILINEAR if step > 1 else Image.Resampling.BICUBIC
        for start in range(0, size[1], rows):
            stop = min(start + rows, size[1])
            top = max(0, int(start * step) - margin)
            bottom = min(first.height, math.ceil(stop * step) + margin)
            strip = self.read(Window(first.left, first.top + top, last.right, first.top + bottom))
            box = (0, start * step - top, first.width, min(stop * step, bottom) - top)
            for window, result in zip(windows, results, strict=True):
                part = strip[:, window.left - first.left : window.right - first.left]
                resized = Image.fromarray(part).resize((size[0], stop - start), method, box=box)
                result[start:stop] = np.asarray(resized)
        return results

    @contextmanager
    def _reading(self, window: Window) -> Iterator[Any]:
        """The window as the file stores it. A write is stamped before it lands, so ask after."""
        with self._lock:
            self._require_open()
            box = self.turn.undo_boxes(np.array(window, dtype=float), self.width, self.height)
            stored = Window(*map(int, box[0]))
            with explained(self.path):
                yield rasterio.windows.Window(stored.left, stored.top, stored.width, stored.height)
            if change := self.stamps.change(stored):
                raise InputError(change)

    def _require_open(self) -> None:
        if self.dataset.closed:
            raise SkytallyError(f"{self.path.name} has been closed. Open it again.")


def _likely_blue(red: Pixels, green: Pixels) -> Pixels:
    """The least-squares fit over the training plots of the bundled detector."""
    blue: Pixels = np.rint(red * np.float32(0.22) + green * np.float32(0.5) + 19).astype(np.uint8)
    return blue


def admit(dataset: Dataset, name: str, max_pixels: float, follow_links: bool) -> None:
    # A file's tags can name any other file or address as its overviews, and GDAL would open it.
    if not follow_links and dataset.tags(ns="OVERVIEWS"):
        raise InputError(f"{name} points to another file. Export it again on its own.")
    width, height = dataset.width, dataset.height
    if width * height > max_pixels:
        raise InputError(
            f"{name} claims {width:,} x {height:,} pixels, over the limit of {max_pixels:,}. "
            "If it really is that large, raise the limit with SKYTALLY_MAX_PIXELS."
        )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Applies GDAL's options, and turns its read errors into one that names the file."""
    try:
        with rasterio.Env(**_GDAL_OPTIONS):
            yield
    except RasterioError as error:
        cause: BaseException = error
        while cause.__cause__ is not None:
            cause = cause.__cause__
        detail = " ".join(str(cause).replace(str(path.absolute()), path.name).split()).rstrip(".")
        raise InputError(
            f"{path.name} is truncated or damaged ({detail}). Copy or export it again."
        ) from error


def driver_of(path: Path, follow_links: bool, what: str, formats: str) -> str:
    """``what`` the file should be, and the ``formats`` that would do, are for the message."""
    if path.is_dir():
        raise InputError(f"{path} is a folder, not {what}. Name a file inside it.")
    try:
        with path.open("rb") as file:
            head = file.read(1024)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if not head:
        raise InputError(f"{path.name} is empty (0 bytes). Copy or export it again.")
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "WEBP"
    for signature, driver in _SIGNATURES.items():
        if head.startswith(signature):
            return driver
    if b"<VRTDataset" in head:
        if not follow_links:
            raise InputError(f"{path.name} only points to other files. Give the image itself.")
        return "VRT"
    raise InputError(f"{path.name} is not {what} that Skytally reads. Give {formats}.")

"""The boxes of many images: one file for all of them, or a folder with a file for each."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

import numpy as np

from skytally.domain.arrays import Indices
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.errors import InputError
from skytally.formats.box_rows import BoxRows, accept, loose_path
from skytally.formats.boxes_in import read_rows

_SUFFIXES = (".xml", ".txt", ".csv", ".json", ".geojson", ".gpkg", ".shp", ".kml", ".zip", ".pnt")


@dataclass(frozen=True)
class ImageBoxes:
    boxes: Detections
    warnings: tuple[str, ...] = ()
    broken: int = 0
    """How many rows were left out."""


class LabelFiles:
    def __init__(self, path: Path, image_count: int, limit: int, unlabelled: str | None) -> None:
        """Where a file has no labels, its boxes are of the class ``unlabelled``, or else trees."""
        self.name = path.absolute().name
        self._path, self._several = path, image_count > 1
        self._limit, self._unlabelled = limit, unlabelled
        self._files = _files_by_stem(path) if path.is_dir() else None
        self._parsed: tuple[BoxRows, _Names] | None = None
        self._claims: dict[object, Path] = {}
        self.names: list[str] = []
        """The images that it has rows or files for, as far as it says."""
        self.labels: list[str] = []
        """A single file's classes, whichever images they are on."""
        self.has_boxes = self._files is not None
        if self._files is not None:
            self.names = [files[0].name for files in self._files.values()]

    @property
    def unclaimed(self) -> int:
        """How many images a single file names that were never asked for."""
        return 0 if self._files is not None else max(0, len(self.names) - len(self._claims))

    def of(self, image: Path, scene: Scene) -> ImageBoxes | None:
        """None if the image is not mentioned."""
        if self._files is None:
            return self._from_file(self._path, image, scene, alone=not self._several)
        own = loose_path(image.name.lower())
        files = self._files.get(own.stem) or self._files.get(own.name)
        if not files:
            return None
        if len(files) > 1:
            raise InputError(
                f"Both {files[0].name} and {files[1].name} in {self.name} are for {image.name}. "
                "Move one away."
            )
        self._claim(files[0], image)
        if files[0].stat().st_size < 16 and not files[0].read_bytes().strip():
            return ImageBoxes(Detections.of([]))  # YOLO's way to say that nothing is there
        return self._from_file(files[0], image, scene, alone=True)

    def _from_file(self, file: Path, image: Path, scene: Scene, alone: bool) -> ImageBoxes | None:
        rows, names = self._read(file, scene)
        own: Indices | None = np.arange(len(rows.numbers))
        if rows.units == "map":
            centres = (rows.boxes[:, :2] + rows.boxes[:, 2:]) / 2
            beyond = (centres < 0) | (centres >= (scene.width, scene.height))
            own = np.flatnonzero(~beyond.any(axis=1))
            own = own if len(own) else None
        # A file that is named after its image is believed over the name that is written in it.
        elif len(names.rows) > (self._files is not None):
            if (name := names.nearest(image)) is None:
                return None
            self._claim(name, image)
            own = np.array(names.rows[name])
            if names.nameless and not alone:
                row = rows.numbers[names.nameless[0]]
                raise InputError(f"{file.name}, row {row} names no image. Fill it in.")
            own = np.union1d(own, names.nameless).astype(int)
        elif not alone and len(rows.numbers):
            raise InputError(
                f"{file.name} does not say which image each box is on. Add an image_path column, "
                "or give a folder with a file for each image."
            )
        return None if own is None else self._accepted(rows, own, file.name, scene)

    def _read(self, file: Path, scene: Scene) -> tuple[BoxRows, _Names]:
        if self._parsed is not None:
            return self._parsed
        rows = read_rows(file, scene, self._limit)
        if self._unlabelled and not any(map(str.strip, rows.labels or ())):
            rows = replace(rows, labels=[self._unlabelled] * len(rows.numbers))
        names = _Names(rows)
        if self._files is None:
            self.names, self.has_boxes = [name.name for name in names.rows], len(rows.numbers) > 0
            self.labels = rows.classes()
            self._parsed = (rows, names) if rows.units == "pixels" else None
        return rows, names

    def _accepted(self, rows: BoxRows, own: Indices, name: str, scene: Scene) -> ImageBoxes:
        # DeepForest marks an empty image with a row of zeros.
        corners = rows.boxes[own]
        zeros = (corners == 0).all(axis=1) & (True if rows.points is None else ~rows.points[own])
        own = own[~(np.isnan(corners).all(axis=1) | zeros)]
        boxes, warnings = accept(rows.only(own), name, scene)
        return ImageBoxes(boxes, warnings, len(own) - len(boxes))

    def _claim(self, entry: PureWindowsPath | Path, image: Path) -> None:
        if (other := self._claims.setdefault(entry, image)) != image:
            raise InputError(
                f"The boxes of {entry.name} in {self.name} could be for {other} or {image}. "
                "Give only one of them, or name each image with its folder."
            )


class _Names:
    """A file's rows, by the image that they name."""

    def __init__(self, rows: BoxRows) -> None:
        by_text: dict[str, list[int]] = defaultdict(list)
        for row, text in enumerate(rows.images or ()):
            by_text[text].append(row)
        self.rows: dict[PureWindowsPath, list[int]] = {}
        for text, own in by_text.items():
            self.rows.setdefault(loose_path(text), []).extend(own)
        self.nameless = self.rows.pop(PureWindowsPath(), [])
        self._by_name: dict[str, list[PureWindowsPath]] = defaultdict(list)
        self._by_stem: dict[str, list[PureWindowsPath]] = defaultdict(list)
        for path in self.rows:
            self._by_name[path.name.lower()].append(path)
            self._by_stem[path.stem.lower()].append(path)

    def nearest(self, image: Path) -> PureWindowsPath | None:
        """By file name, or failing that without the extension. Folders settle a tie."""
        own = loose_path(str(image.absolute()).lower())
        options = (
            self._by_name.get(own.name)
            or self._by_stem.get(own.stem)
            or self._by_name.get(own.stem)
        )
        if not options:
            return None

        def shared_folders(path: PureWindowsPath) -> int:
            pairs = zip(path.parent.parts[::-1], own.parent.parts[::-1], strict=False)
            return [*(one.lower() == other for one, other in pairs), False].index(False)

        best, *others = sorted(options, key=shared_folders, reverse=True)
        if others and shared_folders(others[0]) == shared_folders(best):
            raise InputError(
                f"The rows for both {best.as_posix()} and {others[0].as_posix()} could be for "
                f"{image}. Give each image one name in the file."
            )
        return best


def _files_by_stem(folder: Path) -> dict[str, list[Path]]:
    files = defaultdict(list)
    for file in sorted(folder.iterdir()):
        sidecar = file.name.startswith(".") or file.name.lower().endswith(".aux.xml")
        if file.suffix.lower() in _SUFFIXES and not sidecar:
            files[loose_path(file.name.lower()).stem].append(file)
    return dict(files)

"""The boxes of many images: one file for all of them, or a folder with a file for each."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path

import numpy as np

from skytally.errors import InputError
from skytally.formats.annotations.checks import ImageBoxes
from skytally.formats.annotations.frames import LabelledImage
from skytally.formats.annotations.image_names import loose_path
from skytally.formats.annotations.label_file import LabelFile
from skytally.settings import Settings

_SUFFIXES = (".xml", ".txt", ".csv", ".json", ".geojson", ".gpkg", ".shp", ".kml", ".zip", ".pnt")


class LabelFiles:
    def __init__(
        self, path: Path, image_count: int, settings: Settings, unlabelled: str | None
    ) -> None:
        """Where a file has no labels, its boxes are of the class ``unlabelled``, or else trees."""
        self.name = path.absolute().name
        self._path, self._several = path, image_count > 1
        self._settings, self._unlabelled = settings, unlabelled
        self._files = _files_by_stem(path) if path.is_dir() else None
        self._parsed: LabelFile | None = None
        self._claims: dict[tuple[Path, int], Path] = {}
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

    def of(self, image: LabelledImage) -> ImageBoxes | None:
        """None if the image is not mentioned."""
        if self._files is None:
            return self._from_file(self._path, image, alone=not self._several)
        own = loose_path(image.path.name)
        files = self._files.get(own.stem) or self._files.get(own.name)
        if not files:
            return None
        if len(files) > 1:
            raise InputError(
                f"Both {files[0].name} and {files[1].name} in {self.name} are for "
                f"{image.path.name}. Move one away."
            )
        return self._from_file(files[0], image, alone=True)

    def _from_file(self, path: Path, image: LabelledImage, alone: bool) -> ImageBoxes | None:
        file = self._read(path, image)
        if (entry := file.entry_for(image.path)) is None:
            return None
        own = file.own_rows(entry)
        if file.rows.units == "map":
            centres = (file.rows.boxes[:, :2] + file.rows.boxes[:, 2:]) / 2
            own = np.flatnonzero(~((centres < 0) | (centres >= image.size)).any(axis=1))
            if not len(own):
                return None
        elif file.named or alone:
            self._claim(path, entry, image.path)
        elif len(own):
            raise InputError(
                f"{file.name} does not say which image each box is on. Add an image_path column, "
                "or give a folder with a file for each image."
            )
        found = file.boxes_on(image, entry, own)
        if found.crowds:
            raise InputError(
                f"{file.name} marks a crowd on {image.path.name}, whose members would be taken for "
                "empty ground. Box them one by one, or leave that image out."
            )
        return found

    def _read(self, path: Path, image: LabelledImage) -> LabelFile:
        if self._parsed is not None:
            return self._parsed
        file = LabelFile.read(path, image.scene, self._settings, self._unlabelled)
        if self._files is None:
            self.names = [loose_path(one.names[0]).name for one in file.named]
            self.has_boxes, self.labels = len(file.rows) > 0, file.classes
            self._parsed = None if file.rows.units == "map" else file
        return file

    def _claim(self, file: Path, entry: int, image: Path) -> None:
        if (other := self._claims.setdefault((file, entry), image)) != image:
            raise InputError(
                f"The same boxes in {self.name} could be for {other} or {image}. "
                "Give only one of them, or name each image with its folder."
            )


def _files_by_stem(folder: Path) -> dict[str, list[Path]]:
    files = defaultdict(list)
    for file in sorted(folder.iterdir()):
        sidecar = file.name.startswith(".") or file.name.lower().endswith(".aux.xml")
        if file.suffix.lower() in _SUFFIXES and not sidecar:
            files[loose_path(file.name).stem].append(file)
    return dict(files)

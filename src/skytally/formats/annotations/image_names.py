"""Which of the images that a file lists is the one in hand."""

from __future__ import annotations

import filecmp
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from skytally.errors import InputError
from skytally.formats.annotations.rows import ListedImage

_ADDED_BY_TOOLS = re.compile(
    r"^[0-9a-f]{8}(-|__)|^0+(?=\d+$)"  # Label Studio's prefix; the padding of a COCO id
    r"|(_(jpe?g|png|tiff?|webp))?\.rf\.\w+$"  # Roboflow
)
_SAYS_RESIZED = re.compile(
    r"[ _.-]+(small|half|resized|scaled|reduced|downsampled|lowres|preview|copy|\d+px|\d+x\d+)$"
)
_Option = tuple[int, PureWindowsPath]


def loose_path(text: str) -> PureWindowsPath:
    """It knows both slashes, and ignores case. An address gives its path."""
    if "://" in text or "?d=" in text:
        text = unquote(text.rpartition("?d=")[2].partition("?")[0])
    return PureWindowsPath(unicodedata.normalize("NFC", text.strip()).lower())


def is_named_after(file: str, image: Path) -> bool:
    own = loose_path(image.name)
    return loose_path(file).stem in (own.stem, own.name)


class ImageIndex:
    def __init__(self, images: Sequence[ListedImage], file: str) -> None:
        self._images, self._file = images, file
        self._folders: set[str] = set()
        self._tiers: list[dict[str, list[_Option]]] = [defaultdict(list) for _ in range(3)]
        for place, image in enumerate(images):
            for path in map(loose_path, image.names):
                self._folders.add(path.parent.name)
                # Only a stated size makes it safe to use what was drawn on a resized copy.
                original = _original(_SAYS_RESIZED.sub("", path.stem) if image.size else path.stem)
                for tier, key in zip(self._tiers, (path.name, path.stem, original), strict=True):
                    tier[key].append((place, path))

    def find(self, image: Path) -> int | None:
        """By file name, then without the extension, then without what tools add to a name.

        Folders settle a tie.
        """
        own = loose_path(str(image.absolute()))
        if not (options := self._options(own, image)):
            return None

        def fit(option: _Option) -> tuple[int, bool]:
            shared = _shared(option[1], own)
            return shared, shared == len(option[1].parent.parts)

        best = max(options, key=fit)
        if rival := next((o for o in options if o[0] != best[0] and fit(o) == fit(best)), None):
            first, second = (self._images[place].names[0] for place, _ in (best, rival))
            raise InputError(
                f"In {self._file}, the rows for both {first} and {second} could be for "
                f"{image.name}. Give each image one name in the file, with its folder, and keep "
                "the image in a folder of that name."
            )
        return best[0]

    def _options(self, own: PureWindowsPath, image: Path) -> list[_Option]:
        """The closest names among those in its folder, or else the closest of all."""
        names, stems, originals = self._tiers
        matches = [
            names.get(own.name),
            stems.get(own.stem),
            names.get(own.stem),
            stems.get(own.name),
            originals.get(_original(own.stem, bare=False)),
        ]
        for match in filter(None, matches):
            if in_its_folder := [one for one in match if _shared(one[1], own)]:
                return in_its_folder
        closest: list[_Option] = next(filter(None, matches), [])
        return [one for one in closest if not self._is_another(one[0], image)]

    def _is_another(self, place: int, image: Path) -> bool:
        """Images get moved, so another folder means another image only where both are known."""
        image = image.absolute()
        for name in self._images[place].names:
            if (folder := PureWindowsPath(name).parent.name) not in ("", ".."):
                other = image.parent.parent / folder / image.name
                if os.path.isfile(other):  # noqa: PTH113 (a name may be one that no file can have)
                    return not filecmp.cmp(other, image, shallow=False)
                return image.parent.name.lower() in self._folders
        return False


def _original(stem: str, bare: bool = True) -> str:
    """Roboflow also writes every mark in a name as a hyphen."""
    stem = _ADDED_BY_TOOLS.sub("", stem) if bare or stem.isdecimal() else stem
    return re.sub(r"[\W_]+", "-", stem).strip("-")


def _shared(path: PureWindowsPath, own: PureWindowsPath) -> int:
    """How many folders they have in common, counting up from the file."""
    pairs = zip(path.parent.parts[::-1], own.parent.parts[::-1], strict=False)
    return [*(one == other for one, other in pairs), False].index(False)

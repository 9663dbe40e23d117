"""A visitor's uploaded files, kept byte for byte. Files dropped together form a batch."""

from __future__ import annotations

import re
import shutil
from collections.abc import AsyncIterator, Collection
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import ParseError, tostring

from defusedxml import ElementTree

from skytally.errors import InputError
from skytally.formats.files import replacing
from skytally.web.state import FileRole, InputFile

# GDAL opens a .msk or .ovr beside an image with any driver, so those are not among them.
_IMAGE_SIDECAR = re.compile(r".*\.(prj|wld|aux\.xml|[a-z][a-z0-9]{1,3}w)", re.IGNORECASE)
_VECTOR_SIDECAR = re.compile(
    r".*\.(shx|dbf|prj|cpg|qix|qmd|sbn|sbx|shp\.xml)|classes\.txt|.*\.(names|ya?ml)", re.IGNORECASE
)
_GEOREFERENCE_TAGS = ("SRS", "GeoTransform", "GCPList")
_BATCH = re.compile(r"[0-9a-f]{8,32}")
_MOST_FILES = 12
_MOST_UNUSED_BATCHES = 3


class Uploads:
    def __init__(self, folder: Path, limit_mb: int) -> None:
        self.root = folder
        self._limit_mb = limit_mb

    def folder(self, batch: str) -> Path:
        if not _BATCH.fullmatch(batch):
            raise InputError("That upload is unknown. Choose the file again.")
        return self.root / batch

    def path(self, source: InputFile) -> Path:
        return self.folder(source.batch or "") / source.name

    async def receive(self, batch: str, name: str, content: AsyncIterator[bytes]) -> None:
        folder = self.folder(batch)
        odd = PureWindowsPath(name).name != name or re.search(r"^\.|[\x00-\x1f]", name)
        if odd or not 0 < len(name.encode(errors="replace")) <= 200:
            raise InputError(f"{name[:80]!r} cannot be used as a file name. Rename the file.")
        others = list(folder.glob("*"))
        if len(others) >= _MOST_FILES:
            raise InputError(f"That is over {_MOST_FILES} files. Give one file and its sidecars.")
        room = self._limit_mb * 1_000_000 - sum(other.stat().st_size for other in others)
        with replacing(folder / name) as scratch, scratch.open("wb") as file:
            async for chunk in content:
                if (room := room - len(chunk)) < 0:
                    raise InputError(
                        f"{name} is over the upload limit of {self._limit_mb:,} MB. Open it with "
                        "`skytally serve IMAGE`, or raise SKYTALLY_MAX_UPLOAD_MB."
                    )
                file.write(chunk)

    def source(self, batch: str, role: FileRole) -> InputFile:
        """The batch's one main file. Its format is judged by content when it is opened."""
        files = sorted(self.folder(batch).glob("[!.]*"))
        if not files:
            raise InputError("The upload did not arrive. Choose the file again.")
        sidecar = _IMAGE_SIDECAR if role == "image" else _VECTOR_SIDECAR
        main = [file for file in files if len(files) == 1 or not sidecar.fullmatch(file.name)]
        if len(main) != 1:
            extras = "world file and .prj" if role == "image" else ".shx, .dbf and .prj"
            names = ", ".join(file.name for file in files)
            raise InputError(f"Give one file at a time, with its {extras} if any, not {names}.")
        for file in files:
            if file not in main and file.name.lower().endswith(".aux.xml"):
                _keep_only_georeference(file)
        return InputFile(kind="upload", name=main[0].name, batch=batch)

    def discard(self, batches: Collection[str]) -> None:
        for batch in batches:
            shutil.rmtree(self.folder(batch), ignore_errors=True)

    def discard_abandoned(self, in_use: Collection[str]) -> None:
        """The newest few stay, as they may be about to be opened."""
        unused = [path for path in self.root.glob("[0-9a-f]*") if path.name not in in_use]
        unused.sort(key=lambda path: path.stat().st_mtime)
        self.discard([path.name for path in unused[:-_MOST_UNUSED_BATCHES]])


def _keep_only_georeference(path: Path) -> None:
    """The rest of an .aux.xml can name other files for GDAL to open."""
    try:
        root = ElementTree.parse(path).getroot()
    except (ParseError, ValueError) as error:
        raise InputError(f"{path.name} is not valid XML. Leave it out.") from error
    root[:] = [child for child in root if child.tag in _GEOREFERENCE_TAGS]
    path.write_bytes(tostring(root))

"""A visitor's uploaded files, kept byte for byte. Files dropped together form a batch."""

from __future__ import annotations

import re
import secrets
import shutil
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import ParseError, tostring

from defusedxml import ElementTree

from skytally.errors import InputError
from skytally.flight.grouping import is_one_survey
from skytally.formats.files import replacing, some_of
from skytally.settings import Settings
from skytally.web.height_files import is_height_model
from skytally.web.state import HEIGHT_ROLES, IMAGE_ROLES, FileRole, InputFile

# GDAL opens a .msk or .ovr beside an image with any driver, so those are not among them.
_IMAGE_SIDECAR = re.compile(r".*\.(prj|wld|aux\.xml|[a-z][a-z0-9]{1,3}w)", re.IGNORECASE)
# Of several images, each must be named as one, or another could be such a file.
_IMAGE = re.compile(r".*\.(jpe?g|tiff?|png|webp|jp2)", re.IGNORECASE)
_VECTOR_SIDECAR = re.compile(
    r".*\.(shx|dbf|prj|cpg|qix|qmd|sbn|sbx|shp\.xml)|classes\.txt|.*\.(names|ya?ml)", re.IGNORECASE
)
_GEOREFERENCE_TAGS = ("SRS", "GeoTransform", "GCPList")
_BATCH = re.compile(r"[0-9a-f]{8,32}")
MOST_FILES = 2_000
_MOST_UNUSED_BATCHES = 3
_MOST_TOGETHER = {"heights": 2, "terrain": 1}
_WANTED = {
    **dict.fromkeys(IMAGE_ROLES, "only images, with their world files and .prj"),
    "heights": "one height model, or a surface and a terrain model, with their world files",
    "terrain": "one terrain model, with its world file",
}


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
        if not _is_plain(name):
            raise InputError(f"{name[:80]!r} cannot be used as a file name. Rename the file.")
        others = list(folder.glob("*"))
        if len(others) >= MOST_FILES:
            raise InputError(
                f"That is over {MOST_FILES:,} files. Open a flight with `skytally serve FOLDER`."
            )
        room = self._limit_mb * 1_000_000 - sum(other.stat().st_size for other in others)
        with replacing(folder / name) as scratch, scratch.open("wb") as file:
            async for chunk in content:
                if (room := room - len(chunk)) < 0:
                    raise InputError(
                        f"{name} is over the upload limit of {self._limit_mb:,} MB. Open it with "
                        "`skytally serve IMAGE` or `skytally serve FOLDER`, or raise "
                        "SKYTALLY_MAX_UPLOAD_MB."
                    )
                file.write(chunk)

    def sources(
        self, batch: str, role: FileRole, settings: Settings, folder_name: str = ""
    ) -> tuple[list[InputFile], list[InputFile]]:
        """The batch's main file, or its images: in a folder if they are one survey, else each.

        Then its height models. A file's format is judged by content when it is opened.
        """
        files = sorted(self.folder(batch).glob("[!.]*"))
        if not files:
            raise InputError("The upload did not arrive. Choose the file again.")
        raster = role in (*IMAGE_ROLES, *HEIGHT_ROLES)
        sidecar = _IMAGE_SIDECAR if raster else _VECTOR_SIDECAR
        main = [file for file in files if len(files) == 1 or not sidecar.fullmatch(file.name)]
        several = raster and main and all(_IMAGE.fullmatch(x.name) for x in main)
        if len(main) > _MOST_TOGETHER.get(role, MOST_FILES) or (len(main) != 1 and not several):
            what = _WANTED.get(role, "one file at a time, with its .shx, .dbf and .prj")
            raise InputError(f"Give {what} if any, not {some_of([x.name for x in files], 12)}.")
        for file in files:
            if file not in main and file.name.lower().endswith(".aux.xml"):
                _keep_only_georeference(file)
        heights = main
        if role not in HEIGHT_ROLES:
            heights = [x for x in main if role in IMAGE_ROLES and is_height_model(x, settings)]
        main = [file for file in main if file not in heights]
        if main[1:] and (role == "before" or is_one_survey(main, settings)):
            named = f"{main[0].stem[:40]} to {main[-1].stem[:40]}"
            apart = {name.lower() for file in heights for name in (file.stem, file.name)}
            own = [x for x in files if x not in heights and _described_by(x.name) not in apart]
            main = [_gathered(own, folder_name if _is_plain(folder_name) else named)]

        def listed(paths: Sequence[Path]) -> list[InputFile]:
            return [InputFile(kind="upload", name=path.name, batch=batch) for path in paths]

        return listed(main), listed(heights)

    @contextmanager
    def set_apart(self, source: InputFile) -> Iterator[InputFile]:
        """One of several images, in a batch of its own. It goes back if it is not taken."""
        image, own = self.path(source), source.but(batch=secrets.token_hex(8))
        folder = self.path(own).parent
        names = (image.stem.lower(), image.name.lower())
        sidecars = [x for x in image.parent.iterdir() if _described_by(x.name) in names]
        folder.mkdir()
        try:
            for file in sidecars:  # which two images can share
                shutil.copy(file, folder)
            image.rename(self.path(own))
            yield own
        except BaseException:
            if self.path(own).exists():
                self.path(own).rename(image)
            shutil.rmtree(folder)
            raise

    def discard(self, batches: Collection[str]) -> None:
        for batch in batches:
            shutil.rmtree(self.folder(batch), ignore_errors=True)

    def discard_abandoned(self, in_use: Collection[str]) -> None:
        """The newest few stay, as they may be about to be opened."""
        unused = [path for path in self.root.glob("[0-9a-f]*") if path.name not in in_use]
        unused.sort(key=lambda path: path.stat().st_mtime)
        self.discard([path.name for path in unused[:-_MOST_UNUSED_BATCHES]])


def _is_plain(name: str) -> bool:
    odd = PureWindowsPath(name).name != name or re.search(r"^\.|[\x00-\x1f]", name)
    return not odd and 0 < len(name.encode(errors="replace")) <= 200


def _described_by(sidecar: str) -> str | None:
    """The name or stem of its image, in lower case."""
    found = _IMAGE_SIDECAR.fullmatch(sidecar)
    return sidecar[: found.start(1) - 1].lower() if found else None


def _gathered(files: Sequence[Path], name: str) -> Path:
    """A folder beside them that now holds them all."""
    scratch = files[0].with_name(f".{secrets.token_hex(4)}")  # one of them may have that name
    scratch.mkdir()
    for file in files:
        file.rename(scratch / file.name)
    return scratch.rename(scratch.with_name(name))


def _keep_only_georeference(path: Path) -> None:
    """The rest of an .aux.xml can name other files for GDAL to open."""
    try:
        root = ElementTree.parse(path).getroot()
    except (ParseError, ValueError) as error:
        raise InputError(f"{path.name} is not valid XML. Leave it out.") from error
    root[:] = [child for child in root if child.tag in _GEOREFERENCE_TAGS]
    path.write_bytes(tostring(root))

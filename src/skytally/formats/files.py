"""Reads users' files with clear errors, and writes results whole or not at all."""

import errno
import glob
import secrets
import shutil
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from skytally.errors import InputError, SkytallyError

_SCRATCH = ".skytally-"
_IMAGE_SUFFIXES = (".tif", ".tiff", ".jpg", ".jpeg", ".png", ".webp", ".jp2")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""A table has too few words to tell one single-byte code page from another."""


def read_bytes(path: Path, count: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(count)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if not content:
        raise InputError(f"{path.name} is empty (0 bytes). Copy or export it again.")
    return content


def decode(content: bytes) -> str:
    """Text in any encoding that a spreadsheet or Windows editor saves; empty if it is not text."""
    from chardet import detect

    encoding = detect(content, max_bytes=len(content), include_encodings=_ENCODINGS)["encoding"]
    text = content.decode(encoding, errors="replace") if encoding else ""
    return text.lstrip("\ufeff").removeprefix("ï»¿")  # marks that were saved again as text


def some_of(names: Sequence[str], most: int = 3) -> str:
    """For a message."""
    return ", ".join(names[:most]) + (", and more" if len(names) > most else "")


def find_images(given: Sequence[Path]) -> list[Path]:
    """Files as they are, the images directly in a folder, and the matches of a pattern."""
    found: list[Path] = []
    for path in given:
        if path.is_dir():
            candidates = list(path.iterdir())
        elif not path.exists() and any(mark in str(path) for mark in "*?["):
            candidates = list(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207
        else:
            found.append(path)
            continue
        images = [
            file
            for file in sorted(candidates)
            if file.suffix.lower() in _IMAGE_SUFFIXES and not file.name.startswith(".")
        ]
        if not images:
            inner = [f"{one.name}/" for one in sorted(candidates) if one.is_dir()]
            advice = "Check the path."
            if inner := [name for name in inner if not name.startswith(".")]:
                advice = f"Subfolders are not read, so give the one you mean: {some_of(inner)}."
            raise InputError(f"No images were found in {path}. {advice}")
        found += images
    return list({path.resolve(): path for path in found}.values())


def check_destination(path: Path, suffixes: tuple[str, ...], sources: Iterable[Path] = ()) -> None:
    """Refuse a hopeless output path before any long work is done for it."""
    if path.suffix.lower() not in suffixes:
        raise InputError(f"Cannot write {path.name}: its name must end in {', '.join(suffixes)}.")
    if path.is_dir():
        raise InputError(f"Cannot write {path}: it is a folder.")
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    if not nearest.is_dir():
        raise InputError(f"Cannot write {path}: {nearest} is not a folder.")
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise InputError(f"Writing {path} would overwrite an input. Choose another name.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of ``path`` once it is written without error."""
    with _scratch_beside(path) as scratch:
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)


def require_unused(folder: Path, advice: str = "") -> None:
    """Refuses a place for a model that holds anything already."""
    try:
        taken = folder.exists() and (not folder.is_dir() or any(folder.iterdir()))
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}.") from error
    if taken:
        raise InputError(
            f"{folder} already exists, and a model never overwrites anything. Give -o a new "
            f"folder. {advice}".strip()
        )
    if folder.resolve() == Path.cwd():
        raise InputError("The model needs a folder of its own. Give one, such as -o my-model.")


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    """An empty folder that becomes ``path``, whole, once it is written without error."""
    with _scratch_beside(path := path.resolve()) as scratch:
        try:
            scratch.mkdir()
            yield scratch
            if path.is_dir():
                path.rmdir()  # which fails if anything has been put there
            scratch.rename(path)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def replacing_together(main: Path, stale: Iterable[str] = ()) -> Iterator[Path]:
    """A scratch folder whose files go beside ``main``, all or none, as the ``stale`` names leave.

    ``main`` is the one that a reader opens. It leaves first and comes last, so that even a killed
    process leaves no mixture of old and new to be opened.
    """
    with _scratch_beside(main) as new:
        new.mkdir()
        try:
            yield new
            _move_in(new, main, stale)
        finally:
            shutil.rmtree(new, ignore_errors=True)


@contextmanager
def writing_geotiff(path: Path, **profile: Any) -> Iterator[Any]:
    """A rasterio dataset. It is made in memory, because GDAL passes over a failed write."""
    import rasterio

    with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True), rasterio.MemoryFile() as memory:
        with (
            warnings.catch_warnings(action="ignore"),  # that there is no CRS is said elsewhere
            memory.open(driver="GTiff", compress="deflate", **profile) as dataset,
        ):
            yield dataset
        with replacing(path) as scratch:
            scratch.write_bytes(memory.read())


def _move_in(new: Path, main: Path, stale: Iterable[str]) -> None:
    written = sorted((file.name for file in new.iterdir()), key=main.name.__eq__)
    leaving = [main.with_name(name) for name in dict.fromkeys([*written[::-1], *stale])]
    if folder := next(filter(Path.is_dir, leaving), None):
        raise IsADirectoryError(errno.EISDIR, f"{folder.name} is a folder")
    (old := new.with_name(f"{new.name}.old")).mkdir()
    moves = [(file, old / file.name) for file in leaving if file.exists()]
    with ExitStack() as undo:
        undo.callback(old.rmdir)
        for source, target in [*moves, *((new / name, main.with_name(name)) for name in written)]:
            undo.callback(_move_back, source, target)
            source.replace(target)
        undo.pop_all()
    shutil.rmtree(old, ignore_errors=True)


def _move_back(source: Path, target: Path) -> None:
    if not source.exists():
        target.replace(source)


@contextmanager
def _scratch_beside(path: Path) -> Iterator[Path]:
    """An unused name. An error is reported for ``path``, unless that is scratch itself."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield path.with_name(f"{_SCRATCH}{secrets.token_hex(4)}{path.suffix}")
    except OSError as error:
        if path.parent.name.startswith(_SCRATCH):
            raise
        raise SkytallyError(f"Cannot write {path}: {error.strerror or error}.") from error

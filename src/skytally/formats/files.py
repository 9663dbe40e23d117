"""Reads users' files with clear errors, and writes results whole or not at all."""

import codecs
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from skytally.errors import InputError, SkytallyError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    """Text in any encoding that a spreadsheet or Windows editor saves."""
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    if encoding is not None:
        return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace").removeprefix("ï»¿")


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
    scratch = path.with_name(f".skytally-{secrets.token_hex(4)}{path.suffix}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise SkytallyError(f"Cannot write {path}: {error.strerror or error}.") from error

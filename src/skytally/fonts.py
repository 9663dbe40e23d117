"""Fonts that have the letters of a text, for pictures and charts."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import ImageFont

_DEJAVU_SANS = "fonts/ttf/DejaVuSans.ttf"


def font_for(text: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow draws a text in one font, so it is the one that lacks the fewest of its letters."""
    files = font_files(text)
    best = max(files, key=lambda file: len(_drawn_by(file, text))) if files[1:] else files[0]
    return ImageFont.truetype(best, round(size))


def font_files(text: str) -> list[str]:
    """DejaVu Sans, which comes with Matplotlib; then installed fonts for the letters it lacks."""
    files = [_dejavu_sans()]
    lacking = {letter for letter in text if letter.isprintable() and not letter.isascii()}
    if lacking:
        lacking -= _drawn_by(files[0], text)
    while lacking and (further := _installed_for(min(lacking))):
        files.append(further)
        lacking -= _drawn_by(further, text)
    return files


@cache
def _dejavu_sans() -> str:
    """Found without importing Matplotlib, which takes longer than drawing a picture."""
    package = find_spec("matplotlib")
    if package and package.origin:
        file = Path(package.origin).parent / "mpl-data" / _DEJAVU_SANS
        if file.is_file():
            return str(file)
    from matplotlib import get_data_path  # some Linux distributions move its data

    return str(Path(get_data_path(), _DEJAVU_SANS))


def _drawn_by(file: str, text: str) -> set[str]:
    from matplotlib.ft2font import FT2Font

    try:
        font = FT2Font(file)
    except (OSError, RuntimeError):  # a bitmap font, or a damaged one
        return set()
    return {letter for letter in text if font.get_char_index(ord(letter))}


@lru_cache(1024)
def _installed_for(letter: str) -> str | None:
    return next((file for file in _installed() if _drawn_by(file, letter)), None)


@cache
def _installed() -> list[str]:
    """Short names first, since those are of the regular weights."""
    from matplotlib.font_manager import findSystemFonts

    files = (file for file in findSystemFonts() if "lastresort" not in file.lower())
    return sorted(files, key=lambda file: (len(Path(file).name), file))

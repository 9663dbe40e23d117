"""Which of a file's bands make a colour picture, by their names, wavelengths and tags."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from skytally.domain.arrays import Pixels
from skytally.errors import InputError

Dataset = Any
"""An open rasterio dataset; rasterio ships no types."""

Spectrum = Literal["colour", "grey", "no blue", "false colour"]

_COLOURS = ("red", "green", "blue")
_NANOMETRES = {"blue": (430, 475, 510), "green": (510, 560, 590), "red": (600, 668, 690)}
"""The least, the usual and the most."""
_INVISIBLE = re.compile(
    r"red ?edge|infra ?red|thermal|panchro|\b(re|[nt]?ir|[slm]wir|ndvi|ndre|pan)\b"
)
_SATELLITE_NM = {1: 443, 2: 490, 3: 560, 4: 665}
"""Sentinel-2 and Landsat 8 agree on these, and their other bands are not colours."""
_OTHER = "other"
_WARNINGS: dict[Spectrum, str] = {
    "grey": "The image is greyscale. The models were trained on colour, so expect worse results.",
    "no blue": "The image has no blue band, so the picture's blue is made from its red and green.",
    "false colour": "The picture is in false colour: its bands are not red, green and blue.",
}


@dataclass(frozen=True, eq=False)
class Bands:
    """Band numbers start at 1."""

    colour: tuple[int, ...]
    """Red, green and blue; red and green; or a single grey or palette band."""
    spectrum: Spectrum = "colour"
    alpha: int | None = None
    """A band that may be transparency. Its values settle that: tags often call infrared alpha."""
    alpha_tagged: bool = False
    palette: Pixels | None = None
    """Rows of red, green, blue and alpha."""
    warnings: tuple[str, ...] = ()


class _Light(NamedTuple):
    """What a band holds."""

    kind: str
    """A colour, "alpha", "other", or empty if nothing says."""
    offset_nm: float = 0
    """From the colour's usual wavelength. A ten-band camera has two of each colour."""


def choose_bands(dataset: Dataset, name: str, wanted: str | None) -> Bands:
    tags = [tag.name for tag in dataset.colorinterp]
    if dataset.dtypes[0].startswith("complex"):
        raise InputError(f"{name} holds complex numbers, like radar data. Give a colour image.")
    if wanted is None and tags[0] == "palette":
        table = dataset.colormap(1)
        palette = np.zeros((np.iinfo(dataset.dtypes[0]).max + 1, 4), dtype=np.uint8)
        palette[list(table)] = list(table.values())
        return Bands((1,), palette=palette)

    lights = _lights(dataset, tags)
    if wanted is not None:
        colour, warnings = _parse(wanted, dataset.count, name), list[str]()
    else:
        colour, warnings = _infer(dataset, name, lights)
    kinds = [light.kind for light in lights]
    spectrum = _spectrum([kinds[band - 1] for band in colour])
    warnings += filter(None, [_WARNINGS.get(spectrum)])
    tagged = "alpha" in kinds
    spare = dataset.count in (2, 4) and not kinds[-1]
    alpha = kinds.index("alpha") + 1 if tagged else dataset.count if spare else None
    if alpha in colour:
        alpha, tagged = None, False
    return Bands(colour, spectrum, alpha, tagged, warnings=tuple(warnings))


def _spectrum(kinds: list[str]) -> Spectrum:
    if len(kinds) < len(_COLOURS):
        return "grey" if len(kinds) == 1 else "no blue"
    return "false colour" if _OTHER in kinds else "colour"


def _lights(dataset: Dataset, tags: list[str]) -> list[_Light]:
    """Names first: writers tag any first three bands as RGB, but a name was given on purpose."""
    notes = [
        {key.lower(): text for ns in (None, "IMAGERY") for key, text in dataset.tags(n, ns).items()}
        for n in dataset.indexes
    ]
    titles = [
        (title or own.get("bandname") or own.get("description") or "").strip().lower()
        for title, own in zip(dataset.descriptions, notes, strict=True)
    ]
    named = list(map(_named, titles, map(_noted_nm, notes), _satellite_nm(titles)))
    if len(named) > 2 and len(set(named)) == 1 and named[0].kind in _COLOURS:
        named = [_Light("")] * len(named)  # a site's name, such as Green Valley, on every band
    taken = {light.kind for light in named} & {*_COLOURS}
    tagged = [_Light("") if tag in taken else _named(tag.replace("_", " ")) for tag in tags]
    return [own if own.kind else other for own, other in zip(named, tagged, strict=True)]


def _named(title: str, noted_nm: float | None = None, numbered_nm: float | None = None) -> _Light:
    """ "Red (668 nm)", "band 3: red" and "668 nm" are red; "Red edge" is not."""
    words = " ".join(re.findall("[a-z]+", title.replace("band", " ")))
    written = re.search(r"(?<![\d.])([3-9]\d\d|[12]\d{3})(?:\.\d+)?(?!\d)", title)
    nanometres = noted_nm or (float(written[1]) if written else numbered_nm)
    if _INVISIBLE.search(words) or words == "yellow":
        return _Light(_OTHER)
    if words in ("alpha", "mask", "transparency"):
        return _Light("alpha")
    if "coastal" in words:
        return _Light("blue", math.inf)
    for colour, (_, usual, _) in _NANOMETRES.items():
        if colour in words.split() or words in (colour[:3], {"green": "grn"}.get(colour)):
            return _Light(colour, abs((nanometres or usual) - usual))
        if title == colour[0]:
            return _Light(colour)
    # A bare number in a longer name is as likely a date or a flight.
    if nanometres and (noted_nm or numbered_nm or re.search(r"^[b ]*$|\bnm\b|nanom", words)):
        for colour, (least, usual, most) in _NANOMETRES.items():
            if least <= nanometres < most:
                return _Light(colour, abs(nanometres - usual))
        return _Light(_OTHER)
    return _Light("")


def _noted_nm(notes: dict[str, str]) -> float | None:
    for key, text in notes.items():
        is_centre = re.fullmatch(r"(cent[a-z]+_?)?wavelength(_[nu]m)?", key)
        if is_centre and (number := re.match(r"\s*\d*\.?\d+", text)):
            value = float(number[0])
            return value * 1000 if value < 20 else value  # micrometres
    return None


def _satellite_nm(titles: list[str]) -> list[float | None]:
    """For names such as B04, unless they only count the bands."""
    found = [re.fullmatch(r"(?:sr_)?b(\d\d?)a?(?:_\d+m)?", title) for title in titles]
    numbers = [int(one[1]) if one else 0 for one in found]
    given = sorted(filter(None, numbers))
    if given == list(range(1, len(given) + 1)) or not {3, 4} <= {*given}:
        return [None] * len(titles)
    return [_SATELLITE_NM.get(number, math.inf) if number else None for number in numbers]


def _parse(wanted: str, count: int, name: str) -> tuple[int, ...]:
    parts = wanted.replace(",", " ").split()
    if 1 <= len(parts) <= 3 and all(part.isdecimal() and 1 <= int(part) <= count for part in parts):
        return tuple(map(int, parts))
    raise InputError(
        "--bands takes the numbers of the red, green and blue bands, such as 3,2,1; or of red and "
        f"green; or one grey band. {name} has bands 1 to {count}, and {wanted!r} does not fit."
    )


def _infer(dataset: Dataset, name: str, lights: list[_Light]) -> tuple[tuple[int, ...], list[str]]:
    def band_of(colour: str) -> int | None:
        own = [(one.offset_nm, n) for n, one in enumerate(lights, 1) if one.kind == colour]
        return min(own)[1] if own else None

    red, green, blue = map(band_of, _COLOURS)
    if red and green:
        return (red, green, blue) if blue else (red, green), []
    if any(light.kind == _OTHER for light in lights[:3]) and dataset.count >= 3:
        return (1, 2, 3), []
    if dataset.count >= 3:
        return (1, 2, 3), [
            "The bands are not tagged, so 1, 2 and 3 were taken as red, green and blue. "
            "If the colours look wrong, give --bands."
        ]
    measured = not dataset.dtypes[0].startswith("uint") or bool(dataset.units[0])
    if measured or re.search("elev|height|dem|dsm|dtm|chm", dataset.descriptions[0] or "", re.I):
        raise InputError(
            f"{name} looks like an elevation raster (one band of {dataset.dtypes[0]} values), not "
            "a photograph. Give the colour orthomosaic, or --bands 1 if it is a grey picture. "
            "Add a height model with --heights."
        )
    return (1,), []

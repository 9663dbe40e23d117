"""How a file's values make a colour picture: which bands, and what scaling to 8 bits."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Pixels
from skytally.errors import InputError

Dataset = Any
"""An open rasterio dataset; rasterio ships no types."""

_USUAL_WHITES = (1, 255, 1023, 4095, 10_000, 16_383, 65_535)
_COLOURS = ("red", "green", "blue")
_GREY = "The image is greyscale. The models were trained on colour, so expect worse results."


@dataclass(frozen=True, eq=False)
class Bands:
    """Band numbers start at 1."""

    colour: tuple[int, ...]
    """Red, green and blue; or a single grey or palette band."""
    alpha: int | None = None
    """A band that may be transparency. Its values settle that: tags often call infrared alpha."""
    alpha_tagged: bool = False
    palette: Pixels | None = None
    """Rows of red, green, blue and alpha."""
    warnings: tuple[str, ...] = ()


class Levels(NamedTuple):
    """The values that become 0 and 255, throughout a 16-bit or floating-point image."""

    black: float
    white: float

    @classmethod
    def fit(cls, sample: NDArray[Any]) -> Levels:
        """Zero stays black wherever it can: stretching both ends would change every colour."""
        if not sample.size:
            return cls(0, 255)
        least, low, high, most = map(float, np.percentile(sample, [0, 0.1, 99.9, 100]))
        span = high - low
        # A few glints or faulty pixels must not darken everything else.
        white = most if most - high <= span / 2 else high
        if low < 0 or (span > 0 and low > 0.45 * high):
            return cls(least if low - least <= span / 2 else low, white if span else low + 1)
        usual = (top for top in _USUAL_WHITES if 0.7 * top < white <= top)
        return cls(0, next(usual, white or 255))

    def apply(self, values: NDArray[Any]) -> Pixels:
        scaled = values.astype(np.float32)
        with np.errstate(over="ignore"):  # nodata is often the most negative float
            scaled -= self.black
            scaled *= 255 / (self.white - self.black)
        pixels: Pixels = np.rint(np.nan_to_num(scaled, copy=False).clip(0, 255)).astype(np.uint8)
        return pixels


def choose_bands(dataset: Dataset, name: str, wanted: str | None) -> Bands:
    tags = [tag.name for tag in dataset.colorinterp]
    titles = [_title(description) for description in dataset.descriptions]
    if dataset.dtypes[0].startswith("complex"):
        raise InputError(f"{name} holds complex numbers, like radar data. Give a colour image.")
    if wanted is None and tags[0] == "palette":
        table = dataset.colormap(1)
        palette = np.zeros((np.iinfo(dataset.dtypes[0]).max + 1, 4), dtype=np.uint8)
        palette[list(table)] = list(table.values())
        return Bands((1,), palette=palette)

    if wanted is not None:
        colour, warnings = _parse(wanted, dataset.count, name), list[str]()
    else:
        colour, warnings = _infer(dataset, name, tags, titles)
    last = dataset.count
    tagged = "alpha" in tags
    alpha = tags.index("alpha") + 1 if tagged else last if last in (2, 4) else None
    if alpha is None or alpha in colour or titles[alpha - 1] in ("nir", "nearinfrared"):
        return Bands(colour, warnings=tuple(warnings))
    return Bands(colour, alpha, tagged, warnings=tuple(warnings))


def _title(description: str | None) -> str:
    """ "Red (668 nm)" and "band 3: red" are red; "Red edge" is not."""
    return re.sub(r"band|nm\b|[^a-z]", "", (description or "").lower())


def _parse(wanted: str, count: int, name: str) -> tuple[int, ...]:
    parts = wanted.replace(",", " ").split()
    if len(parts) in (1, 3) and all(part.isdecimal() and 1 <= int(part) <= count for part in parts):
        return tuple(map(int, parts))
    raise InputError(
        f"--bands takes the numbers of the red, green and blue bands, such as 3,2,1, or one grey "
        f"band. {name} has bands 1 to {count}, and {wanted!r} does not fit."
    )


def _infer(
    dataset: Dataset, name: str, tags: list[str], titles: list[str]
) -> tuple[tuple[int, ...], list[str]]:
    # Names first: writers tag any first three bands as RGB, but a name was given on purpose.
    for source in (titles, tags):
        if all(colour in source for colour in _COLOURS):
            return tuple(source.index(colour) + 1 for colour in _COLOURS), []
    if dataset.count >= 3:
        return (1, 2, 3), [
            "The bands are not tagged, so 1, 2 and 3 were taken as red, green and blue. "
            "If the colours look wrong, give --bands."
        ]
    measured = not dataset.dtypes[0].startswith("uint") or bool(dataset.units[0])
    if measured or re.search("elev|height|dem|dsm|dtm|chm", titles[0]):
        raise InputError(
            f"{name} looks like an elevation raster (one band of {dataset.dtypes[0]} values), not "
            "a photograph. Give the colour orthomosaic, or --bands 1 if it is a grey picture."
        )
    return (1,), [_GREY]

"""Decides which of a file's bands make the colour picture."""

from __future__ import annotations

import re
from dataclasses import dataclass

import numpy as np

from skytally.domain.arrays import Pixels
from skytally.errors import InputError
from skytally.imagery.dataset import Dataset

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

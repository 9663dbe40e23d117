"""What each column of a table of sample plots holds, going by its title."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal
from unicodedata import normalize

Extent = Literal["radius", "diameter", "area", "size"]

_UNITS = {
    "m": "m|mtrs?|met(?:er|re|ro)s?",
    "cm": "cm",
    "ft": "ft|feet|foot",
    "yd": "yds?|yards?",
    "inch": "in|inch(?:es)?",
    "px": "px|pixels?",
    "m2": "m2|qm|sq(?:uare)?m(?:et(?:er|re)s?)?|msq",
    "ha": "ha|hectares?|hektar",
    "ft2": "ft2|sq(?:uare)?(?:ft|feet)|ftsq",
    "acre": "ac|acres?",
}
_EXTENTS: dict[Extent, str] = {
    "radius": "radius|radii|radio|rayon|raio|rad|r",
    "diameter": "diameter|diam|dia|durchmesser",
    "area": "area|fl[aä]che|surface|superficie",
    "size": "size",
}
_PLOT = "(?:plot|circle|sample|fixed|buffer)"
_OF_THE_CENTRE = (
    "(?:plot|cent(?:re|er|roid)|point|gps|map|utm|coord(?:inate)?s?|decimal|dd|wgs84){0,4}"
)
_IN_WHAT = (
    r"(?:in|dd|dms|ddm|dec(?:imal)?|deg(?:rees?)?|wgs|nad|etrs|gda|epsg|utm|zone|\d+(?!\d)[ns]?|m"
    "|ft|px|pixels?|feet|met(?:er|re)s|coord(?:inate)?s?|cent(?:re|er)|map|gps){0,6}"
    "(?:[nsewxy]|north|south|east|west)?"
)
_AXES = {
    "both": "(?:lat(?:itude)?(?:lon|long|lng|longitude))|coord(?:inate)?s|gps|location|position"
    "|cent(?:re|er)|wkt|geom(?:etry)?",
    "latitude": "lat|latitude?|latitudine|breite(?:ngrad)?|[yn]lat(?:itude)?",
    "longitude": "lon|long|lng|longitude?|longitudine|l[aä]nge(?:ngrad)?|[xe]lon(?:g|gitude)?",
    "x": "(?:pixel|px)?x|e|east(?:ings?)?|rechtswert|este",
    "y": "(?:pixel|px)?y|n|north(?:ings?)?|hochwert|norte",
}
_NUMBER = "(?:id|no|nr|num|number|code|name|label)"
_NAMES = (
    rf"(?:sample)?(?:plot|parcela|placette|probekreis){_NUMBER}?",
    "name|nom|nombre|nome",
    rf"(?:point|waypoint|sample|station){_NUMBER}?|{_NUMBER}",
)
_GROUP = rf"(?:stand|block|compartment|cpt|unit|stratum|site|transect|line|cluster){_NUMBER}?"
_ON_FOOT = "field|ground|observed|obs|actual|manual|true|truth"
_COUNTED = "counts?|counted|tally|tallied|trees|stems|palms|anzahl"
_WITH_A_COUNT = r"tree|stem|n|no|nr|num|number|of|in|on|the|total|all|plot|\d{4}"
_LONGEST_TITLE = 80


@dataclass(frozen=True)
class SizeColumn:
    title: str
    extent: Extent
    unit: str | None
    of_the_plot: bool
    """Its title says so. A bare "Area" may be the stand's, and a "Diameter" the trees'."""


def squeezed(text: str) -> str:
    """ "Area (m²)" is ``aream2``."""
    return re.sub(r"[\W_]", "", normalize("NFKC", text[:_LONGEST_TITLE]).casefold())


def unit_named(text: str) -> str | None:
    key = "ft" if text.strip() in ("'", "\u2019", "\u2032") else squeezed(text)
    return next((unit for unit, words in _UNITS.items() if re.fullmatch(words, key)), None)


def axis_titles(titles: Iterable[str]) -> dict[str, list[str]]:
    """For each of latitude, longitude, x, y and both."""
    found: dict[str, list[str]] = {axis: [] for axis in _AXES}
    for title in titles:
        keys = squeezed(title), squeezed(re.sub(r"\(.*\)|\[.*\]", "", title))
        # "GPS N" and "Centre X" are one axis, though they begin as a pair does.
        for axis in ("latitude", "longitude", "x", "y", "both"):
            rest = "" if axis == "both" else _IN_WHAT
            pattern = f"{_OF_THE_CENTRE}(?:{_AXES[axis]}){rest}"
            if any(re.fullmatch(pattern, key) for key in keys):
                found[axis].append(title)
                break
    # Beside a Northing, "N" is a count.
    return {
        axis: sorted(own, key=lambda t: squeezed(t) in ("n", "e")) for axis, own in found.items()
    }


def has_centres(titles: Iterable[str]) -> bool:
    axes = axis_titles(titles)
    return bool(
        (axes["latitude"] and axes["longitude"]) or (axes["x"] and axes["y"]) or axes["both"]
    )


def size_columns(titles: Iterable[str]) -> list[SizeColumn]:
    """The most telling first."""
    columns = [column for title in titles if (column := _size_column(title))]
    return sorted(columns, key=lambda one: (one.extent != "radius", not one.of_the_plot))


def _size_column(title: str) -> SizeColumn | None:
    key, units = squeezed(title), "|".join(_UNITS.values())
    named = bool(re.search(_PLOT, key))
    for extent, words in _EXTENTS.items():
        whose = f"(?:(?:of)?(?:the)?{_PLOT})?"
        if found := re.fullmatch(f"{_PLOT}*(?:{words}){whose}(?:(?:in)?({units}))?", key):
            unit = unit_named(found[1] or "")
            of_trunks = extent == "diameter" and unit in ("cm", "inch") and not named
            return None if of_trunks else SizeColumn(title, extent, unit, named)
    if found := re.fullmatch(f"{_PLOT}*({_UNITS['ha']}|{_UNITS['acre']}|{_UNITS['m2']})", key):
        return SizeColumn(title, "area", unit_named(found[1]), named)
    return None


def name_title(titles: Iterable[str]) -> str | None:
    keys = {title: squeezed(title) or "no" * (title == "#") for title in titles}
    ranked = (t for words in _NAMES for t, key in keys.items() if re.fullmatch(words, key))
    return next(ranked, None)


def group_titles(titles: Iterable[str]) -> list[str]:
    """Of the stands or transects within which plots are often numbered."""
    return [title for title in titles if re.fullmatch(_GROUP, squeezed(title))]


def first_titled(titles: Iterable[str], words: str) -> str | None:
    return next((title for title in titles if re.fullmatch(words, squeezed(title))), None)


def count_titles(titles: Iterable[str]) -> list[str]:
    """Of whole plots: "Stems per ha" and "Dead trees" are none."""
    keys = {title: squeezed(title).replace("perplot", "") for title in titles}
    pattern = f"(?:{_ON_FOOT}|measured|{_COUNTED}|{_WITH_A_COUNT}){{1,7}}"
    telling = rf"{_COUNTED}|^n$|^n(tree|stem)$|({_ON_FOOT}|measured)(n|total)$|^observed$|truth"
    return [t for t, key in keys.items() if re.fullmatch(pattern, key) and re.search(telling, key)]


def plainest_counts(counts: Iterable[str]) -> list[str]:
    """Those that say most plainly that they are of all that was counted on the ground."""
    keys = {title: squeezed(title) for title in counts if not may_be_a_subsample(title)}
    for words in ("^fieldcounts?$", f"{_ON_FOOT}|total|^all", ""):
        if plainest := [title for title, key in keys.items() if re.search(words, key)]:
            return plainest
    return []


def may_be_a_subsample(title: str) -> bool:
    """Cruisers count every tree, and often measure just a few."""
    return "measured" in squeezed(title)


def mentions_a_count(title: str) -> bool:
    words = f"(?:{_COUNTED})(?!r?y)|^(?:[ts]p[ah]|total)$|stocking|density"
    return bool(re.search(words, squeezed(title)))


def mentions_trees(title: str) -> bool:
    return bool(re.search("tree|stem|palm", squeezed(title)))

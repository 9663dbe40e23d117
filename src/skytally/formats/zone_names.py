"""Which field of a GIS layer names its zones, and which features are one zone."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from skytally.errors import InputError
from skytally.formats.files import some_of
from skytally.formats.tables import column_key
from skytally.formats.vectors import VectorLayer

Fields = Mapping[str, list[str]]

_PLACE = "zone|paddock|pasture|stand|plot|block|unit|compartment|comp|cpt|field|parcel|lot|colony"
_NUMBER = "id|no|nr|num|number|code"
_OWNER = "farm|property|estate|station|ranch|owner|client|grower|forest|project|layer|file|user"
_NAMING = re.compile(rf"({_PLACE})({_NUMBER})?|label|title|(?!{_OWNER}).*name.*|nom|nombre|nome")
_NUMBERING = re.compile(rf"(?!object|orig)(.*({_NUMBER}))")
_NEVER = re.compile(
    # What KML's driver, geojson.io and ArcGIS add; then measurements.
    r"timestamp|begin|end|altitudemode|tessellate|extrude|visibility|draworder|icon|style.*"
    r"|stroke.*|fill.*|marker.*|colou?r|globalid|uuid|guid|path|shape.*|objectid|origfid"
    r"|.*(area|length|perimeter|acres|hectares|date|year|count)(ha|ac|m|m2|km2)?|ha|age|size"
)
_REMARKS = re.compile("descr.*|snippet|notes?|comments?|remarks?")
_DEFAULT_NAME = re.compile(
    r".*\b(untitled|unnamed|ohne titel|unbenannte?[sr]?|sans titre|sin t[ií]tulo|sem t[ií]tulo"
    r"|senza titolo|naamlo(os|ze)|namnlös)\b.*|(new )?(polygon|placemark|feature|shape|line|path)",
    re.IGNORECASE,
)
_IS_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")


def require_field(layers: Sequence[VectorLayer], field: str | None, file: str) -> None:
    """It need be in only one layer."""
    if field and not any(titled(layer.fields, field) for layer in layers):
        there = some_of(list(dict.fromkeys(t for layer in layers for t in layer.fields)), 30)
        raise InputError(f"{file} has no field {field!r}. Its fields are: {there or 'none'}.")


def zone_names(
    layers: Sequence[VectorLayer], field: str | None, file: str
) -> tuple[list[str], list[str]]:
    """One for each feature of each layer, and warnings. Features with one name are one zone."""
    chosen = [field and titled(layer.fields, field) for layer in layers]
    named, warnings = [], []
    for layer, title in zip(layers, chosen, strict=True):
        own = _tidied(layer.fields[title]) if title else _inferred(layer)
        if not title and (repeats := [n for n, uses in Counter(own).items() if n and uses > 1]):
            warnings.append(
                f"In {file}, the features that share a name are one zone: {some_of(repeats)}. "
                "To name them by another field, give --zone-field."
            )
        if not any(own) and len(own) > 1:
            warnings.append(f"No field of {file} names its zones, so they are numbered in order.")
        named.append(_filled(own, layer))
    uses = Counter(name for own in named for name in set(own))
    return [
        name if uses[name] == 1 else f"{name} ({layer.name})"
        for layer, own in zip(layers, named, strict=True)
        for name in own
    ], list(dict.fromkeys(warnings))


def titled(titles: Collection[str], field: str) -> str | None:
    alike = (title for title in titles if column_key(title) == column_key(field))
    return field if field in titles else next(alike, None)


def _tidied(cells: Sequence[str]) -> list[str]:
    return [" ".join(cell.split()) for cell in cells]


def _inferred(layer: VectorLayer) -> list[str]:
    """Empty for a feature that nothing names."""
    fields = _candidates(layer)
    texts = [key for key, cells in fields.items() if not _are_numbers(cells)]
    naming = sorted(
        filter(_NAMING.fullmatch, fields), key=lambda key: (key != "name", key not in texts)
    )
    distinct = [key for key, cells in fields.items() if _all_differ(cells)]
    plain = [key for key in texts if not _REMARKS.fullmatch(key)]
    # A name that some features share may be that of a zone in several pieces.
    shared = [key for key in naming if key not in distinct and len(set(fields[key]) - {""}) > 1]
    numbers = [key for key in fields if key not in texts and "." not in "".join(fields[key])]
    ranked = [
        *(key for key in naming if key in distinct and (key in texts or key == "name" or shared)),
        *shared,
        *(
            key
            for key in (*plain, *naming, *filter(_NUMBERING.fullmatch, numbers))
            if key in distinct
        ),
        *(key for key in (*texts, *numbers) if key in distinct),
    ]
    if not ranked:
        common = fields[(naming + plain)[0]] if naming + plain else [""] * len(layer.ids)
        return [name and f"{name} {n}" for name, n in zip(common, layer.ids, strict=True)]
    spare = [fields[key] for key in ranked if key == ranked[0] or key in naming]
    names = [next(filter(None, cells), "") for cells in zip(*spare, strict=True)]
    return told_apart(names, [fields[key] for key in dict.fromkeys([*plain, *naming])])


def _candidates(layer: VectorLayer) -> Fields:
    fields = {}
    for title, cells in layer.fields.items():
        key, cells = column_key(title), _tidied(cells)
        driver_id = re.compile(rf"{re.escape(layer.name)}\.\d+|ID_\d+")
        cells = [
            "" if _DEFAULT_NAME.fullmatch(c) or (key == "id" and driver_id.fullmatch(c)) else c
            for c in cells
        ]
        is_prose = _REMARKS.fullmatch(key) and any(len(c) > 40 or "<" in c for c in cells)
        if any(cells) and not (_NEVER.fullmatch(key) or is_prose):
            fields[key] = cells
    return fields


def _are_numbers(cells: Sequence[str]) -> bool:
    return all(_IS_NUMBER.fullmatch(cell) for cell in cells if cell)


def _all_differ(cells: Sequence[str]) -> bool:
    given = list(filter(None, cells))
    return len(set(given)) == len(given)


def told_apart(names: Sequence[str], others: Sequence[Sequence[str]]) -> list[str]:
    """Paddock 1 of one farm is not paddock 1 of the next."""
    result = list(names)
    for cells in others:
        seen: dict[str, set[str]] = defaultdict(set)
        for name, cell in zip(result, cells, strict=True):
            seen[name] |= {cell} - {""}
        result = [
            f"{name} ({cell})" if name and cell and len(seen[name]) > 1 else name
            for name, cell in zip(result, cells, strict=True)
        ]
    return result


def _filled(names: Sequence[str], layer: VectorLayer) -> list[str]:
    taken, result = set(names), []
    for name, number in zip(names, layer.ids.tolist(), strict=True):
        if not name:
            name = f"Zone {number}"
            while name in taken:
                name += " unnamed"
            taken.add(name)
        result.append(name)
    return result

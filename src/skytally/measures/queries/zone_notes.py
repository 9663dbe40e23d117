"""What a figure for zones must say beside it: how much of each was seen, and which overlap."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from skytally.domain.answer import Value
from skytally.domain.plan import InZone, Part, Query, Region, Selection
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import figure, listed

NO_ZONE = "In no zone"
ON_IMAGE = "on the image (%)"
"""A column of a table of zones, where any of them is partly off the image or masked."""
OUTSIDE = Selection(regions=(Region(places=(InZone(),), outside=True),))

_WHOLE, _SLIVER = 0.99, 0.001
_NAMED = 3


def lies_in_no_zone(inventory: Inventory) -> bool:
    """Any box, or more ground than the slivers between zones that were meant to meet."""
    regions = inventory.regions
    if not regions.stands:  # plots are a sample, and were never meant to cover the ground
        return False
    if regions.ground(OUTSIDE.regions).area > _SLIVER * regions.scene.footprint.area:
        return True
    boxes = (layer.counted.boxes for layer in inventory.layers.values())
    return any(regions.holds(OUTSIDE.regions, own).any() for own in boxes)


def percent_seen(regions: Regions, names: list[str]) -> dict[str, float]:
    """Of each that is a zone. Empty where all of them are whole."""
    shares = {name: regions.zone_share(name) for name in names if regions.is_area_zone(name)}
    if all(share >= _WHOLE for share in shares.values()):
        return {}
    return {name: round(100 * share, 1) for name, share in shares.items()}


def seen_note(row: Mapping[str, Value]) -> str:
    seen = row.get(ON_IMAGE)
    is_part = isinstance(seen, float) and seen < 100 * _WHOLE
    return f" ({figure(seen, '%')} of it is on the image)" if is_part else ""


def sentences(regions: Regions, query: Query) -> Iterator[str]:
    if query.by == "zone":
        yield from _overlaps(regions)
        return
    names = list(regions.plots) if query.by == "plot" else []
    for place in query.places():
        if isinstance(place, InZone):
            names += [place.name] if place.name else regions.area_zones
        elif isinstance(place, Part) and place.zone:
            names.append(place.zone)
    parts = [
        f"{figure(percent, '%')} of {name}"
        for name, percent in (percent_seen(regions, names) if names else {}).items()
        if percent < 100 * _WHOLE and (percent or query.by != "plot")
    ]
    if parts:
        others = [f"parts of {len(parts) - _NAMED:,} more zones"] * (len(parts) > _NAMED)
        yield f"The image shows only {listed(parts[:_NAMED] + others)}; the rest was not seen."


def _overlaps(regions: Regions) -> Iterator[str]:
    if pairs := [f"{one} with {other}" for one, other in regions.overlapping_zones]:
        others = [f"{len(pairs) - _NAMED:,} more pairs"] * (len(pairs) > _NAMED)
        yield (
            f"Zones overlap ({listed(pairs[:_NAMED] + others)}), so what lies in two is in both "
            "rows, and the rows do not add up to the whole."
        )

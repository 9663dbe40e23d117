"""Which sample plots a question draws on, and what was detected and counted in each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Mask
from skytally.domain.classes import TREE, object_class, plural
from skytally.domain.detections import Column, Detections
from skytally.domain.plan import InZone, Selection
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import listed

WHOLE = 0.99
"""A plot with this share on valid ground is whole."""
_SLIVER = 0.01
_NAMED = 3


@dataclass(frozen=True)
class Tally:
    """Columns, with a row for each plot."""

    names: Column
    counts: Floats
    areas: Floats
    """Of the part that was measured, in square pixels."""
    shares: Floats
    """That part, over the whole plot."""
    field: Floats
    """NaN where there is no field count."""
    found: Detections
    """The boxes in any of them."""

    def __len__(self) -> int:
        return len(self.names)


def in_plots(inventory: Inventory, subject: Selection) -> Tally:
    """Its boxes in the plots that have ground in its regions, each cut to that ground."""
    shares = inventory.regions.plot_shares(inventory.ground(subject))
    chosen = _named(inventory, subject) & (shares >= _SLIVER)
    if not subject.regions:
        _left_out(inventory, ~chosen, "no valid ground in this image")
    return _tally(inventory, inventory.select(subject), chosen, shares)


def against_the_field(inventory: Inventory, subject: Selection) -> Tally:
    """The whole plots with a field count whose centres are in its regions."""
    regions, kind = inventory.regions, subject.but(regions=())
    field = _field_counts(inventory)
    if np.isnan(field).all():
        raise UnanswerableError(
            'The plots have no field counts. Add a column "Field count" to their table.'
        )
    _require_all_of_the_class(inventory, kind)
    centres = shapely.get_coordinates(shapely.centroid(regions.plot_shapes))
    there = _named(inventory, subject) & regions.holds(subject.regions, np.tile(centres, 2))
    shares = regions.plot_shares(inventory.valid(kind))
    counted, whole = ~np.isnan(field), shares >= WHOLE
    _left_out(inventory, there & ~counted, "no field count")
    _left_out(inventory, there & counted & ~whole, "a field count for ground that is not all seen")
    return _tally(inventory, inventory.select(kind), there & counted & whole, shares)


def named_few(names: Column) -> str:
    more = [f"{len(names) - _NAMED:,} more"] * (len(names) > _NAMED)
    return listed([*names[:_NAMED].tolist(), *more])


def plots(count: int) -> str:
    return f"{count:,} plot{'' if count == 1 else 's'}"


def _require_all_of_the_class(inventory: Inventory, kind: Selection) -> None:
    labels = inventory.labels(kind)
    crowns = [object_class(label).has_crown for label in labels]
    if kind != Selection(labels=kind.labels):
        raise UnanswerableError(
            "A field count is of all that stood in the plot, so it cannot check or calibrate "
            "those that meet a further condition. Ask without the condition, or ask for their "
            "mean per hectare over the plots."
        )
    if any(plot.counts_trees for plot in inventory.regions.plots.values()) and not all(crowns):
        others = listed([plural(one) for one, tree in zip(labels, crowns, strict=True) if not tree])
        raise UnanswerableError(f"The field counts are of {plural(TREE)}, not of {others}.")
    if any(crowns) and not all(crowns):
        raise UnanswerableError("A field count is of one kind of thing. Name the one to compare.")


def _field_counts(inventory: Inventory) -> Floats:
    return np.array([plot.field_count for plot in inventory.regions.plots.values()], dtype=float)


def _names(inventory: Inventory) -> Column:
    return np.array(list(inventory.regions.plots), dtype=object)


def _named(inventory: Inventory, subject: Selection) -> Mask:
    """Where plots are asked for by name, those that merely overlap them are not meant."""
    known = inventory.regions.plots
    chosen = np.ones(len(known), dtype=bool)
    for region in subject.regions:
        names = {place.name if isinstance(place, InZone) else None for place in region.places}
        if all(name in known for name in names):
            chosen &= np.array([name in names for name in known]) != region.outside
    return chosen


def _left_out(inventory: Inventory, which: Mask, why: str) -> None:
    if count := int(which.sum()):
        names = named_few(_names(inventory)[which])
        inventory.caveats.append(f"Left out: {plots(count)} with {why} ({names}).")


def _tally(inventory: Inventory, found: Detections, chosen: Mask, shares: Floats) -> Tally:
    names, shapes = _names(inventory)[chosen], inventory.regions.plot_shapes[chosen]
    members = inventory.regions.members(names.tolist(), found.boxes)
    return Tally(
        names,
        np.array([len(rows) for rows in members], dtype=float),
        shapely.area(shapes) * shares[chosen],
        shares[chosen],
        _field_counts(inventory)[chosen],
        found[np.unique(np.concatenate([np.zeros(0, dtype=int), *members]))],
    )

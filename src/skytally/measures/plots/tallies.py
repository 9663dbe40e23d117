"""Which sample plots a question draws on, and what was detected and counted in each."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from skytally.domain.arrays import Floats, Indices, Mask
from skytally.domain.classes import (
    CLASSES,
    TREE,
    is_known_animal,
    is_known_kind,
    object_class,
    plural,
)
from skytally.domain.detections import Column, Detections
from skytally.domain.plan import InZone, Selection
from skytally.geometry.regions import Regions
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
    areas: Floats
    """Of the part that was measured, in square pixels."""
    shares: Floats
    """That part, over the whole plot."""
    field: Floats
    """NaN where there is no field count."""
    ids: Sequence[Indices]
    """Of the boxes in each."""

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, kept: Mask) -> Tally:
        ids = list(compress(self.ids, kept))
        return Tally(self.names[kept], self.areas[kept], self.shares[kept], self.field[kept], ids)

    @property
    def counts(self) -> Floats:
        return np.array([len(own) for own in self.ids], dtype=float)

    @property
    def all_ids(self) -> tuple[int, ...]:
        return tuple(np.unique(np.concatenate(self.ids)).tolist())


_OF_EVERY_PLOT: WeakKeyDictionary[Inventory, dict[Selection, Tally]] = WeakKeyDictionary()
"""For one turn, so that a table of 200 stands counts the plots once."""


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
    there = _named(inventory, subject)
    if why := why_not_field_counted(inventory, subject):
        raise UnanswerableError(why)
    inventory.caveats += count_source(regions)
    if kind not in (tallies := _OF_EVERY_PLOT.setdefault(inventory, {})):
        shares = regions.plot_shares(inventory.valid(kind))
        tallies[kind] = _tally(inventory, inventory.select(kind), np.ones_like(there), shares)
    there &= regions.holds(subject.regions, np.tile(regions.plot_centres, 2))
    counted, whole = ~np.isnan(tallies[kind].field), tallies[kind].shares >= WHOLE
    _left_out(inventory, there & ~counted, "no field count")
    _left_out(inventory, there & counted & ~whole, "a field count for ground that is not all seen")
    return tallies[kind][there & counted & whole]


def why_not_field_counted(inventory: Inventory, subject: Selection) -> str | None:
    """What keeps the field counts from standing for the subject, if anything does."""
    if not inventory.regions.has_field_counts:
        with suppress(UnanswerableError):  # there may be no plots at all
            for plot in inventory.regions.plots.values():
                if plot.why_uncounted:
                    return f"In the table of plots, {plot.why_uncounted}"
        return 'The plots have no field counts. Add a column "Field count" to their table.'
    if not is_whole_class(subject):
        return (
            "A field count is of all that stood in the plot, so it cannot check or calibrate "
            "those that meet a further condition. Ask without the condition, or ask for their "
            "mean per hectare over the plots."
        )
    labels = inventory.labels(subject)
    # A label such as "PIPA" may be a tree's, so only a known animal is ruled out.
    animals = [plural(label) for label in labels if label != TREE and _is_animal(label)]
    if animals and any(plot.counts_trees for plot in inventory.regions.plots.values()):
        return f"The field counts are of trees, not of {listed(animals)}."
    if animals and any(object_class(label).has_crown for label in labels):
        return "A field count is of one kind of thing. Name the one to set against it."
    if others := _other_species(inventory, labels):
        return (
            f"A field count is of all the trees in a plot, {named_few(np.array(others))} too, so "
            f"it cannot check or calibrate the {listed(list(map(plural, labels)))} alone. Ask for "
            "the calibrated total of all the trees, or for each species' mean per hectare over "
            "the plots."
        )
    return None


def _other_species(inventory: Inventory, labels: Sequence[str]) -> list[str]:
    """The survey's trees that the field counts take in and these classes leave out."""
    classes, titles = inventory.classes, _count_titles(inventory.regions)
    named = (plural(label).split()[-1].casefold() for label in labels if label != TREE)
    # A column "Palms" is of those alone, and a tree detector finds every species.
    if any(name in title.casefold() for name in named for title in titles) or any(
        _is_animal(label) and (label != TREE or not classes.from_file) for label in labels
    ):
        return []
    trees = {*classes.members(TREE), *(one for one in classes.given if object_class(one).has_crown)}
    if not classes.from_file:
        trees.discard(TREE)
    if not trees.intersection(labels):  # codes, such as PIPA beside QULA
        trees |= {one for one in classes.animals if not is_known_kind(one)}
    return ["other trees" if one == TREE else plural(one) for one in sorted(trees - set(labels))]


def _count_titles(regions: Regions) -> list[str]:
    return list(dict.fromkeys(filter(None, (one.count_title for one in regions.plots.values()))))


def count_source(regions: Regions) -> list[str]:
    """A table may have several counts, so the reader is told which was taken."""
    return [f'The field counts are from the column "{one}".' for one in _count_titles(regions)]


def is_whole_class(subject: Selection) -> bool:
    return subject == Selection(labels=subject.labels, regions=subject.regions)


def named_few(names: Column) -> str:
    more = [f"{len(names) - _NAMED:,} more"] * (len(names) > _NAMED)
    return listed([*names[:_NAMED].tolist(), *more])


def plots(count: int) -> str:
    return f"{count:,} plot{'' if count == 1 else 's'}"


def _is_animal(label: str) -> bool:
    return label in CLASSES or is_known_animal(label)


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
    regions, names = inventory.regions, _names(inventory)[chosen]
    return Tally(
        names,
        shapely.area(regions.plot_shapes[chosen]) * shares[chosen],
        shares[chosen],
        np.array([plot.field_count for plot in regions.plots.values()], dtype=float)[chosen],
        [found.ids[rows] for rows in regions.members(names.tolist(), found.boxes)],
    )

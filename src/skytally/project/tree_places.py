"""The stand, plot and planting row of each tree, as columns for its export."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from skytally.domain.classes import object_class
from skytally.domain.detections import Column, Detections
from skytally.domain.events import finished
from skytally.domain.layer import Layer, Need, NotFoundYetError
from skytally.domain.plan import Selection
from skytally.domain.planting import BLOCK, ROW
from skytally.domain.scene import Scene, Zone
from skytally.errors import SkytallyError
from skytally.geometry.regions import Regions
from skytally.measures.base.inventory import Inventory
from skytally.project.project import Project

_SAME_PX = 0.5


def with_zones(
    found: Detections, labels: Collection[str], scene: Scene, zones: Sequence[Zone]
) -> Detections:
    """``stand`` and ``plot``, where there are such zones. For animals, the first is ``zone``."""
    regions = Regions(scene, zones)
    stand = "stand" if any(object_class(label).has_crown for label in labels) else "zone"
    names = {stand: regions.stands, "plot": tuple(one.name for one in zones if one.plot)}
    columns = {title: _names(found, regions, own) for title, own in names.items() if own}
    return replace(found, attributes={**found.attributes, **columns})


def _names(found: Detections, regions: Regions, names: Sequence[str]) -> Column:
    """Where zones overlap, a box has each of their names."""
    column = np.full(len(found), "", dtype=object)
    for name, rows in zip(names, regions.members(names, found.boxes), strict=True):
        column[rows] = np.where(column[rows] == "", name, column[rows] + f"; {name}")
    return column.astype(np.str_)


def with_rows(
    found: Detections, project: Project, scene: Scene, settings: Mapping[str, float]
) -> Detections:
    """``row`` and ``block``, as a question would have them now, if there are rows.

    All the image's trees make the rows, so there are none until all of it has been detected.
    """
    from scipy.spatial import KDTree

    labels = [one for one in np.unique(found.labels).tolist() if object_class(one).has_crown]
    layers = _whole_layers(project, scene, settings) if labels else {}
    if not labels or not set(labels) <= set(layers):
        return found
    planted = Inventory(Regions(scene, ()), layers).planted(Selection(labels=tuple(labels)))
    if planted is None:
        return found
    # By place, since a detection of part of the image numbers its boxes otherwise.
    apart, same = KDTree(planted.trees.centres).query(found.centres)
    places = planted.planting.of_trees.columns()
    given = {name: np.where(apart <= _SAME_PX, places[name][same], np.nan) for name in (ROW, BLOCK)}
    own = {name: np.where(found.derived, found.column(name), given[name]) for name in given}
    return replace(found, attributes={**found.attributes, **own})


def _whole_layers(
    project: Project, scene: Scene, settings: Mapping[str, float]
) -> dict[str, Layer]:
    layers = {}
    for label in (one for one in project.labels if object_class(one).has_crown):
        with suppress(NotFoundYetError, SkytallyError):
            need = Need(label, settings=settings, stored_only=True)
            layers[label] = finished(project.boxes.fetch(scene, need), lambda _: None)
    return layers

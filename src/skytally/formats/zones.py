"""Reads the named places of a GIS file, or the circles of a table of sample plots."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import shapely

from skytally.domain.scene import Scene, Zone
from skytally.errors import InputError
from skytally.formats.files import some_of
from skytally.formats.plots.circles import plots_of_points, plots_of_table
from skytally.formats.plots.sheets import read_plot_table
from skytally.formats.vectors import VectorLayer, read_layers
from skytally.formats.zone_names import require_field, zone_names
from skytally.settings import Settings

_LISTED = 10


def read_zones(path: Path, scene: Scene, settings: Settings) -> tuple[list[Zone], list[str]]:
    """The zones in the file's order, and warnings."""
    if table := read_plot_table(path, settings):
        return plots_of_table(table, scene, settings)
    layers = read_layers(path, scene, settings.max_zones, "SKYTALLY_MAX_ZONES", settings.zone_layer)
    if not layers:
        raise InputError(f"{path.name} has no features. Draw at least one zone in it.")
    require_field(layers, field := settings.zone_field, path.name)
    sampled = [(layer, *plots_of_points(layer, path.name, scene, field)) for layer in layers]
    others = [layer for layer, plots, _ in sampled if not plots]
    zones, warnings = _zones_of(others, path.name, scene, field)
    for layer, plots, remarks in sampled:
        taken = {zone.name for zone in zones}
        while any(plot.name in taken for plot in plots):
            plots = [replace(plot, name=f"{plot.name} ({layer.name})") for plot in plots]
        zones += plots
        warnings += remarks
    warnings += dict.fromkeys(layer.warning for layer in layers if layer.warning)
    if len(layers) > 1 and settings.zone_layer is None:
        warnings.append(
            f"{path.name} has {len(layers)} layers, and all were taken as zones: "
            f"{some_of([layer.name for layer in layers], _LISTED)}. Choose with --zone-layer."
        )
    return zones, warnings


def _zones_of(
    layers: Sequence[VectorLayer], file: str, scene: Scene, field: str | None
) -> tuple[list[Zone], list[str]]:
    names, warnings = zone_names(layers, field, file)
    parts = defaultdict(list)
    shapeless, astray = [], []
    image = shapely.box(0, 0, scene.width, scene.height)
    shapes = (shape for layer in layers for shape in layer.shapes)
    for row, (name, shape) in enumerate(zip(names, shapes, strict=True), 1):
        if shape is None or (shape := shapely.make_valid(shape, method="structure")).is_empty:
            shapeless.append(f"{name} (row {row})")
            continue
        if not shape.intersects(image):
            astray.append(f"{name} (row {row})")
        parts[name].append(shape)
    warnings += _listed(file, shapeless, "with no shape")
    warnings += _listed(file, astray, "outside the image")
    return [Zone(name, shapely.union_all(own)) for name, own in parts.items()], warnings


def _listed(file: str, names: Sequence[str], problem: str) -> list[str]:
    noun = "zone" if len(names) == 1 else "zones"
    return [f"{file} has {len(names)} {noun} {problem}: {some_of(names, _LISTED)}."] * bool(names)

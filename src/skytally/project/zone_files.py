"""A project's zones: those of its GIS file, and the sample plots of another beside it."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from skytally.domain.scene import Plot, Scene, Zone
from skytally.errors import InputError
from skytally.settings import Settings


def zones_and_plots(
    zones: Path | None, plots: Path | None, scene: Scene, settings: Settings
) -> tuple[list[Zone], list[str]]:
    """With warnings. The settings that choose a layer and a field are for the zones, if any."""
    if zones is None and plots is None:
        return [], []
    from skytally.formats.zones import read_zones

    named, warnings = read_zones(zones, scene, settings) if zones else ([], [])
    if plots is None:
        return named, warnings
    plain = settings.model_copy(update={"zone_layer": None, "zone_field": None})
    sampled, remarks = read_zones(plots, scene, plain if zones else settings)
    if not all(one.shape.area for one in sampled):
        raise InputError(
            f"{plots.name} has points or lines with no size. Give each plot a radius or an area, "
            'under a title such as "Radius (m)", or draw its outline.'
        )
    sampled = [replace(one, plot=one.plot or Plot()) for one in sampled]
    # Stands and plots are both often numbered from 1.
    taken = {one.name.casefold() for one in named}
    while any(one.name.casefold() in taken for one in sampled):
        sampled = [replace(one, name=f"Plot {one.name}") for one in sampled]
    return named + sampled, warnings + remarks

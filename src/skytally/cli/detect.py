"""``skytally detect``."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.campaign import Campaign
from skytally.cli.options import class_names, settings_from
from skytally.cli.terminal import note, plain
from skytally.errors import InputError
from skytally.formats.files import find_images

if TYPE_CHECKING:
    from skytally.domain.events import Report
    from skytally.domain.layer import Layer
    from skytally.formats.exports.records import Records
    from skytally.project.project import Project
    from skytally.settings import Settings


@options.with_settings(
    "gsd", "bands", "zone_layer", "zone_field", *options.HEIGHTS, *options.DETECTION
)
def detect(
    context: Context,
    images: options.Images,
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            help="Its ending sets the format: .csv, .gpkg, .geojson, .shp, .zip, .kml, .gpx, "
            ".json (COCO), .xml (VOC), .png, or .tif (density).",
            show_default=False,
        ),
    ],
    what: Annotated[
        str | None,
        Option(help="Classes, such as tree,bird. By default those of --weights, else trees."),
    ] = None,
    zones: options.ZonesFile = None,
    heights: options.HeightsFile = None,
    terrain: options.TerrainFile = None,
) -> None:
    """Find trees or animals, and write their boxes or points. A flight's folder is one survey."""
    from skytally.formats import exports
    from skytally.formats.files import check_destination
    from skytally.formats.picture import draw_picture, save_picture
    from skytally.project.early_detection import named

    settings, files = settings_from(context), find_images(images)
    beside = {"zones": zones, "heights": heights, "terrain": terrain}
    check_destination(output, (*exports.SUFFIXES, ".png"), [*files, *filter(None, beside.values())])
    campaign = Campaign(_surveys(images, settings), settings, beside)
    suffix = output.suffix.lower()
    if suffix in (*exports.ONE_IMAGE_SUFFIXES, ".png") and len(campaign.images) > 1:
        raise InputError(f"A {suffix} file holds one image. For several, write a .csv or .gpkg.")
    classes = class_names(what or "")
    if what is not None and not classes:
        raise InputError("--what names no class. Give one or more, such as --what tree,bird.")

    def work(project: Project, report: Report) -> tuple[Records, list[Layer]]:
        names = classes or project.chosen_labels or ["tree"]
        layers = project.layers(names, bool(campaign.settings.health), report)
        records = _records(project, layers, rows=len(campaign.images) == 1)
        if suffix == ".png":
            picture = draw_picture(project.image, records.detections, project.scene.name)
            save_picture(picture, output)
        return records, layers

    def reported() -> Iterator[Records]:
        said: set[str | None] = {None}
        for name, (records, layers) in campaign.each(work, named(classes[0] if classes else None)):
            caveats = (text for layer in layers for text in layer.caveats + layer.health_caveats)
            for caveat in (*caveats, exports.coordinates_note(output, records.scene)):
                if caveat not in said:
                    said.add(caveat)
                    note(f"Note: {caveat}")
            print(plain(f"{name}: {', '.join(map(_tally, layers))}"), flush=True)
            yield replace(records, scene=replace(records.scene, name=name))

    results = reported()
    if (first := next(results, None)) is not None:  # if every image fails, an old file stays
        if suffix != ".png":
            exports.write_records(output, chain([first], results))
        note(f"Wrote {output}")
    campaign.finish()


def _surveys(given: list[Path], settings: Settings) -> list[Path]:
    """A folder that is one flight stays whole. Any other gives its images, as a pattern does."""
    from skytally.flight.grouping import is_one_survey

    flights = [one for one in given if one.is_dir() and is_one_survey(find_images([one]), settings)]
    return [*dict.fromkeys(flights), *find_images([one for one in given if one not in flights])]


def _records(project: Project, layers: list[Layer], rows: bool) -> Records:
    """Rows are for one image, since several would not all have the same columns."""
    from skytally.domain.detections import Detections
    from skytally.formats.exports.records import Records
    from skytally.project.tree_places import with_rows, with_zones

    scene, sources = project.scene, {layer.label: layer.provenance for layer in layers}
    boxes = Detections.joined([layer.counted for layer in layers])
    boxes = with_zones(boxes, sources, scene, project.zones)
    return Records(scene, with_rows(boxes, project, scene, {}) if rows else boxes, sources)


def _tally(layer: Layer) -> str:
    from skytally.domain.classes import DEAD, UNSURE, object_class

    boxes, kind = layer.counted, object_class(layer.label)
    noun = kind.singular if len(boxes) == 1 else kind.plural
    unsure = f", {count:,} unsure" if (count := (boxes.health == UNSURE).sum()) else ""
    dead = f" ({(boxes.health == DEAD).sum():,} dead{unsure})" if boxes.assessed else ""
    low = ""
    if layer.heights and layer.dropped is not None and len(layer.dropped):
        low = f"; {len(layer.dropped):,} under {layer.heights[1]:g} m dropped as ground or scrub"
    return f"{len(boxes):,} {noun}{dead}{low}"

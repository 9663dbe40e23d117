"""``skytally detect``."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.campaign import Campaign, find_images
from skytally.cli.given import settings_from
from skytally.cli.terminal import ProgressDisplay, note, plain
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.domain.detections import Detections
    from skytally.domain.layer import Layer
    from skytally.domain.scene import Scene
    from skytally.inquiry import Inquiry


def detect(
    context: Context,
    images: options.Images,
    output: Annotated[
        Path,
        Option(
            "--output", "-o", help="A .csv of boxes, or a .png of one image.", show_default=False
        ),
    ],
    what: Annotated[str, Option(help="Classes, such as tree,bird,livestock.")] = "tree",
    gsd: options.Gsd = None,
    bands: options.Bands = None,
    weights: options.Weights = None,
    precision: options.Precision = None,
    device: options.Device = None,
    patch_size: options.PatchSize = None,
    patch_overlap: options.PatchOverlap = None,
    iou_threshold: options.IouThreshold = None,
    min_score: options.MinScore = None,
    health: options.Health = None,
    exact: options.Exact = None,
    force: options.Force = None,
    scheduler: options.Scheduler = None,
    debug: options.Debug = False,
) -> None:
    """Find trees, birds or livestock, and write their boxes."""
    from skytally.domain.detections import Detections
    from skytally.formats.boxes_out import write_csv
    from skytally.formats.files import check_destination
    from skytally.formats.picture import draw_picture, save_picture

    campaign = Campaign(find_images(images), settings_from(context))
    check_destination(output, (".csv", ".png"), tuple(campaign.images))
    as_picture = output.suffix.lower() == ".png"
    if as_picture and len(campaign.images) > 1:
        raise InputError("A picture shows one image. For several, write a .csv.")
    classes = [name for name in what.split(",") if name.strip()]
    if not classes:
        raise InputError("--what names no class. Give one or more, such as --what tree,bird.")
    said: set[str] = set()

    def work(inquiry: Inquiry, name: str, display: ProgressDisplay) -> tuple[Scene, Detections]:
        found = (inquiry.layer(kind, bool(campaign.settings.health), display) for kind in classes)
        layers = {layer.label: layer for layer in found}.values()
        display.clear()
        for caveat in chain.from_iterable(layer.caveats + layer.health_caveats for layer in layers):
            if caveat not in said:
                said.add(caveat)
                note(f"Note: {caveat}")
        boxes = Detections.joined([layer.counted for layer in layers])
        if as_picture:
            save_picture(draw_picture(inquiry.image, boxes, name), output)
        print(plain(f"{name}: {', '.join(map(_tally, layers))}"), flush=True)
        return replace(inquiry.scene, name=name), boxes

    results = campaign.each(work)
    if (first := next(results, None)) is not None:  # if every image fails, an old file stays
        if not as_picture:
            write_csv(output, chain([first], results))
        note(f"Wrote {output}")
    campaign.finish()


def _tally(layer: Layer) -> str:
    boxes = layer.counted
    noun = layer.label.lower() + (
        "s" if layer.label in ("Tree", "Bird") and len(boxes) != 1 else ""
    )
    dead = f" ({(boxes.health == 'dead').sum():,} dead)" if (boxes.health != "").any() else ""
    return f"{len(boxes):,} {noun}{dead}"

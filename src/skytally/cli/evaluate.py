"""``skytally evaluate``."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.options import Truth, class_names, settings_from
from skytally.cli.terminal import note, plain, progress_among_notes
from skytally.errors import InputError


@options.with_settings("gsd", "bands", "layer", *options.DETECTION)
def evaluate(
    context: Context,
    images: options.Images,
    truth: Truth,
    detections: options.DetectionsFile = None,
    what: Annotated[str, Option(help="Only these classes, such as tree,bird.")] = "",
    pictures: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Draw each image's hits, misses and false boxes."),
    ] = None,
    radius: Annotated[
        float | None,
        Option(metavar="PIXELS", help="How far apart two points may be and still match."),
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Score a detector, or given boxes or points, against your labels."""
    from skytally.domain.events import Progress
    from skytally.formats.files import check_destination, find_images
    from skytally.training.evaluation import comparing, summary
    from skytally.training.evaluation.truth import PlotReader

    if radius is not None and not 0 < radius < math.inf:
        raise InputError(f"--radius must be a number of pixels above 0, not {radius:g}.")
    settings, found = settings_from(context), find_images(images)
    paths = summary.picture_paths(found, pictures) if pictures else []
    for path in paths[:1]:
        check_destination(path, (".png",))
    with progress_among_notes() as display:
        reader = PlotReader(settings, display)
        evaluation = comparing.evaluate(reader, found, truth, class_names(what), detections, radius)
        figures = summary.summarise(evaluation)
        if paths:
            for done, _ in enumerate(summary.draw_pictures(reader, evaluation, paths), 1):
                display(Progress("pictures", "Drawing", done, len(paths)))
    print(json.dumps(figures) if as_json else plain(summary.as_text(figures)))
    if paths:
        note(
            f"Wrote {paths[0]}" if len(paths) == 1 else f"Wrote {len(paths)} pictures in {pictures}"
        )

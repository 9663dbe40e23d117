"""``skytally teach``."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.options import class_names, settings_from
from skytally.cli.terminal import note, plain, progress_among_notes
from skytally.formats.files import find_images


@options.with_settings("gsd", "bands", "layer")
def teach(
    context: Context,
    images: options.Images,
    truth: Annotated[
        Path,
        Option(
            metavar="FILE",
            help="Points or boxes on a few dozen animals: CSV, DotDotGoose or a GIS layer.",
            show_default=False,
        ),
    ],
    output: options.ModelFolder,
    what: Annotated[
        str, Option(metavar="NAME", help="One name for all the marks, or the labels to keep.")
    ] = "",
    areas: Annotated[
        Path | None, Option(metavar="FILE", help="Polygons in which you marked every animal.")
    ] = None,
    complete: Annotated[
        bool, Option("--complete", help="You marked every animal in every image.")
    ] = False,
    size: Annotated[
        float | None,
        Option(metavar="PIXELS", help="A typical animal's size, if it is worked out wrongly."),
    ] = None,
) -> None:
    """Learn to count any animal from a few dozen marks, in seconds."""
    from skytally.teaching.job import Marking, teach_from_files

    found, marking = find_images(images), Marking(truth, class_names(what), areas, complete, size)
    with progress_among_notes() as display:
        lesson = teach_from_files(found, marking, output, settings_from(context), display)
    print(plain("\n".join(lesson.summary())), flush=True)
    counting = ["detect", str(found[0]), "--weights", str(output), "-o", "animals.csv"]
    note(f"Wrote {output}. Count with it: skytally {shlex.join(counting)}")

"""``skytally train``."""

from __future__ import annotations

import math
import os
import time
from typing import Annotated

from typer import Context, Option

from skytally import extras
from skytally.cli import options
from skytally.cli.options import Truth, class_names, settings_from
from skytally.cli.terminal import note, plain, progress_among_notes
from skytally.errors import InputError
from skytally.formats.files import find_images


@options.with_settings("gsd", "bands", "layer")
def train(
    context: Context,
    images: options.Images,
    truth: Truth,
    output: options.ModelFolder,
    minutes: Annotated[float, Option(help="How long the whole command may take.")] = 10,
    what: Annotated[
        str, Option(help="Only these classes; or health, for the alive/dead classifier.")
    ] = "",
    weights: Annotated[
        list[str] | None,
        Option(
            metavar="SOURCE",
            help="What to start from: bundled (the default), deepforest, a folder or a hub id.",
            show_default=False,
        ),
    ] = None,
    device: Annotated[
        str | None, Option(metavar="auto|cpu|cuda|mps", help="Where to train.")
    ] = None,
) -> None:
    """Fine-tune a model on your own labels. Run it again to resume after a stop."""
    if not 0 < minutes < math.inf:
        raise InputError(f"--minutes should be more than 0, not {minutes:g}.")
    found, settings = find_images(images), settings_from(context)
    extras.require("torch", "Training")
    began = time.monotonic()
    # PyTorch's threads otherwise spin as they wait, which costs many steps on a busy machine.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    from skytally.training.tuning import card, job

    with progress_among_notes() as display:
        manifest = job.train(
            found,
            truth,
            output,
            what=class_names(what),
            minutes=minutes,
            settings=settings,
            clock=lambda: time.monotonic() - began,
            report=display,
        )
    print(plain(card.scores_table(manifest)), flush=True)
    for warning in card.warnings(manifest):
        note(f"Warning: {warning}")
    note(f"Wrote {output}. Try it: {card.usage(manifest, str(output))}")

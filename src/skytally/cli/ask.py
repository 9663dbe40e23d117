"""``skytally ask``."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from skytally.cli import options
from skytally.cli.given import settings_from
from skytally.cli.terminal import ProgressDisplay, note, plain
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.domain.answer import Answer
    from skytally.inquiry import Inquiry


def ask(
    context: Context,
    image: options.Image,
    questions: Annotated[
        list[str] | None,
        Argument(metavar="[QUESTION]...", help="One conversation. With none, a prompt opens."),
    ] = None,
    detections: options.Detections = None,
    zones: options.Zones = None,
    picture: Annotated[
        Path | None, Option(metavar="FILE.png", help="Draw the boxes behind the last answer.")
    ] = None,
    as_json: options.Json = False,
    gsd: options.Gsd = None,
    bands: options.Bands = None,
    llm: options.Llm = None,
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
    """Ask questions about an image in plain words."""
    from skytally.formats.files import check_destination
    from skytally.formats.picture import save_picture
    from skytally.inquiry import Files, Inquiry

    if picture is not None:
        check_destination(picture, (".png",), (image,))
    with ProgressDisplay() as display:
        inquiry = Inquiry(Files(image, detections, zones), settings_from(context), display)
    with closing(inquiry):
        for warning in inquiry.warnings:
            note(f"Note: {warning}")
        shown = None
        for number, question in enumerate(questions or _typed()):
            if number and not as_json:
                print()
            try:
                answer = _turn(inquiry, question, as_json)
            except InputError as error:
                if questions or not sys.stdin.isatty():
                    raise
                note(str(error))
                continue
            if answer.findings:
                shown = answer
        if picture is not None and shown is None:
            note("No picture was drawn, because no answer rests on boxes.")
        elif picture is not None and shown is not None:
            save_picture(inquiry.picture(shown), picture)
            note(f"Picture: {picture}")


def _turn(inquiry: Inquiry, question: str, as_json: bool) -> Answer:
    with ProgressDisplay() as display, closing(inquiry.stream(question)) as events:
        for event in events:
            if event.kind == "progress":
                display(event)
            elif event.kind == "text" and not as_json:
                display.clear()
                print(plain(event.text), end="", flush=True)
            elif event.kind == "answer":
                answer = event.answer
    if as_json:
        print(json.dumps(answer.to_dict(), allow_nan=False), flush=True)
        return answer
    lines = ["", *(f"Note: {caveat}" for caveat in answer.caveats if caveat not in answer.text)]
    if answer.findings:
        lines.insert(1, f"Understood as: {answer.understood_as}")
    print(plain("\n".join(lines)), flush=True)
    return answer


def _typed() -> Iterator[str]:
    at_keyboard = sys.stdin.isatty()
    if at_keyboard:
        note('Ask a question, such as "How many trees are there?". Type quit to leave.')
    while True:
        if at_keyboard:
            print("> ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line or line.strip().lower() in ("quit", "exit"):
            return
        if line.strip():
            yield line.strip()

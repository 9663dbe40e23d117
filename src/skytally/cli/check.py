"""``skytally check``."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.options import settings_from
from skytally.cli.terminal import ProgressDisplay, note, plain
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.domain.events import Report
    from skytally.project.chat import Chat


@options.with_settings(
    "gsd", "bands", "layer", *(name for name in options.DETECTION if name != "health")
)
def check(
    context: Context,
    image: options.Image,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FOLDER", help="Write the next cells and their sheet."),
    ] = None,
    cells: Annotated[int, Option(min=1, metavar="N", help="How many cells -o writes.")] = 30,
    sheet: Annotated[
        Path | None, Option(metavar="FILE.csv", help="Read a sheet that has been filled in.")
    ] = None,
    labels: Annotated[
        Path | None,
        Option(metavar="FOLDER", help="Write the areas checked on the map as training labels."),
    ] = None,
    reset: Annotated[
        bool, Option("--reset", help="Set aside all of this image's corrections and checks.")
    ] = False,
    adapt: Annotated[
        bool, Option("--adapt", help="Apply the corrections made on the map to all the trees.")
    ] = False,
    what: Annotated[
        str | None,
        Option(
            metavar="CLASS", help="By default the one being checked, or of --weights, or trees."
        ),
    ] = None,
    detections: options.DetectionsFile = None,
) -> None:
    """Check a random sample of cells, for a corrected count with a 95% interval."""
    from skytally.checking.editor import Editor
    from skytally.checking.labels import export_labels
    from skytally.checking.sheets import hand_out, take_in
    from skytally.project.chat import Chat
    from skytally.project.project import Files, Project

    if reset and (sheet or labels or adapt):
        raise InputError(
            "--reset would set aside what --sheet, --labels and --adapt need. Give it alone."
        )
    with (
        ProgressDisplay() as display,
        closing(Project(Files(image, detections), settings_from(context), display)) as project,
    ):
        chat = Chat(project)
        label = project.label_for(what) if what else None
        if reset:
            _reset(chat)
        if sheet is not None:
            counted, count = take_in(chat, sheet)
            label = label or counted
            note(f"Counts read from {sheet.name}: {count:,}")
        label = label or project.label_to_check()
        if adapt:
            Editor(chat, label, report=display).adapt()
        if labels is not None:
            crops, boxes = export_labels(chat, label, labels)
            note(f"Wrote {labels}. Images: {crops:,}. Boxes: {boxes:,}.")
        if output is not None:
            written, count = hand_out(chat, label, output, cells, display)
            display.clear()
            note(
                f"Wrote {written} and a picture of each of its cells ({count:,}). Fill in its "
                "count column from the top, then run this again with --sheet in place of -o."
            )
        if sheet or adapt or not (output or labels or reset):
            text = _standing(chat, label, display)
            display.clear()
            print(plain(text))


def _reset(chat: Chat) -> None:
    from skytally.domain.corrections import Edit

    ledger = chat.project.ledger
    ledger.add(Edit(kind="reset"), ledger.corrections())
    note("The corrections and checks are set aside. Undo on the map brings them back.")


def _standing(chat: Chat, label: str, report: Report) -> str:
    from skytally.domain.plan import Query, Selection

    query = Query(subject=Selection(labels=(label,)), basis="checked")
    return chat.compute([query], report).text

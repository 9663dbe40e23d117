"""``skytally report``."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from skytally.cli import options
from skytally.cli.options import class_names, settings_from
from skytally.cli.terminal import ProgressDisplay, note


@options.with_settings("gsd", "bands", *options.LAYERS, *options.DETECTION)
def report(
    context: Context,
    image: options.Image,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE.html", help="The page.", show_default=False)
    ],
    what: Annotated[
        str,
        Option(
            help="Classes, such as tree,bird. By default those of your file or model, or trees."
        ),
    ] = "",
    conversation: Annotated[
        str | None, Option(metavar="ID", help="Include this stored conversation.")
    ] = None,
    detections: options.DetectionsFile = None,
    zones: options.ZonesFile = None,
    before: options.Before = None,
    before_detections: options.BeforeDetections = None,
) -> None:
    """Write a survey report as one self-contained page."""
    from skytally.project.chat import Chat
    from skytally.project.project import Files, Project
    from skytally.report.page import write_report

    files = Files(image, detections, zones, before=before, before_detections=before_detections)
    with (
        ProgressDisplay() as display,
        closing(Project(files, settings_from(context), display)) as project,
    ):
        chat = Chat(project)
        if conversation is not None:
            chat.resume(conversation)
        write_report(chat, output, class_names(what), display)
    note(f"Wrote {output}")

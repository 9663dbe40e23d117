"""``skytally report``."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Context, Option

from skytally.cli import options
from skytally.cli.options import class_names, settings_from
from skytally.cli.terminal import ProgressDisplay, note


def _heading(text: str) -> Any:
    return Option(metavar="TEXT", help=text, show_default=False)


@options.with_settings("gsd", "bands", *options.LAYERS, *options.HEIGHTS, *options.DETECTION)
def report(
    context: Context,
    image: options.Image,
    output: Annotated[
        Path,
        Option("--output", "-o", metavar="FILE", help="A .pdf or .html file.", show_default=False),
    ],
    title: Annotated[str, _heading("By default it names the image.")] = "",
    client: Annotated[str, _heading("Whom it is for.")] = "",
    author: Annotated[str, _heading("Who prepared it.")] = "",
    date: Annotated[str, _heading("As it is to be printed. By default, today.")] = "",
    units: Annotated[
        Literal["metric", "us"],
        Option(help="us gives acres and feet, on Letter paper.", case_sensitive=False),
    ] = "metric",
    table: Annotated[
        Path | None, Option(metavar="FILE", help="Also save the stand table, as .csv or .xlsx.")
    ] = None,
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
    plots: options.PlotsFile = None,
    heights: options.HeightsFile = None,
    terrain: options.TerrainFile = None,
    before: options.Before = None,
    before_detections: options.BeforeDetections = None,
) -> None:
    """Write a survey report for a client, as a PDF or one self-contained page."""
    from skytally.project.chat import Chat
    from skytally.project.project import Files, Project
    from skytally.report.details import ReportDetails
    from skytally.report.page import write_report

    files = Files(
        image,
        detections,
        zones,
        before=before,
        before_detections=before_detections,
        plots=plots,
        heights=heights,
        terrain=terrain,
    )
    details = ReportDetails(title, client, author, date, units)
    with (
        ProgressDisplay() as display,
        closing(Project(files, settings_from(context), display)) as project,
    ):
        chat = Chat(project)
        if conversation is not None:
            chat.resume(conversation)
        write_report(chat, output, class_names(what), display, details=details, table=table)
    note(f"Wrote {output}" + (f" and {table}" if table else ""))

"""``skytally serve`` and ``skytally mcp``: the two servers."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from skytally.cli import options
from skytally.cli.options import settings_from
from skytally.cli.terminal import ProgressDisplay, note
from skytally.errors import InputError


@options.with_settings("gsd", "llm", "weights", *options.LAYERS, *options.HEIGHTS)
def serve(
    context: Context,
    image: Annotated[
        Path | None, Argument(help="An image for every visitor, of any size.", show_default=False)
    ] = None,
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Any but this machine's needs SKYTALLY_PASSWORD.")
    ] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = 7860,
    detections: options.DetectionsFile = None,
    zones: options.ZonesFile = None,
    plots: options.PlotsFile = None,
    heights: options.HeightsFile = None,
    terrain: options.TerrainFile = None,
    before: options.Before = None,
    before_detections: options.BeforeDetections = None,
) -> None:
    """Open the web app: a chat beside a map of the evidence."""
    from skytally.project.project import Files
    from skytally.web.hosting import Limits, listen, url_of
    from skytally.web.server import Server, build_app
    from skytally.web.site import Site

    beside = ("detections", "zones", "plots", "heights", "terrain", "height_unit", "before", "gsd")
    if image is None and (given := [x for x in beside if context.params[x] is not None]):
        raise InputError(f"--{given[0].replace('_', '-')} describes an image. Name it too.")
    limits = Limits.load()
    served = None
    if image is not None:
        served = Files(image, detections, zones, before=before, before_detections=before_detections)
        served = replace(served, plots=plots, heights=heights, terrain=terrain)
    with listen(host, port, limits) as listener:
        with ProgressDisplay() as display:
            site = Site(settings_from(context), limits, served, display)

        def announce() -> None:
            print(url_of(listener), flush=True)
            note("Open that address in a browser. Ctrl+C stops Skytally.")

        with suppress(KeyboardInterrupt):
            Server(build_app(site, announce)).run([listener])


@options.with_settings("weights", "llm")
def mcp(
    context: Context,
    folders: Annotated[
        list[Path] | None,
        Argument(
            metavar="[FOLDER]...",
            help="The only folders it may read and write. By default, the current one.",
        ),
    ] = None,
) -> None:
    """Serve Skytally to an assistant by the Model Context Protocol, over standard input."""
    from skytally.mcp.folders import Folders
    from skytally.mcp.server import build_server

    build_server(Folders(folders or [Path.cwd()]), settings_from(context)).run("stdio")

"""``skytally mcp``."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from skytally.cli import options
from skytally.cli.options import settings_from


def mcp(
    context: Context,
    folders: Annotated[
        list[Path] | None,
        Argument(
            metavar="[FOLDER]...",
            help="The only folders it may read and write. By default, the current one.",
        ),
    ] = None,
    weights: options.Weights = None,
    llm: options.Llm = None,
    debug: options.Debug = False,
) -> None:
    """Serve Skytally to an assistant by the Model Context Protocol, over standard input."""
    from skytally.mcp.folders import Folders
    from skytally.mcp.server import build_server

    build_server(Folders(folders or [Path.cwd()]), settings_from(context)).run("stdio")

"""The entry point. Commands import their heavy parts when they run, so that help is instant."""

import io
import logging
import sys
from typing import Annotated

import typer

from skytally import extras
from skytally.cli import models, options
from skytally.cli.ask import ask
from skytally.cli.batch import batch
from skytally.cli.check import check
from skytally.cli.detect import detect
from skytally.cli.evaluate import evaluate
from skytally.cli.history import cache, history, logs
from skytally.cli.info import info
from skytally.cli.report import report
from skytally.cli.serve import mcp, serve
from skytally.cli.startup import tune_process
from skytally.cli.teach import teach
from skytally.cli.terminal import TerminalAttendant, note
from skytally.cli.train import train
from skytally.errors import InputError, SkytallyError
from skytally.version import VERSION


def _version(wanted: bool) -> None:
    if wanted:
        print(f"skytally {VERSION}")
        raise typer.Exit


def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
    debug: options.Debug = False,
) -> None:
    """Ask plain questions about aerial images. Every figure traces to boxes."""
    # A server's clients neither see its terminal nor decide what this machine installs.
    if context.invoked_subcommand not in (serve.__name__, mcp.__name__):
        context.with_resource(extras.attended_by(TerminalAttendant()))


def build_app(only: str | None = None) -> typer.Typer:
    """If ``only`` names a command the rest are left out, since each takes time to set up."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    surveying = (serve, ask, detect, check, batch, report, mcp, info)
    commands = (*surveying, teach, evaluate, train, history, logs, cache)
    named = [command for command in commands if command.__name__ == only]
    for command in named or commands:
        app.command()(command)
    if not named:
        app.add_typer(models.app, name="models")
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    # Taken out here, so that it works at any position and with every command.
    options_end = arguments.index("--") if "--" in arguments else len(arguments)
    debug = "--debug" in arguments[:options_end]
    arguments[:options_end] = [word for word in arguments[:options_end] if word != "--debug"]
    log = logging.getLogger("skytally")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.DEBUG if debug else logging.INFO)
    tune_process()
    try:
        build_app(only=next(iter(arguments), None))(arguments, prog_name="skytally")
    except Exception as error:
        if debug:
            raise
        note(f"Error: {explain(error)}")
        sys.exit(2 if isinstance(error, InputError) else 1)


def explain(error: Exception) -> str:
    if isinstance(error, SkytallyError):
        return str(error)
    if isinstance(error, MemoryError):
        return "Memory ran out. Close other programs, or try a smaller --patch-size."
    return f"{type(error).__name__}: {error}. Run it again with --debug for the details."

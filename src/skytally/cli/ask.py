"""``skytally ask``."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from skytally.cli import options
from skytally.cli.options import settings_from
from skytally.cli.startup import lasting_objects
from skytally.cli.terminal import ProgressDisplay, note, plain
from skytally.errors import InputError

if TYPE_CHECKING:
    from skytally.project.chat import Chat

Output = tuple[Path, tuple[str, ...]]
"""A file to write, and the endings that its name may have."""


@options.with_settings("gsd", "bands", "llm", *options.LAYERS, *options.HEIGHTS, *options.DETECTION)
def ask(
    context: Context,
    image: options.Image,
    questions: Annotated[
        list[str] | None,
        Argument(metavar="[QUESTION]...", help="One conversation. With none, a prompt opens."),
    ] = None,
    detections: options.DetectionsFile = None,
    zones: options.ZonesFile = None,
    plots: options.PlotsFile = None,
    heights: options.HeightsFile = None,
    terrain: options.TerrainFile = None,
    before: options.Before = None,
    before_detections: options.BeforeDetections = None,
    picture: Annotated[
        Path | None, Option(metavar="FILE.png", help="Draw the boxes behind the last answer.")
    ] = None,
    export: Annotated[
        Path | None,
        Option(metavar="FILE", help="Write those boxes, in any format that detect writes."),
    ] = None,
    table: Annotated[
        Path | None,
        Option(metavar="FILE.csv|xlsx", help="Write the last answer's table."),
    ] = None,
    speak: Annotated[
        Path | None, Option(metavar="FILE.mp3|wav", help="Read the last answer aloud.")
    ] = None,
    voice: Annotated[
        str | None, Option(metavar="NAME", help="A Piper voice, or its .onnx file.")
    ] = None,
    record: Annotated[
        Path | None, Option(metavar="FILE.json", help="Write the last turn's full record.")
    ] = None,
    resume: Annotated[
        str | None, Option(metavar="ID|last", help="Go on with a stored conversation.")
    ] = None,
    language: Annotated[
        str | None, Option(metavar="NAME", help="Reply in this language, not the question's.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Ask questions about an image in plain words."""
    with lasting_objects():
        from skytally.detection.catalogue import Catalogue
        from skytally.domain.events import finished
        from skytally.project.chat import Chat, resumed
        from skytally.project.early_detection import asked_by, detect_while_reading
        from skytally.project.project import Files, Project

    files = Files(image, detections, zones, before=before, before_detections=before_detections)
    files = replace(files, plots=plots, heights=heights, terrain=terrain)
    settings = settings_from(context)
    if resume is not None:
        resume, files, settings = resumed(resume, files, settings, context.params)
    if export is not None and export.suffix.lower() == ".png" and picture is None:
        picture, export = export, None
    outputs = list(_outputs(picture, export, table, record, speak))
    _check_outputs(outputs, list(files.paths.values()))
    if table and export and table.resolve() == export.resolve():
        raise InputError(f"--table and --export are both {table}. Give each its own file.")
    if speak is not None:
        from skytally.llm.speech import check_speech

        check_speech(settings.voice)
    catalogue = Catalogue(settings)
    with ProgressDisplay() as display:
        if questions and resume is None:
            wanted = asked_by(questions[0])
            finished(detect_while_reading(files, settings, catalogue, wanted), display)
        project = Project(files, settings, display, catalogue)
    with closing(project):
        _check_outputs(outputs, project.inputs)  # now that a folder's files are known
        chat = Chat(project)
        if resume is not None:
            chat.resume(resume)
            _note_changes(chat)
        for warning in chat.project.warnings:
            note(f"Note: {warning}")
        _converse(chat, questions, as_json)
        if picture or record or speak:
            _save(chat, picture, record, speak)
        if export is not None:
            _export(chat, export)
        if table is not None:
            _save_table(chat, table)


def _outputs(
    picture: Path | None,
    export: Path | None,
    table: Path | None,
    record: Path | None,
    speak: Path | None,
) -> Iterator[Output]:
    """Those that were asked for. No other's writer is imported."""
    if picture is not None:
        yield picture, (".png",)
    if export is not None:
        from skytally.formats import exports

        yield export, exports.SUFFIXES
    if table is not None:
        from skytally.formats.exports import tables

        yield table, tables.SUFFIXES
    if record is not None:
        yield record, (".json",)
    if speak is not None:
        from skytally.llm import speech

        yield speak, speech.SUFFIXES


def _check_outputs(outputs: Iterable[Output], inputs: list[Path]) -> None:
    from skytally.formats.files import check_destination

    for path, suffixes in outputs:
        check_destination(path, suffixes, inputs)


def _note_changes(chat: Chat) -> None:
    from skytally.project.outdated import change_note

    last = next((answer for answer in reversed(chat.history) if answer.findings), None)
    if last and (change := change_note(chat, last, {})):
        note(f"Note: The last answer is kept. {change} New answers use the present inputs.")


def _converse(chat: Chat, questions: list[str] | None, as_json: bool) -> None:
    for number, question in enumerate(questions or _typed()):
        if number and not as_json:
            print()
        try:
            _turn(chat, question, as_json)
        except InputError as error:
            if questions or not sys.stdin.isatty():
                raise
            note(str(error))


def _export(chat: Chat, path: Path) -> None:
    from skytally.formats.exports import coordinates_note
    from skytally.project.evidence import Evidence

    # An earlier answer's boxes, or an empty file, could be taken for this one's.
    if not chat.history or not chat.history[-1].findings:
        note("Nothing was exported, because the last answer rests on no boxes.")
        return
    count = Evidence(chat, chat.history[-1]).export(path)
    one, many = (
        ("place", "places") if "derived" in chat.history[-1].provenance else ("box", "boxes")
    )
    note(f"Wrote {count:,} {one if count == 1 else many} to {path}")
    if remark := coordinates_note(path, chat.project.scene):
        note(f"Note: {remark}")


def _save_table(chat: Chat, path: Path) -> None:
    from skytally.measures.queries.tables import tables_of
    from skytally.project.evidence import Evidence

    if not (chat.history and tables_of(chat.history[-1])):
        note("No table was written, because the last answer has no figures by group.")
        return
    Evidence(chat, chat.history[-1]).export_table(path)
    note(f"Table: {path}")


def _save(chat: Chat, picture: Path | None, record: Path | None, speak: Path | None) -> None:
    from skytally.formats.files import replacing
    from skytally.formats.picture import save_picture
    from skytally.project.evidence import Evidence, record_of

    shown = [answer for answer in chat.history if answer.findings]
    if picture is not None and not shown:
        note("No picture was drawn, because no answer rests on boxes.")
    elif picture is not None:
        save_picture(Evidence(chat, shown[-1]).picture(), picture)
        note(f"Picture: {picture}")
    if record is not None and chat.history:
        with replacing(record) as scratch:
            scratch.write_text(
                json.dumps(record_of(Evidence(chat, chat.history[-1]))), encoding="utf-8"
            )
        note(f"Record: {record}")
    if speak is not None and chat.history:
        with ProgressDisplay() as display:
            chat.speak(chat.history[-1].text, speak, display)
        note(f"Speech: {speak}")


def _turn(chat: Chat, question: str, as_json: bool) -> None:
    with ProgressDisplay() as display, closing(chat.stream(question)) as events:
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
        return
    # On a screen, the notes about the files are already there.
    shown = " ".join([answer.text, *(chat.project.warnings if sys.stdout.isatty() else ())])
    lines = ["", *(f"Note: {caveat}" for caveat in answer.caveats if caveat not in shown)]
    if answer.findings:
        lines.insert(1, f"Understood as: {answer.understood_as}")
    print(plain("\n".join(lines)), flush=True)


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

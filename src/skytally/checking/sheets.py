"""Checking a sample without a browser: pictures and a sheet out, and the counts back in."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from skytally.checking.editor import Editor
from skytally.domain.classes import plural
from skytally.domain.corrections import CheckedCell, Edit
from skytally.domain.events import Progress, Report
from skytally.errors import InputError
from skytally.formats.files import check_destination, replacing
from skytally.formats.picture import as_jpeg
from skytally.formats.sheet import draw_cell, read_sheet, write_sheet
from skytally.geometry.boxes import centred_in
from skytally.project.chat import Chat


def hand_out(
    chat: Chat, what: str, folder: Path, wanted: int, report: Report = lambda _: None
) -> tuple[Path, int]:
    """Write the next unchecked cells. Returns their sheet, and how many they are."""
    check_destination(folder / "sheet.csv", (".csv",))
    editor = Editor(chat, what, report=report)
    sample, boxes = editor.check().sample, editor.boxes.boxes
    unchecked = (
        at for at in range(len(sample.cells)) if (sample.name, at) not in editor.corrections.cells
    )
    if not (positions := list(unchecked)[:wanted]):
        raise InputError("Every drawn cell has been checked, so there are none to write.")
    sheet = folder / f"cells-{positions[0] + 1}-{positions[-1] + 1}.csv"
    pictures = [folder / f"cell-{sample.name[2:6]}-{at + 1:03}.jpg" for at in positions]
    if sheet.exists():
        raise InputError(
            f"{sheet} exists, and may hold your counts. Read it with --sheet, or choose "
            "another folder."
        )
    things, rows = plural(editor.label), []
    for done, (at, path) in enumerate(zip(positions, pictures, strict=True)):
        report(Progress("check", "Drawing cells", done, len(positions)))
        cell = sample.window(at)
        picture = draw_cell(
            chat.project.image,
            cell,
            boxes,
            f"Cell {at + 1}",
            f"Count the {things} whose centre is inside the white frame, marked or not.",
        )
        with replacing(path) as scratch:
            scratch.write_bytes(as_jpeg(picture))
        rows.append((at + 1, path.name, int(centred_in(np.array([cell]), boxes).sum())))
    write_sheet(sheet, sample.name, rows)
    return sheet, len(rows)


def take_in(chat: Chat, path: Path) -> tuple[str, int]:
    """Store all of a sheet's counts or none. Returns their class, and how many they are."""
    sheet, ledger = read_sheet(path), chat.project.ledger
    corrections = ledger.corrections()
    samples = (ledger.sample(label, corrections) for label in ledger.sampled_labels(corrections))
    sample = next((one for one in samples if one and one.name == sheet.sample), None)
    if sample is None:
        raise InputError(
            f"{path.name} is for the sample {sheet.sample}, which {chat.project.scene.name} does "
            "not have. Give the image and the SKYTALLY_HOME that it was written with. A sheet from "
            "before a --reset cannot be read."
        )
    if (last := max(sheet.counts)) > len(sample.cells):
        raise InputError(
            f"{path.name} has a cell {last}, but the sample ends at {len(sample.cells)}. "
            "Correct its number."
        )
    cells = [
        CheckedCell(sample=sample.name, position=number - 1, count=count)
        for number, count in sorted(sheet.counts.items())
        if corrections.cells.get((sample.name, number - 1)) != count
    ]
    if cells:
        ledger.add(Edit(kind="sheet", cells=tuple(cells)), corrections)
    return sample.label, len(sheet.counts)

"""Writes answers about many images as one table."""

from collections.abc import Iterable
from pathlib import Path

from skytally.domain.answer import Answer
from skytally.formats.tables import as_cell, write_table

COLUMNS = ("image_path", "question", "status", "value", "unit", "understood_as", "text", "caveats")


def answer_row(image: str, answer: Answer) -> list[object]:
    return _row(
        image, *(getattr(answer, column) for column in COLUMNS[1:-1]), " ".join(answer.caveats)
    )


def failure_row(image: str, question: str, reason: str) -> list[object]:
    return _row(image, question, "error", None, None, None, reason, None)


def write_answers(path: Path, rows: Iterable[list[object]]) -> None:
    write_table(path, COLUMNS, rows)


def _row(*cells: object) -> list[object]:
    return [as_cell(cell) if isinstance(cell, str) else cell for cell in cells]

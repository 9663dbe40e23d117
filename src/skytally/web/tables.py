"""The Tables tab: an answer's tables as the page shows them, and asking for the stand table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.classes import TREE
from skytally.domain.plan import Selection
from skytally.measures.base.wording import figure
from skytally.measures.queries.tables import headings, tables_of
from skytally.measures.stand_table import STAND_TABLE
from skytally.project.outdated import changes_since
from skytally.report.details import Units
from skytally.web.jobs import EventSink
from skytally.web.open_image import OpenImage
from skytally.web.visitor import Visitor

STAND_QUESTIONS: dict[Units, str] = {
    "metric": "Stand table of all trees in the whole image, in metric units",
    "us": "Stand table of all trees in the whole image, in US units",
}
"""Worded so that they take no place or condition from the question before."""
MOST_ROWS = 1_000
_COORDINATES = ("map_x", "map_y", "latitude", "longitude")


@dataclass(frozen=True)
class ShownTable:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    total: Sequence[str]
    """The row for the whole, which stays in sight. Empty where there is none."""
    count: int
    """Of rows, with any that are left out."""


def shown_tables(answer: Answer) -> list[ShownTable]:
    return [_shown(finding) for finding in tables_of(answer)]


def _shown(finding: Finding) -> ShownTable:
    names, rows = headings(finding), [list(row.values()) for row in finding.table]
    total = rows.pop() if len(rows) > 1 and names[0] == "stand" else []
    columns = zip(names, zip(*rows, strict=True), strict=True)
    decimals = [None if name in _COORDINATES else _decimals(cells) for name, cells in columns]

    def texts(row: Sequence[Value]) -> list[str]:
        return list(map(_text, row, decimals))

    # The title of "height classes" says "height" for all its columns.
    said = f"{finding.name.removesuffix(' classes')} " * finding.name.endswith(" classes")
    titles = [_capital(name.removeprefix(said).replace("_", " ")) for name in names]
    shown = list(map(texts, rows[:MOST_ROWS]))
    return ShownTable(_capital(finding.name), titles, shown, texts(total), len(rows))


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _decimals(column: Sequence[Value]) -> int:
    """One number for a column, so that its digits line up: three digits of a middling value."""
    sizes = sorted(abs(cell) for cell in column if isinstance(cell, float) and cell)
    if all(size.is_integer() for size in sizes):
        return 0
    middle = sizes[len(sizes) // 2]
    return sum(middle < limit for limit in (100, 10, 0.1, 0.01))


def _text(cell: Value, decimals: int | None) -> str:
    if decimals is None:
        return "" if cell is None else f"{cell:.9g}"
    if isinstance(cell, float) and (round(cell, decimals) or not cell):
        return f"{cell:,.{decimals}f}"
    return "\N{EN DASH}" if cell is None else figure(cell)


def table_turn(opened: OpenImage) -> int | None:
    """The answer in the Tables tab: the one on the map, or else the last that has a table."""
    turns = [turn for turn, one in enumerate(opened.answers, 1) if tables_of(one)]
    return opened.shown_turn if opened.shown_turn in turns else max(turns, default=None)


def is_stand_table(answer: Answer) -> bool:
    return bool(answer.findings) and answer.findings[0].name == STAND_TABLE.tables[0]


def stand_units(answer: Answer) -> Units | None:
    """None unless it is the stand table of all the trees, which is what the buttons ask for."""
    if not (is_stand_table(answer) and answer.plan and len(answer.plan.queries) == 1):
        return None
    query = answer.plan.queries[0]
    if query.subject not in (Selection(), Selection(labels=(TREE,))):
        return None
    return "us" if any("acre" in title for title in answer.findings[0].table[0]) else "metric"


def show_stand_table(visitor: Visitor, switch: str, report: EventSink) -> Answer:
    """It is asked like any question. A ``switch`` of units goes back to an answer that holds."""
    opened = visitor.needed(report)
    units = next((one for one in STAND_QUESTIONS if one == switch), visitor.state.units)
    visitor.prefer(units=units)
    given = [turn for turn, one in enumerate(opened.answers, 1) if stand_units(one) == switch]
    if given and _holds(visitor, opened, given[-1]):
        visitor.change(shown_turn=given[-1])
        return opened.answers[given[-1] - 1]
    visitor.ask(STAND_QUESTIONS[units], report)
    return visitor.needed(report).answers[-1]


def _holds(visitor: Visitor, opened: OpenImage, turn: int) -> bool:
    """Heights that come beside given boxes outdate no figure, but they add columns."""
    answer = opened.answers[turn - 1]
    had_heights = any("heights" in layer for layer in answer.provenance["layers"].values())
    changed = changes_since(opened.chat, answer, {}) or visitor.detects_otherwise(opened, turn)
    return had_heights == opened.has_heights and not changed

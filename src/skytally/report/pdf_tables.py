"""A report's tables and headline figures, fitted to the width of a PDF's page."""

from __future__ import annotations

import math
from typing import Any

from reportlab import platypus
from reportlab.lib.enums import TA_RIGHT
from reportlab.pdfbase.pdfmetrics import stringWidth

from skytally.report.content import Card, Cards, Table
from skytally.report.pdf_text import (
    GREEN,
    INK,
    PALE_GREEN,
    PALE_GREY,
    QUIET,
    RULE,
    markup,
    paragraph,
    style,
    typeface,
)

_SIZES = (8, 7.5, 7, 6.5)
_PADDING, _MOST_SPARE = 3, 95
_NAME_SHARES = (0.17, 0.4)
"""Of the page's width: the least that long names are given, and the most."""
_FEWEST_ROWS = 3
"""On either side of a page break."""
UNDIVIDED = 10
"""A table of so many rows stays on one page."""
_CARDS_ACROSS = 4


def tables(table: Table, width: float) -> list[platypus.Table]:
    """One, in smaller type if need be; or several, each with the names and some of the columns."""
    for size in _SIZES:
        figures = [_narrowest(table, at, size) for at in range(1, len(table.titles))]
        longest = max(stringWidth(row[0], typeface(bold=True), size) for row in table.rows)
        names = max(longest + 2 * _PADDING + 1, _narrowest_title(table.titles[0], size))
        least, most = (min(names, share * width) for share in _NAME_SHARES)
        if (room := width - sum(figures)) >= least or len(figures) < 2:
            first = max(least, min(most, room))
            spare = min((room - first) / (len(figures) + 1), _MOST_SPARE)
            return [_table(table, [first + spare, *(one + spare for one in figures)], size)]
    middle = (len(table.titles) + 1) // 2
    parts = (slice(1, middle), slice(middle, None))
    return [one for part in parts for one in tables(_with_columns(table, part), width)]


def _with_columns(table: Table, part: slice) -> Table:
    titles, *rows = ((row[0], *row[part]) for row in (table.titles, *table.rows))
    return Table(titles, tuple(rows), table.total)


def _name_and_unit(title: str) -> tuple[str, str]:
    """The unit has a line of its own."""
    name, bracket, unit = title.partition(" (")
    return name, bracket.strip() + unit


def _narrowest_title(title: str, size: float) -> float:
    name, unit = _name_and_unit(title)
    words = [*name.split(), unit]
    return float(
        max(stringWidth(word, typeface(), size - 0.5) for word in words) + 2 * _PADDING + 1
    )


def _narrowest(table: Table, column: int, size: float) -> float:
    font = typeface(bold=table.total)
    widest = max(stringWidth(row[column], font, size) for row in table.rows)
    return float(max(widest + 2 * _PADDING + 2, _narrowest_title(table.titles[column], size)))


def _table(table: Table, widths: list[float], size: float) -> platypus.Table:
    left, right = style(size - 0.5, "#ffffff"), style(size - 0.5, "#ffffff", alignment=TA_RIGHT)
    plain, bold = style(size), style(size, bold=True)
    titles = ("\n".join(_name_and_unit(title)) for title in table.titles)
    head = [paragraph(title, right if at else left) for at, title in enumerate(titles)]
    last = len(table.rows) - 1 if table.total else None
    rows = [
        [paragraph(name, bold if at == last else plain), *cells]
        for at, (name, *cells) in enumerate(table.rows)
    ]
    looks: list[tuple[Any, ...]] = [
        ("FONT", (0, 0), (-1, -1), typeface(), size, 1.3 * size),
        ("ALIGN", (1, 0), (-1, -1), "RIGHT"),
        ("VALIGN", (0, 0), (-1, 0), "BOTTOM"),
        ("VALIGN", (0, 1), (-1, -1), "TOP"),
        ("BACKGROUND", (0, 0), (-1, 0), GREEN),
        ("LINEBELOW", (0, 1), (-1, -1), 0.4, RULE),
        *_padded(_PADDING, 2.5 if len(rows) < 40 else 1.5),
    ]
    if table.total:
        looks += [
            ("FONT", (0, len(rows)), (-1, len(rows)), typeface(bold=True), size, 1.3 * size),
            ("BACKGROUND", (0, len(rows)), (-1, len(rows)), PALE_GREEN),
        ]
    if len(rows) > UNDIVIDED:
        looks += [
            ("NOSPLIT", (0, 0), (-1, _FEWEST_ROWS)),
            ("NOSPLIT", (0, len(rows) + 1 - _FEWEST_ROWS), (-1, len(rows))),
        ]
    else:
        looks.append(("NOSPLIT", (0, 0), (-1, -1)))
    return platypus.LongTable(
        [head, *rows], widths, style=looks, repeatRows=1, hAlign="LEFT", spaceBefore=4, spaceAfter=7
    )


def _padded(across: float, down: float) -> list[tuple[Any, ...]]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down}
    return [(f"{side}PADDING", (0, 0), (-1, -1), amount) for side, amount in sides.items()]


def cards(block: Cards, width: float) -> platypus.Table:
    count = len(block.cards)
    across = math.ceil(count / math.ceil(count / _CARDS_ACROSS))
    cells: list[Any] = [*map(_card, block.cards), *[""] * (-count % across)]
    looks: list[tuple[Any, ...]] = [
        ("FONT", (0, 0), (-1, -1), typeface()),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("INNERGRID", (0, 0), (-1, -1), 4, "#ffffff"),
        ("NOSPLIT", (0, 0), (-1, -1)),
        *_padded(8, 6),
    ]
    for at, card in enumerate(block.cards):
        cell = (at % across, at // across)
        looks.append(("BACKGROUND", cell, cell, PALE_GREEN if card.checked else PALE_GREY))
    rows = [cells[at : at + across] for at in range(0, len(cells), across)]
    widths = [width / max(across, 3)] * across
    return platypus.Table(rows, widths, style=looks, hAlign="LEFT", spaceBefore=3, spaceAfter=7)


def _card(card: Card) -> list[platypus.Paragraph]:
    small, large = style(7.5, QUIET), style(14, GREEN if card.checked else INK, bold=True)
    unit = f'<font name="{typeface()}" size="8.5">{markup(card.unit, small)}</font>'
    return [
        paragraph(card.title, small),
        platypus.Paragraph(f"{markup(card.value, large)} {unit}", large),
        *([paragraph(card.note, style(6.8, QUIET))] if card.note else []),
    ]


def particulars(rows: tuple[tuple[str, str], ...], width: float) -> platypus.Table:
    cells = [[paragraph(name, style(9, QUIET)), paragraph(text, style(9))] for name, text in rows]
    looks = [("FONT", (0, 0), (-1, -1), typeface()), ("VALIGN", (0, 0), (-1, -1), "TOP")]
    return platypus.Table(cells, [75, width - 75], style=[*looks, *_padded(0, 1)], splitInRow=1)

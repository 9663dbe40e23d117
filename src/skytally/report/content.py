"""What a report is made of, whether it is saved as a page or as a PDF. All text is plain."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from skytally.domain.answer import Finding, Value
from skytally.measures.base.wording import unit_name

NO_VALUE = "–"  # noqa: RUF001 - a dash, as tables have


@dataclass(frozen=True)
class Heading:
    text: str
    level: Literal[2, 3] = 2


@dataclass(frozen=True)
class Text:
    text: str
    quiet: bool = False
    """A note to a table, in smaller type."""


@dataclass(frozen=True)
class Bullets:
    items: tuple[str, ...]
    quiet: bool = False


@dataclass(frozen=True)
class Card:
    title: str
    value: str
    unit: str = ""
    note: str = ""
    checked: bool = False
    """People's counts stand behind it, so it is set off from the rest."""


@dataclass(frozen=True)
class Cards:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Table:
    """The first column names the rows."""

    titles: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    total: bool = False
    """The last row is for the whole."""


@dataclass(frozen=True)
class Picture:
    content: bytes
    kind: Literal["jpeg", "png"]
    caption: str
    least: float = 1.0
    """The share of its size at which it can still be read, if that lets it fit on a page."""

    @property
    def name(self) -> str:
        """Such as "Map 2"."""
        return self.caption.partition(".")[0]


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    understood_as: str
    warning: str


Block = Heading | Text | Bullets | Cards | Table | Picture | Exchange


@dataclass(frozen=True)
class Document:
    title: str
    particulars: tuple[tuple[str, str], ...]
    """Under the title: the client, the date and so on, each after its name."""
    author: str
    footer: str
    letter_paper: bool
    blocks: tuple[Block, ...]


def written(value: Value, decimals: int | None = None) -> str:
    """Counts in full; measurements to one decimal, or none from 100, or two digits under 1."""
    if value is None:
        return NO_VALUE
    if isinstance(value, str):
        return value
    if decimals is None:
        whole = isinstance(value, int) or round(abs(value), 1) >= 100
        decimals = 0 if whole else 2 if 0 < abs(value) < 1 else 1
    return f"{value:z,.{decimals}f}"


def signed(value: Value, decimals: int | None = None) -> str:
    digits = written(value, decimals)
    return "+" * (float(digits.replace(",", "")) > 0) + digits.replace("-", "\N{MINUS SIGN}")


def column_of(values: list[Value]) -> list[str]:
    """With the same decimals all the way down, as many as a typical value needs."""
    sizes = sorted(abs(value) for value in values if isinstance(value, float) and value)
    typical = sizes[len(sizes) // 2] if sizes else 1
    decimals = 0 if typical >= 100 else 1 if typical >= 1 else 2 if typical >= 0.1 else 3
    return [written(value, decimals if isinstance(value, float) else None) for value in values]


def table_of(columns: dict[str, list[Value]], *, total: bool = False) -> Table:
    rows = zip(*map(column_of, columns.values()), strict=True)
    return Table(tuple(columns), tuple(rows), total)


def columns_in(finding: Finding) -> dict[str, list[Value]]:
    """Of a finding's table, under titles that begin with a capital."""
    return {
        title[:1].upper() + title[1:]: [row[title] for row in finding.table]
        for title in finding.table[0]
    }


def titled(title: str, unit: str | None) -> str:
    return f"{title} ({_short(unit)})" if unit else title


def _short(unit: str) -> str:
    return unit_name(unit).replace("hectare", "ha")


def card_of(title: str, finding: Finding, *, whole: bool = False, checked: bool = False) -> Card:
    """``whole`` rounds an estimate of a number of things."""
    decimals, note = 0 if whole else None, ""
    if finding.interval:
        low, high = (written(end, decimals) for end in finding.interval)
        if low == high and not whole:
            low, high = (written(end, 2) for end in finding.interval)
        note = f"95% interval: {low} to {high}{'%' * (finding.unit == '%')}"
    return Card(title, written(finding.value, decimals), _short(finding.unit or ""), note, checked)

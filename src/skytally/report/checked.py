"""The totals that people's counts stand behind: from checked cells, and from sample plots."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from skytally.domain.answer import Answer, Value
from skytally.domain.plan import Query, Selection
from skytally.report.content import Block, Card, Cards, Heading, Text, card_of, table_of, written
from skytally.report.figures import Figures, found, title_of
from skytally.report.plot_totals import plot_totals
from skytally.report.plots import Plots


def checked_totals(figures: Figures, plots: Plots | None) -> list[Block]:
    blocks = list(plot_totals(figures, plots)) if plots else []
    for label in figures.labels:
        if own := list(_from_cells(figures, label)):
            blocks += [Heading(title_of(label), 3)] * bool(figures.labels[1:]) + own
    checked = figures.used & {"cells", "calibration"}
    heading = Heading("Checked totals" if checked else "Estimate from the sample plots")
    return [heading, *blocks] if blocks else []


def _from_cells(figures: Figures, label: str) -> Iterator[Block]:
    if "check" not in figures.chat.corrected_layer(label).provenance:
        return
    count = Query(subject=Selection(labels=(label,)), basis="checked")
    answer = figures.ask(count)
    if not (total := found(answer, "corrected count")):
        return
    figures.used.add("cells")
    density = figures.ask(count.but(measure="density", unit=figures.land_unit))
    cards = [card_of("Corrected count", total, whole=True, checked=True)]
    if rate := found(density, "corrected density"):
        cards.append(card_of("Corrected density", rate, checked=True))
    complete = total.interval is not None and total.interval[0] == total.interval[1]
    if complete:
        cards = [replace(card, note="Every cell was checked") for card in cards]
    if raw := found(answer, "raw count") or found(answer, "count"):
        cards.append(Card("Raw count", written(raw.value), note="Before any correction"))
    yield Cards(tuple(cards))
    assert answer is not None
    yield Text(f"{figures.plain(answer.text)} The other figures are not corrected from the cells.")
    yield from _by_place(figures, figures.ask(count.but(by=figures.places)))


def _by_place(figures: Figures, answer: Answer | None) -> Iterator[Block]:
    if not (split := found(answer, "corrected breakdown")):
        return
    rows = [row for row in split.table if row["value"] is not None]
    columns: dict[str, list[Value]] = {
        figures.place_title: [figures.place_name(row["group"]) for row in rows],
        "Corrected count": [written(row["value"], 0) for row in rows],
        "95% interval": [f"{written(r['low'], 0)} to {written(r['high'], 0)}" for r in rows],
        "Cells checked": [row["cells"] for row in rows],
    }
    if rows:
        yield table_of(columns)
    if rows and len(rows) < len(split.table):
        places = f"{figures.place_title.lower()}s"
        yield Text(f"The other {places} have too few checked cells for a figure.", quiet=True)

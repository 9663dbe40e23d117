"""What the sample plots make of the whole: the calibrated total and stocking, and their mean."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Against, Query, Selection
from skytally.measures.base.inventory import Inventory
from skytally.measures.plots.tallies import against_the_field
from skytally.measures.plots.wording import ERROR, FEWEST_OF_ITS_OWN, PLOTS
from skytally.measures.queries.grouping import groups_of
from skytally.measures.queries.zone_notes import NO_ZONE, seen_note
from skytally.measures.stand_table import NO_STAND, WHOLE
from skytally.report.content import Block, Cards, Text, card_of, table_of, titled, written
from skytally.report.figures import Figures, found
from skytally.report.plots import Plots


def plot_totals(figures: Figures, plots: Plots) -> Iterator[Block]:
    total, mean, count = found(plots.total), found(plots.mean), found(plots.mean, PLOTS)
    rate = found(figures.ask(_stocking(figures, plots))) if total and figures.scene.ground else None
    cards = [card_of("Calibrated total", total, whole=True, checked=True)] if total else []
    cards = [
        replace(card, unit="trees" if figures.trees.labels else plots.things) for card in cards
    ]
    if rate:
        cards.append(card_of(_rate_title(figures), rate, checked=True))
    if mean and count:
        title = "Plot mean" if count.value != 1 else "The one plot"
        cards.append(card_of(f"{title}, as detected", mean, checked=not total))
    if error := found(plots.mean, ERROR):
        cards.append(card_of("Its standard error", error))
    yield Cards(tuple(cards))
    if not total:
        return
    whole, field, detected = (
        written(plots.total_figure(name)) for name in ("count", "field count", "count in the plots")
    )
    yield Text(
        f"The calibrated total is the {whole} {plots.things} detected in the whole image, scaled "
        f"by the plots, where {field} were counted on the ground for {detected} detected. Only the "
        "figures that say so are calibrated."
    )
    if figures.regions.stands:
        yield from _by_stand(figures, plots, total, rate)


def _stocking(figures: Figures, plots: Plots) -> Query:
    ground = Query(measure="ground_area", unit=figures.land_unit or "ha")
    against = Against(operation="ratio", other=ground)
    return Query(measure="calibrated_total", subject=plots.subject, against=against)


def _rate_title(figures: Figures) -> str:
    return f"Calibrated {'stocking' if figures.trees.labels else 'density'}"


def _by_stand(
    figures: Figures, plots: Plots, total: Finding, rate: Finding | None
) -> Iterator[Block]:
    query = Query(measure="calibrated_total", subject=plots.subject, by="zone")
    if not (totals := found(figures.ask(query))):
        return
    names, places = [str(row["group"]) for row in totals.table], _places(figures, query)
    own = [places[name][0] for name in names]
    shown = {NO_ZONE: NO_STAND} if figures.trees.labels else {}
    labels = [shown.get(n, n) + seen_note(row) for n, row in zip(names, totals.table, strict=True)]
    columns: dict[str, list[Value]] = {
        figures.place_title: [*labels, WHOLE],
        **figures.map_column([*names, WHOLE]),
        "Plots": [*own, plots.total_figure(PLOTS)],
        "Detected": [*(places[name][1] for name in names), plots.total_figure("count")],
        **_with_intervals("Calibrated total", totals.table, total),
    }
    if rate and (rates := found(figures.ask(_stocking(figures, plots).but(by="zone")))):
        columns |= _with_intervals(_rate_title(figures), rates.table, rate)
    yield table_of(columns, total=True)
    place = figures.place_title.lower()
    note = f"Each {place} is calibrated by its own plots, so they need not add up to the last row."
    if min(own) < FEWEST_OF_ITS_OWN:
        note += (
            f" One with under {FEWEST_OF_ITS_OWN} is calibrated by all the plots, so its interval "
            "holds only if detection is as good there as elsewhere."
        )
    yield Text(note, quiet=True)


def _places(figures: Figures, query: Query) -> dict[str, tuple[int, int]]:
    """How many plots each has to calibrate by, and how many detections. A breakdown has neither."""
    layers = {label: figures.chat.corrected_layer(label) for label in query.subject.labels}
    inventory = Inventory(figures.regions, layers)
    subjects: dict[str, Selection] = {
        name: query.subject.narrowed(group) for name, group in groups_of(inventory, query).items()
    }
    return {
        name: (len(against_the_field(inventory, one)), len(inventory.select(one)))
        for name, one in subjects.items()
    }


def _with_intervals(
    title: str, rows: Sequence[Mapping[str, Value]], whole: Finding
) -> dict[str, list[Value]]:
    """With a last row for the whole. A number of trees has no decimals."""
    low, high = whole.interval or (None, None)
    rows = [*rows, {"value": whole.value, "low": low, "high": high}]
    decimals = None if whole.unit else 0

    def ends(row: Mapping[str, Value]) -> Value:
        if row.get("low") is None:
            return None
        return f"{written(row['low'], decimals)} to {written(row['high'], decimals)}"

    return {
        titled(title, whole.unit): [written(row["value"], decimals) for row in rows],
        titled("95% interval", whole.unit): list(map(ends, rows)),
    }

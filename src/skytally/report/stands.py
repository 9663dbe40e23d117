"""The trees' sections: headline figures, the stand table, size classes, species and spread."""

from __future__ import annotations

from collections.abc import Iterator

from skytally.domain.answer import Answer, Finding, Value
from skytally.domain.classes import plural
from skytally.domain.plan import LengthUnit, Query, Selection
from skytally.measures.base.wording import listed
from skytally.measures.queries.zone_notes import ON_IMAGE, percent_seen, seen_note
from skytally.measures.stand_table import WITH_A_HEIGHT
from skytally.report.charts import Bars, as_png
from skytally.report.classes import by_hand, by_place, pattern
from skytally.report.content import (
    Block,
    Card,
    Cards,
    Heading,
    Picture,
    Table,
    Text,
    card_of,
    columns_in,
    table_of,
    titled,
    written,
)
from skytally.report.figures import SOME_HEIGHTS, Figures, found, title_of

_HEADLINES = {
    "trees": "Count",
    "stocking": "Stocking",
    "cover": "Canopy cover",
    "mean crown diameter": "Mean crown diameter",
    "mean height": "Mean height",
    "top height": "Top height",
}
"""Titles for the stand table's columns."""
_CLASSED = ("crown diameter", "height")
_MOST_ROWS_BY_SPECIES = 300
_DEAD = Selection(health="dead")


def stand_table(figures: Figures, subject: Selection) -> Answer | None:
    query = Query(measure="stand_table", subject=subject, unit=figures.land_unit)
    return figures.ask(query, explain=True)


def whole_of(stands: Answer) -> dict[str, tuple[Value, str]]:
    """The last row: each figure that it has and its unit, by the name of the column."""
    cells = list(stands.findings[0].table[-1].items())[1:]
    titles = ((title.removesuffix(")").partition(" ("), value) for title, value in cells)
    return {name: (value, unit) for (name, _, unit), value in titles if value is not None}


def _heights_known(stands: Answer) -> list[Value]:
    """The percent of each row's trees that have a height; nothing, where they all do."""
    return [row[WITH_A_HEIGHT] for row in stands.findings[0].table if WITH_A_HEIGHT in row]


def headlines(figures: Figures, stands: Answer) -> Cards:
    whole = whole_of(stands)
    figures.used |= set(whole)
    known = _heights_known(stands)
    figures.used |= {SOME_HEIGHTS} if known else set()
    partial = f"{written(known[-1])}% of the trees have a height" if known else ""
    cards = [
        Card(title, written(whole[name][0]), whole[name][1], partial * name.endswith("height"))
        for name, title in _HEADLINES.items()
        if name in whole
    ]
    if whole["trees"][0] and "mean crown diameter" not in whole:
        figures.ask(Query(measure="statistic", subject=figures.trees), explain=True)
    if "dead" in whole:  # the table has no room for its interval
        share = found(figures.ask(Query(measure="share", subject=figures.trees, part=_DEAD)))
        cards += [card_of("Dead share", share)] if share else []
    return Cards(tuple(cards))


def stand_section(figures: Figures, stands: Answer) -> Iterator[Block]:
    yield Heading("Stand table")
    yield _table(figures, columns_in(stands.findings[0]))
    things = listed([plural(label) for label in figures.trees.labels])
    rest = "in the image" if not figures.regions.stands else "whose crown centres are in each stand"
    last = " The last row is for the whole image." * bool(figures.regions.stands)
    if _heights_known(stands):
        last += " Heights are of just those trees that have one, and may not hold for the rest."
    yield Text(f"Figures are for the {things} {rest}, as seen from above.{last}", quiet=True)
    for label in figures.trees.labels:
        yield from by_hand(figures, label)
        subject = Selection(labels=(label,))
        asked = [Query(measure="stand_table", subject=subject), Query(subject=subject, by="zone")]
        figures.add_provisos(label, asked if figures.regions.stands else asked[:1])


def _table(figures: Figures, columns: dict[str, list[Value]]) -> Table:
    names = columns.pop("Stand")
    seen = percent_seen(figures.regions, list(map(str, names))) if figures.regions.stands else {}
    noted: list[Value] = [f"{one}{seen_note({ON_IMAGE: seen.get(str(one))})}" for one in names]
    return table_of({"Stand": noted, **figures.map_column(names), **columns}, total=True)


def size_section(figures: Figures, stands: Answer) -> Iterator[Block]:
    classes = {name: one for name in _CLASSED if (one := found(stands, f"{name} classes"))}
    if not classes:
        return
    named = {name: _class_names(name, finding) for name, finding in classes.items()}
    charts = [
        Bars(
            names,
            [int(count or 0) for count in list(classes[name].table[-1].values())[1:]],
            titled(name.capitalize(), unit),
            "Trees",
        )
        for name, (names, unit) in named.items()
    ]
    yield Heading("Size and height classes" if "height" in classes else "Size classes")
    caption = figures.numbered("Figure", f"Trees in the whole image, by {listed(list(classes))}.")
    caption += " A class includes its lower limit, and not its upper one."
    known = _heights_known(stands)
    caption += " Trees with no height are in no height class." * bool(known)
    yield Picture(as_png(charts), "png", caption, 0.85)
    for name, (names, unit) in named.items():
        stand, *counts = columns_in(classes[name]).values()
        yield Heading(f"Trees by {name}", 3)
        titles = (titled(one, unit) for one in names)
        partial = {WITH_A_HEIGHT.capitalize(): known} if known and name == "height" else {}
        columns = {"Stand": stand, **dict(zip(titles, counts, strict=True)), **partial}
        yield table_of(columns, total=True)
        if partial:
            yield Text("Only the trees that have a height are counted here.", quiet=True)


def _class_names(name: str, classes: Finding) -> tuple[list[str], str]:
    """ "2-4" from "height 2 to 4 m", and their unit."""
    titles = [title.removeprefix(name).split() for title in list(classes.table[0])[1:]]
    return [f"{low}\N{EN DASH}{high}" for low, _, high, _ in titles], titles[0][-1]


def _each_figure(figures: Figures) -> dict[str, Query]:
    count = Query(subject=figures.trees)
    queries = {
        "trees": ("Trees", count),
        "stocking": ("Stocking", count.but(measure="density", unit=figures.land_unit)),
        "cover": ("Cover", count.but(measure="cover")),
        "mean crown diameter": (
            "Mean crown diameter",
            count.but(measure="statistic", unit=figures.length_unit),
        ),
        "dead": ("Dead", count.but(measure="share", part=_DEAD)),
    }
    return dict(query for name, query in queries.items() if name in figures.used)


def _species_heights(figures: Figures) -> dict[str, list[Value]]:
    """One at a time, so that a species with no heights does not cost the others theirs."""
    unit: LengthUnit = "ft" if figures.us_units else "m"
    query = Query(measure="statistic", attribute="height", unit=unit)
    answers = (figures.ask(query.but(subject=Selection(labels=(x,)))) for x in figures.trees.labels)
    return {titled("Mean height", unit): [one.value if one else None for one in answers]}


def species_section(figures: Figures) -> Iterator[Block]:
    """Where the trees are of several classes."""
    labels = figures.trees.labels
    if len(labels) < 2:
        return
    columns: dict[str, list[Value]] = {"Species": [title_of(label) for label in labels]}
    for title, query in _each_figure(figures).items():
        if split := found(figures.ask(query.but(among=[Selection(labels=(x,)) for x in labels]))):
            columns[titled(title, split.unit)] = [row["value"] for row in split.table]
    if "mean height" in figures.used:
        columns |= _species_heights(figures)
    yield Heading("Species")
    yield table_of(columns)
    if SOME_HEIGHTS in figures.used:
        yield Text("A mean height is of just those trees that have one.", quiet=True)
    if 0 < len(labels) * len(figures.regions.stands) <= _MOST_ROWS_BY_SPECIES:
        for label in labels:
            if own := stand_table(figures, Selection(labels=(label,))):
                yield Heading(f"{title_of(label)}, by stand", 3)
                yield _table(figures, columns_in(own.findings[0]))


def spread_section(figures: Figures) -> Iterator[Block]:
    """Without stands, the quadrants show how the trees differ from place to place."""
    # Unplanted margins count as ground, so the test would call a planted grid clustered.
    blocks = [] if "rows" in figures.used else list(pattern(figures, figures.trees))
    if not figures.regions.stands:
        blocks += by_place(figures, _each_figure(figures))
    yield from [Heading("Distribution"), *blocks] if blocks else []

"""The figures of one class, by place and as a pattern, and the limits of each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from skytally.domain.answer import Value
from skytally.domain.classes import plural
from skytally.domain.plan import Query, Selection
from skytally.measures.base.wording import listed
from skytally.measures.queries.zone_notes import seen_note
from skytally.report.content import Block, Card, Cards, Text, card_of, table_of, titled, written
from skytally.report.figures import Figures, found

_PATTERNS = {
    "clustered": "are closer together than chance would put them",
    "random": "are spaced no differently from chance",
    "regular": "are more evenly spaced than chance would put them",
}


def by_place(figures: Figures, queries: Mapping[str, Query]) -> Iterator[Block]:
    """A table with a column for each that can be answered, under its title."""
    answers = {title: figures.ask(query.but(by=figures.places)) for title, query in queries.items()}
    splits = {title: split for title, one in answers.items() if (split := found(one))}
    if not splits:
        return
    rows = next(iter(splits.values())).table
    names = [str(row["group"]) for row in rows]
    columns: dict[str, list[Value]] = {
        figures.place_title: [figures.place_name(row["group"]) + seen_note(row) for row in rows]
    }
    columns |= figures.map_column(names)
    for title, split in splits.items():
        values = {row["group"]: row["value"] for row in split.table}
        columns[titled(title, split.unit)] = [values.get(name) for name in names]
    yield table_of(columns)


def animal_figures(figures: Figures, label: str) -> Iterator[Block]:
    """For any class that has no crown."""
    count = Query(subject=Selection(labels=(label,)))
    queries = {"Count": count, "Density": count.but(measure="density", unit=figures.land_unit)}
    answers = {title: figures.ask(query) for title, query in queries.items()}
    cards: list[Card] = [card_of(title, one) for title, a in answers.items() if (one := found(a))]
    figures.used |= {card.title.lower() for card in cards}
    yield Cards(tuple(cards))
    yield from by_hand(figures, label)
    yield from by_place(figures, queries)
    yield from pattern(figures, count.subject)
    figures.add_provisos(label, [count, count.but(by=figures.places)])


def by_hand(figures: Figures, label: str) -> Iterator[Block]:
    if not figures.chat.corrected_layer(label).raw:
        return
    if raw := found(figures.ask(Query(subject=Selection(labels=(label,)))), "raw count"):
        yield Text(
            f"The figures for {plural(label)} include corrections made by hand. The raw count is "
            f"{written(raw.value)}."
        )


def pattern(figures: Figures, subject: Selection) -> Iterator[Block]:
    answer = figures.ask(Query(measure="pattern", subject=subject))
    verdict, ratio, p = found(answer), found(answer, "Clark-Evans R"), found(answer, "p")
    if verdict and ratio and p:
        figures.used.add("pattern")
        chance = "p < 0.001" if float(p.value or 0) < 0.001 else f"p = {written(p.value, 3)}"
        things = listed([plural(label) for label in subject.labels])
        yield Text(
            f"The spatial pattern is {verdict.value}: the {things} {_PATTERNS[str(verdict.value)]} "
            f"(Clark-Evans R = {written(ratio.value, 2)}, {chance}; R below 1 is clustered, and "
            "above 1 is regular)."
        )

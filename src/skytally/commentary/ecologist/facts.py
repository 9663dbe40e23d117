"""The figures that the ecologist is given, each with what it is a figure of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from skytally.domain.answer import Finding
from skytally.domain.classes import DEAD, plural
from skytally.domain.plan import InZone, Part, Query, Region, Selection
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.wording import Describer, figure
from skytally.measures.count import COUNT
from skytally.measures.summary import SUMMARY, TILES
from skytally.questions.mentions import points_of

Kind = Literal["count", "density", "cover", "diameter", "share", "most", "fewest", "tile"]

_FROM_SUMMARY: dict[str, tuple[Kind, str]] = {
    "count": ("count", "{} in all"),
    "density": ("density", "{}"),
    "cover": ("cover", "{} canopy cover"),
    "mean diameter": ("diameter", "mean crown diameter {}"),
    "dead share": ("share", "{} dead"),
}


@dataclass(frozen=True)
class Fact:
    label: str
    kind: Kind
    finding: Finding
    phrase: str
    """How it is put to the model."""
    scope: frozenset[str] = frozenset()
    """The mentions of the place that was asked about."""
    quadrant: frozenset[str] = frozenset()
    health: str | None = None


@dataclass(frozen=True)
class Brief:
    facts: tuple[Fact, ...]
    text: str


def brief(inventory: Inventory, queries: tuple[Query, ...]) -> Brief:
    facts: list[Fact] = []
    lines = []
    for query in queries:
        where = Describer.of(inventory.regions).regions(query.subject)
        found = {finding.name: finding for finding in SUMMARY.compute(inventory, query)}
        for label in inventory.labels(query.subject):
            subject = query.subject.but(labels=(label,))
            own = [
                replace(
                    fact,
                    scope=_scope(subject),
                    finding=replace(fact.finding, name=fact.finding.name + where),
                )
                for fact in _facts(inventory, subject, found)
            ]
            phrases = "; ".join(filter(None, (fact.phrase for fact in own)))
            lines.append(f"{plural(label).capitalize()}{where}: {phrases}.")
            facts += own
    return Brief(tuple(facts), "\n".join(lines))


def _facts(inventory: Inventory, subject: Selection, found: dict[str, Finding]) -> Iterator[Fact]:
    (label,) = subject.labels
    for name, (kind, phrase) in _FROM_SUMMARY.items():
        finding = found.get(f"{label} {name}")
        if finding is None or finding.value is None:
            continue
        said = phrase.format(figure(finding.value, finding.unit))
        yield Fact(label, kind, finding, said, health=DEAD if kind == "share" else None)
        if kind == "share":
            dead = _count(inventory, subject.but(health=DEAD), f"{label} dead count")
            yield Fact(label, "count", dead, "", health=DEAD)
    if f"{label} most in" in found and not subject.regions:
        yield from _quadrants(inventory, subject, found[f"{label} most in"])
        yield from _tiles(inventory, subject)


def _quadrants(inventory: Inventory, subject: Selection, spread: Finding) -> Iterator[Fact]:
    (label,) = subject.labels
    counts = {str(row["quadrant"]): int(row["count"] or 0) for row in spread.table}
    ends: dict[Kind, int] = {"most": max(counts.values()), "fewest": min(counts.values())}
    for kind, extreme in ends.items():
        sides = [side for side, count in counts.items() if count == extreme]
        if len(sides) == 1:
            region = Region.model_validate({"places": [{"kind": "part", "side": sides[0]}]})
            name = f"{label} count in the {sides[0]}"
            finding = _count(inventory, subject.but(regions=(region,)), name)
            quadrant = frozenset(points_of(sides[0]))
            yield Fact(label, kind, finding, f"{kind} in the {sides[0]}", quadrant=quadrant)


def _tiles(inventory: Inventory, subject: Selection) -> Iterator[Fact]:
    (label,) = subject.labels
    counts = [
        int(row["count"] or 0) for row in TILES.compute(inventory, Query(subject=subject))[0].table
    ]
    if len(counts) > 1:
        finding = Finding(f"{label} count in the fullest tile", max(counts))
        yield Fact(label, "tile", finding, f"{max(counts):,} in the fullest tile")


def _count(inventory: Inventory, subject: Selection, name: str) -> Finding:
    return replace(COUNT.compute(inventory, Query(subject=subject))[0], name=name)


def _scope(subject: Selection) -> frozenset[str]:
    mentions: set[str] = set()
    for place in (place for region in subject.regions for place in region.places):
        if isinstance(place, Part):
            mentions |= points_of(place.side)
        elif isinstance(place, InZone):
            mentions.add(f"zone {place.name}")
    return frozenset(mentions)

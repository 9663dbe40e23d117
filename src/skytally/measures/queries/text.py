"""Findings in words: the figure first, then what it rests on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import Query, Selection, Side
from skytally.measures.base.numbers import figure, listed, sentence, unit_name
from skytally.measures.base.phrases import Describer, plural
from skytally.measures.neighbours import FEWEST_FOR_A_PATTERN
from skytally.measures.queries.caveats import TOP_IS_NORTH, assumes_north

ROWS_IN_TEXT = 12
_PLACES = get_args(Side)


def answer_text(describer: Describer, query: Query, findings: Sequence[Finding]) -> str:
    return with_north(describer, query, _figures(describer, query, findings))


def with_north(describer: Describer, query: Query, text: str) -> str:
    if not assumes_north(describer.ruler.scene, query):
        return text
    return ("\n" if "\n" in text else " ").join([text, TOP_IS_NORTH])


def _figures(describer: Describer, query: Query, findings: Sequence[Finding]) -> str:
    if query.test is None:
        return _Writer(describer, query, findings).text()
    verdict, *basis = findings
    text = _Writer(describer, query.but(test=None), basis).text()
    if verdict.value is None:
        return text
    return f"{'Yes' if verdict.value else 'No'}. {text}"


def bulleted(rows: Sequence[str], total: int) -> str:
    more = [f"and {total - len(rows):,} more"] if total > len(rows) else []
    return "".join(f"\n- {row}" for row in [*rows, *more])


def _position(row: Mapping[str, Value]) -> str:
    place = f"pixel ({row['x']:.0f}, {row['y']:.0f})"
    if "map_x" in row:
        decimals = 6 if abs(float(row["map_x"] or 0)) <= 360 else 1
        place += f", map ({row['map_x']:.{decimals}f}, {row['map_y']:.{decimals}f})"
    return place


@dataclass(frozen=True)
class _Writer:
    describer: Describer
    query: Query
    findings: Sequence[Finding]

    @property
    def head(self) -> Finding:
        return self.findings[0]

    @property
    def things(self) -> str:
        return self.describer.things(self.query.subject)

    def named(self, name: str) -> Finding:
        return next((f for f in self.findings if f.name == name), Finding(name, None))

    def say(self, name: str) -> str:
        return figure(self.named(name).value, self.named(name).unit)

    def counted(self, name: str = "count") -> str:
        count = int(self.named(name).value or 0)
        return (
            f"{figure(count) if count else 'no'} {self.describer.things(self.query.subject, count)}"
        )

    def text(self) -> str:
        if self.query.by or self.query.among:
            return self._grouped()
        writers = {
            "count": self._count, "show": self._count, "presence": self._count,
            "density": self._density, "cover": self._cover, "share": self._share,
            "statistic": self._spread, "nearest": self._spread, "histogram": self._histogram,
            "rank": self._rank, "neighbours": self._neighbours, "groups": self._groups,
            "pattern": self._pattern, "clark_evans": self._pattern, "ripley": self._ripley,
            "ground_area": self._stated, "summary": self._summary, "tiles": self._tiles,
        }  # fmt: skip
        return writers[self.query.measure]()

    def _stated(self) -> str:
        what = self.describer.measure(self.query.but(unit=None))
        if self.head.value is None:
            return f"There are too few boxes to give {what}."
        return f"{figure(self.head.value, self.head.unit)} is {what}."

    def _count(self) -> str:
        if self.query.measure == "presence":
            verb = "is" if self.named("count").value == 1 else "are"
            return f"{'Yes' if self.head.value else 'No'}, there {verb} {self.counted()}."
        shown = ", highlighted" if self.query.measure == "show" and self.head.value else ""
        if self.query.measure == "show" or not self.head.table:
            return sentence(self.counted() + shown)
        there = " there" if self.query.subject.regions else ""
        whole = Selection(labels=self.query.subject.labels)
        (row,) = self.head.table
        total = int(row["out of"] or 0)
        base = f"{figure(total)} {self.describer.things(whole, total)}{there}"
        share = f": {figure(row['percent'], '%')} of the" if self.head.value else ", out of"
        return sentence(f"{self.counted()}{share} {base}")

    def _density(self) -> str:
        subject = self.query.subject
        kind = self.describer.things(Selection(labels=subject.labels, health=subject.health))
        return (
            f"{figure(self.head.value)} {kind} {unit_name(self.head.unit or '')}: "
            f"{self.counted()} on {self.say('ground area')} of valid ground."
        )

    def _cover(self) -> str:
        things = self.describer.things(self.query.subject.but(regions=()))
        where = self.describer.regions(self.query.subject)
        basis = self.findings[1]
        return (
            f"{self.say(self.head.name)} of the valid ground{where} is covered by {things} "
            f"({figure(basis.value, basis.unit)}), counting overlaps once."
        )

    def _share(self) -> str:
        if self.head.interval is None:
            return f"There are no {self.things}, so there is no share to give."
        low, high = (figure(end, "%") for end in self.head.interval)
        part = self.describer.predicate(self.query.part or Selection())
        return (
            f"{self.say('share')} of the {self.things} are {part}: {self.say('count')} of "
            f"{self.say('out of')} (95% interval {low} to {high})."
        )

    def _spread(self) -> str:
        if self.head.value is None:
            return self._stated()
        how = ", centre to centre" if self.query.measure == "nearest" else ""
        place = f" It is at {_position(self.head.table[0])}." if self.head.table else ""
        return (
            f"{self._stated()}{place} Measured on {self.say('count')} of them{how}, "
            f"from {self.say('lowest')} to {self.say('highest')}."
        )

    def _histogram(self) -> str:
        if not self.named("count").value:
            return sentence(self.counted())
        rows = [
            f"{figure(row['from'])} to {figure(row['to'], self.head.unit)}: {figure(row['count'])}"
            for row in self.head.table
        ]
        lead = (
            f"{self.counted()}, median {self.describer.attribute(self.query)} {self.say('median')}"
        )
        return f"{lead}:{bulleted(rows, len(rows))}"

    def _rank(self) -> str:
        if not self.head.value:
            return sentence(self.counted())
        unit = self.findings[1].unit
        rows = [
            f"{figure(row['value'], unit)}, in the {row['quadrant']} at {_position(row)}"
            for row in self.head.table[: 2 * ROWS_IN_TEXT]
        ]
        what = self.describer.measure(self.query.but(limit=self.head.value, unit=None))
        return f"{sentence(what)[:-1]}:{bulleted(rows, int(self.head.value))}"

    def _neighbours(self) -> str:
        if self.head.value is None:
            return self._stated()
        if self.query.statistic not in ("min", "max"):
            return (
                f"{self._stated()} {self.say('with neighbours')} of the {self.say('hosts')} "
                "have at least one."
            )
        if self.named("hosts").value != 1:
            return f"{self._stated()} {self.say('hosts')} of them tie for that."
        return f"{self._stated()} That one is at {_position(self.head.table[0])}."

    def _groups(self) -> str:
        groups = self.named("groups")
        rule = f"two or more, each {self.describer.reach(self.query.distance)} another"
        if not groups.value:
            return f"No groups of {self.things} ({rule})."
        sizes = ", ".join(figure(row["count"]) for row in groups.table[:ROWS_IN_TEXT])
        lead = f"{self.say('largest group')} in the largest of " if self.head is not groups else ""
        return (
            f"{lead}{self.say('groups')} {'group' if groups.value == 1 else 'groups'} of "
            f"{self.things} ({rule}). Sizes, largest first: {sizes}"
            f"{' and smaller' if len(groups.table) > ROWS_IN_TEXT else ''}. "
            f"On their own: {self.say('alone')}."
        )

    def _too_few(self) -> str:
        return f"{sentence(self.counted())} A pattern test needs at least {FEWEST_FOR_A_PATTERN}."

    def _pattern(self) -> str:
        if self.head.value is None:
            return self._too_few()
        p = float(self.named("p").value or 0)
        return (
            f"{self.say('pattern').capitalize()}: Clark-Evans R is {self.say('Clark-Evans R')} for "
            f"{self.counted()} ({'p < 0.001' if p < 0.001 else f'p = {p:.3f}'}, edge-corrected). "
            "R is 1 for random points, lower when they cluster and higher when evenly spaced."
        )

    def _ripley(self) -> str:
        if self.head.value is None:
            return self._too_few()
        curve = self.findings[1]
        parts = []
        for word, end, sign in (("above", "high", 1), ("below", "low", -1)):
            radii = [
                figure(row["radius"], curve.unit)
                for row in curve.table
                if sign * (float(row["L"] or 0) - float(row[end] or 0)) > 0
            ]
            if radii:
                parts.append(f"{word} it at {' to '.join(dict.fromkeys([radii[0], radii[-1]]))}")
        return (
            f"{self.say('pattern').capitalize()}: against a 95% envelope for random points, "
            f"Ripley's L for {self.counted()} is {listed(parts) or 'inside it'}, "
            f"of radii up to {figure(curve.table[-1]['radius'], curve.unit)}."
        )

    def _grouped(self) -> str:
        table, head = self.named("breakdown"), self.head
        rows = list(table.table)
        if self.query.compare in ("most", "fewest"):
            sign = -1 if self.query.compare == "most" else 1
            rows.sort(key=lambda row: (row["value"] is None, sign * float(row["value"] or 0)))
        shown = [
            f"{row['group']}: {figure(row['value'], table.unit)}" for row in rows[:ROWS_IN_TEXT]
        ]
        what = sentence(self.describer.measure(self.query.but(unit=None)))[:-1]
        basis = f"{what}:{bulleted(shown, len(rows))}"
        if not self.query.compare:
            return basis
        values = {row["group"]: row["value"] for row in rows}
        if head.value is None:
            return f"There is nothing to compare. {basis}"
        if head.name == "tie":
            return f"A tie: {head.value}. {basis}"
        if isinstance(head.value, str):
            place = f"The {head.value}" if head.value in _PLACES else head.value
            rank = "highest" if head.name == "most" else "lowest"
            return f"{place} is {rank}, with {figure(values[head.value], table.unit)}. {basis}"
        if isinstance(head.value, bool):
            tie = ", they are equal" if rows[0]["value"] == rows[1]["value"] else ""
            return f"{'Yes' if head.value else 'No'}{tie}. {basis}"
        return f"{self._difference(float(head.value), str(rows[0]['group']))}. {basis}"

    def _difference(self, value: float, first: str) -> str:
        if self.head.name == "ratio":
            return f"{figure(value)} to 1"
        amount = figure(abs(value), self.head.unit)
        if self.head.name == "gap" or not value:
            return f"A difference of {amount}"
        higher = (value > 0) == (self.head.name == "excess")
        lower = "fewer" if isinstance(self.head.value, int) else "less"
        where = "in the" if first in _PLACES else "for"
        return f"{amount} {'more' if higher else lower} {where} {first}"

    def _summary(self) -> str:
        labels = [f.name.removesuffix(" count") for f in self.findings if f.name.endswith(" count")]
        where = self.describer.regions(self.query.subject) or " of the image"
        return f"Summary{where}:{bulleted([self._class_summary(name) for name in labels], 0)}"

    def _class_summary(self, label: str) -> str:
        count = self.named(f"{label} count").value
        things = self.describer.things(self.query.subject.but(labels=(label,), regions=()))
        parts = [f"{figure(count)} {things}" if count else f"no {plural(label)}"]
        for name, phrase in (
            ("density", "{}"),
            ("cover", "{} cover"),
            ("mean diameter", "mean crown diameter {}"),
            ("dead share", "{} dead"),
            ("most in", "most in the {}"),
        ):
            if self.named(f"{label} {name}").value is not None:
                parts.append(phrase.format(self.say(f"{label} {name}")))
        bands = [
            f"{figure(r['count'])} {r['band']}" for r in self.named(f"{label} score bands").table
        ]
        return "; ".join([*parts, *([f"scores {listed(bands)}"] if bands else [])])

    def _tiles(self) -> str:
        rows = [
            f"({row['xmin']}, {row['ymin']}) to ({row['xmax']}, {row['ymax']}): "
            + ", ".join(f"{key} {figure(value)}" for key, value in list(row.items())[4:])
            for row in self.head.table[:ROWS_IN_TEXT]
        ]
        total = len(self.head.table)
        return f"{len(self.head.ids):,} {self.things}, by tile:{bulleted(rows, total)}"

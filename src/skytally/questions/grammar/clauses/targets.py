"""Numbers that the user states: how many there should be, a target, or a limit to test."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from skytally.domain.classes import ALIVE, DEAD
from skytally.domain.plan import Against, Bounds, Query, Selection, Stated
from skytally.geometry.ruler import is_area, is_length
from skytally.measures.catalogue import MEASURES
from skytally.questions.grammar.clauses.clause import Clause
from skytally.questions.grammar.phrases.quantities import Quantity
from skytally.questions.grammar.phrases.selections import as_a_part
from skytally.questions.grammar.tokens import NotUnderstoodError, Token, find, has, joined
from skytally.questions.inventory_checks import OF_PLANTING_PLACES, is_of_places

_OPERATIONS = {
    "short": "shortfall", "lost": "shortfall", "fewer": "shortfall", "below": "shortfall",
    "over": "excess", "more": "excess", "above": "excess", "broken": "excess", "table": "excess",
    "gap": "gap", "margin": "gap", "ratio": "ratio",
}  # fmt: skip
_IN_PERCENT = {"shortfall": "percent short", "excess": "percent over"}
NOT_THERE = 'Those that are missing have no boxes. Ask "which are outside it?"'
_WHAT_FOR = 'What is "{}" for?'


@dataclass(frozen=True)
class Target:
    bounds: Bounds
    """What meets it. A plain number is met by reaching it, unless it was called a limit."""
    unit: Any = None
    rate: Quantity | None = None
    planted: bool = False
    bare: bool = False
    """Nothing said whether it is the least or the most that will do."""

    @property
    def ends(self) -> dict[str, float]:
        return self.bounds.ends

    @property
    def value(self) -> float:
        return next(iter(self.ends.values()))

    @property
    def number(self) -> Stated:
        if self.rate:
            return Stated(value=self.value / self.rate.value, per=self.rate.unit)
        return Stated(value=self.value)


def stated(given: Token, around: list[Token]) -> Token:
    """``around`` is the rest of what was said with the number."""
    ends, bare = given.value.ends, given.kind == "quantity"
    if bare and has(around, "@cue:ceiling"):
        ends, bare = {"at_most": given.value.value}, False
    rates = (token.value for token in find(around, "@rate") if token.span > given.span)
    rate = next(rates, None) if given.sort == "plain" else None
    target = Target(
        Bounds.model_validate(ends), given.value.unit, rate, has(around, "@cue:planted"), bare
    )
    return joined([given], "stated", target, "percent" if target.unit == "%" else "number")


def remembered(query: Query) -> Token | None:
    """The number that an earlier question was set against."""
    rate = Quantity(query.per, query.unit or "ha") if query.measure == "density" else None
    if query.against and isinstance(number := query.against.other, Stated):
        rate = Quantity(1, number.per) if number.per else rate
        target = Target(Bounds(at_least=number.value), None, rate, query.subject.health == ALIVE)
    elif query.test and not query.against and not is_of_places(MEASURES[query.measure]):
        target = Target(query.test.but(unit=None), None if rate else query.unit, rate)
    else:
        return None
    return Token("stated", target, sort="number")


@dataclass(frozen=True)
class Verdict:
    """What a clause does with the numbers that it states."""

    targets: tuple[Token, ...] = ()
    way: str = ""
    """A key of ``_OPERATIONS``, or ``met`` or ``match``."""
    tested: bool = False
    """It asks for a yes or no, or for the groups that pass."""
    counting: bool = False
    """It asks "how many", so a stated rate is to be multiplied by the ground."""


def take_verdict(clause: Clause, tested: bool, known: Token | None) -> Verdict:
    """``known`` is a number from an earlier turn."""
    cited = clause.says("(@of|@person|@than|@to) @quantity [@cond:health] (@noun|@hinted)")
    if not (tested or cited or clause.has("@stated", "@gap", "@goal", "@cue", "@contrast")):
        return Verdict()
    any_number = tested or clause.has("@goal", "@gap")
    loose = ("@limit", "@quantity") if any_number else ("@quantity:plain", "@quantity:percent")
    own = [stated(token, clause.tokens) for token in clause.take(*loose)]
    targets = list({t.value.value: t for t in [*clause.take("@stated"), *own]}.values())
    ways = clause.take("@gap", "@goal")
    if known and not targets and (ways or clause.has("@contrast:gap")):
        targets = [known]
    if not targets and ways:
        raise NotUnderstoodError(*ways, instead=(), question='"{}" needs the number to expect.')
    if not targets:
        return Verdict()
    if has(ways, "@gap") and clause.has("@where"):
        raise NotUnderstoodError(question=NOT_THERE)
    ways += clause.take("@more", "@end", "@contrast")
    clause.take("@than", "@versus", "@cue")
    # "How many more do I need" is a shortfall, whatever "more" says alone.
    ways.sort(
        key=lambda t: (not t.is_a("@gap:short", "@goal:match", "@goal:broken"), t.value == "met")
    )
    counting = clause.has("@measure:count") and all(t.sort == "given" for t in clause.find("@rate"))
    return Verdict(tuple(targets), ways[0].value if ways else "", tested, counting)


def applied(query: Query, verdict: Verdict) -> list[Query]:
    numbers, percents = (find(verdict.targets, f"@stated:{sort}") for sort in ("number", "percent"))
    if percents and verdict.tested and not numbers and query.measure in ("presence", "count"):
        subject, part = as_a_part(query.subject)  # "are more than 20% of the trees dead"
        query = query.but(measure="share", subject=subject, part=part)
    if query.measure in OF_PLANTING_PLACES and numbers and numbers[0].value.planted:
        query, verdict = query.but(measure="count"), replace(verdict, way=verdict.way or "short")
    if len(numbers) == 1 and query.measure == "share" and not numbers[0].value.unit:
        query = _of_the_stated(query, numbers.pop().value, "" if percents else verdict.way)
    if len(left := [*numbers, *percents]) > 1:
        raise NotUnderstoodError(*left[1:], question=_WHAT_FOR)
    if not left:
        return [query]
    dead = query.part and query.part.health == DEAD
    if verdict.way == "met" and dead and left[0].value.bare:
        readings = ("at most {}", "at least {}")
        raise NotUnderstoodError(
            left[0], instead=readings, question='Is "{}" a floor or a ceiling?'
        )
    if verdict.tested:
        return [_in_its_unit(query, left[0]).but(test=_test(left[0].value, verdict.way))]
    if not verdict.way:  # it asks for the figure, and mentions what that was expected to be
        return [query, _against(query, left[0], "excess", counting=True)]
    if verdict.way == "lost" and left[0].value.planted:
        query = query.but(subject=query.subject.but(health=ALIVE))
    return [_against(query, left[0], _OPERATIONS.get(verdict.way, "shortfall"), verdict.counting)]


def _of_the_stated(query: Query, target: Target, way: str) -> Query:
    """Survival is live over planted, and mortality the rest."""
    subject = query.subject.narrowed(query.part or Selection())
    operation = _IN_PERCENT.get(_OPERATIONS.get(way, ""), "percent")
    if target.planted and (subject.health == DEAD or way == "lost"):
        subject, operation = subject.but(health=ALIVE), "percent short"
    against = Against.model_validate({"operation": operation, "other": target.number})
    return query.but(measure="count", subject=subject, part=None, against=against)


def _in_its_unit(query: Query, token: Token) -> Query:
    target: Target = token.value
    query = query.but(measure="count") if query.measure in ("presence", "show") else query
    if target.rate and query.measure in ("count", "density") and not query.against:
        return query.but(measure="density", unit=target.rate.unit, per=target.rate.value)
    if is_area(target.unit) and query.measure == "density":  # acres per head is its inverse
        raise NotUnderstoodError(token, instead=(), question=_WHAT_FOR)
    if is_length(target.unit) or is_area(target.unit):
        return query.but(unit=target.unit)
    measure = MEASURES[query.measure]
    if target.unit == "%" and not (measure.gives == "percent" or query.against):
        raise NotUnderstoodError(token, question='What is "{}" a share of?')
    if measure.gives_sizes and not (query.unit or query.against or query.attribute == "score"):
        raise NotUnderstoodError(token, instead=("{} m",), question='In what unit is "{}"?')
    return query


def _against(query: Query, token: Token, operation: str, counting: bool) -> Query:
    target: Target = token.value
    if target.rate and counting and query.measure in ("count", "density"):
        query, number = query.but(measure="count", unit=None, per=1), target.number
    else:
        query, number = _in_its_unit(query, token), Stated(value=target.value)
    return query.but(against=Against.model_validate({"operation": operation, "other": number}))


def _test(target: Target, way: str) -> Bounds:
    if way == "match":
        return Bounds(at_least=target.value, at_most=target.value)
    end = {"excess": "above", "shortfall": "below"}.get(_OPERATIONS.get(way, ""))
    return (
        Bounds.model_validate({end: target.value})
        if end and len(target.ends) == 1
        else target.bounds
    )

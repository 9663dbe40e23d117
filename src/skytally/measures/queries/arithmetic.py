"""One figure, alone or set against another or a stated number: its value and its words."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import Literal

from skytally.domain.answer import Finding, Value
from skytally.domain.plan import MEASURED, Against, Operation, Query, Stated
from skytally.geometry.ruler import METRES, SQUARE_METRES, UnanswerableError, is_area
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import (
    Describer,
    exact,
    figure,
    per_area,
    sentence,
    unit_name,
)
from skytally.measures.catalogue import MEASURES
from skytally.measures.density import GROUND_AREA
from skytally.measures.plots.figures import CALIBRATED_TOTAL
from skytally.measures.plots.wording import DENSITY, density_sentence
from skytally.measures.queries import differences

Dimension = Literal["number", "percent", "length", "area", "per area"]
DIFFERENCES = ("excess", "shortfall", "gap")
_BY_ZERO = "there is no such figure, since it would mean dividing by zero"
_PHRASES: dict[Operation, str] = {
    "excess": "{0} minus {1}",
    "shortfall": "how far {0} falls short of {1}",
    "gap": "the difference between {0} and {1}",
    "ratio": "{0} divided by {1}",
    "percent": "{0} as a percent of {1}",
    "percent short": "the percent by which {0} falls short of {1}",
    "percent over": "the percent by which {0} exceeds {1}",
}


def dimension(query: Query) -> Dimension:
    """Of its figure, which is known before that is computed."""
    measure, against = MEASURES[query.measure], query.against
    if against and against.operation == "ratio":
        first = dimension(alone(query))
        second = first if isinstance(against.other, Stated) else dimension(against.other)
        return "number" if first == second else first if second == "number" else "per area"
    if against and against.operation not in DIFFERENCES:
        return "percent"
    if measure.gives == "percent" and not query.unit:
        return "percent"
    if measure.units != "of the attribute":
        return measure.units or "number"
    return (
        "area"
        if query.attribute == "area"
        else "length"
        if query.attribute in MEASURED
        else "number"
    )


def alone(query: Query) -> Query:
    """Without its arithmetic. Where there is a ratio, ``per`` belongs to that."""
    if query.against is None:
        return query
    return query.but(against=None, per=1 if query.against.operation == "ratio" else query.per)


def is_calibrated_density(query: Query) -> bool:
    """Its divisor has no sampling error, so the total's interval carries over."""
    against = query.against
    if query.measure != CALIBRATED_TOTAL.name or not against or against.operation != "ratio":
        return False
    other = against.other
    if not isinstance(other, Query) or other.measure != GROUND_AREA.name or other.against:
        return False
    return other.subject.regions == query.subject.regions


def all_ids(findings: Iterable[Finding]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(finding.ids for finding in findings)))


def compute(inventory: Inventory, query: Query) -> list[Finding]:
    """With arithmetic: the result, its two figures, and the ground that a stated rate was for."""
    if query.subject.regions:
        inventory.seen(query.subject)
    findings = MEASURES[query.measure].compute(inventory, alone(query))
    if query.against is None:
        return findings
    first, other, basis = findings[0], query.against.other, []
    if isinstance(other, Query):
        second = _in_unit(compute(inventory, other)[0], first.unit)
        ids = all_ids([first, second])
    else:
        value = int(other.value) if other.value.is_integer() else other.value
        if other.per:
            area = inventory.ground(query.subject).area * inventory.ruler.pixel_area(other.per)
            value, basis = value * area, [Finding("ground area", area, other.per)]
        second = Finding("stated", value, first.unit)
        first, ids = replace(first, ids=()), first.ids
    result = worked_out(query.against.operation, first, second, query.per)
    if is_calibrated_density(query):
        basis = [one for one in findings[1:] if one.name != DENSITY]
        if first.interval:
            low, high = (query.per * end / float(second.value or 0) for end in first.interval)
            result = replace(result, interval=(low, high))
    return [replace(result, ids=ids), first, second, *basis]


def worked_out(operation: Operation, first: Finding, second: Finding, per: float) -> Finding:
    unit = _unit(operation, first.unit, second.unit, per)
    a, b = first.value, second.value
    if not isinstance(a, int | float) or not isinstance(b, int | float):
        return Finding(operation, None, unit)
    excess = type(a - b)(0) if math.isclose(a, b) else a - b
    if operation in DIFFERENCES:
        value = {"excess": excess, "shortfall": 0 - excess, "gap": abs(excess)}[operation]
        return Finding(operation, value, unit)
    above = {
        "ratio": per * a,
        "percent": 100 * a,
        "percent short": 0 - 100 * excess,
        "percent over": 100 * excess,
    }[operation]
    return Finding(operation, above / b if b else None, unit)


def _unit(operation: Operation, first: str | None, second: str | None, per: float) -> str | None:
    if operation in DIFFERENCES:
        return "percentage points" if first == "%" else first
    if operation != "ratio":
        return "%"
    return None if first == second else per_area(second, per) if second else first


def _in_unit(finding: Finding, unit: str | None) -> Finding:
    """As it is, where the two units measure different things."""
    (kind, size), (wanted, wanted_size) = _extent(finding.unit), _extent(unit)
    if finding.unit == unit or kind != wanted or kind is None:
        return finding
    if math.isnan(size / wanted_size):
        raise UnanswerableError("Ask for both figures in pixels, or both in units of the ground.")
    value = finding.value and float(finding.value) * size / wanted_size
    return replace(finding, value=value, unit=unit)


def _extent(unit: str | None) -> tuple[Dimension | None, float]:
    """What a unit measures, and its size in metres; NaN for pixels."""
    match (unit or "").split():
        case ["per", *many, area]:
            return "per area", 1 / (math.prod(map(float, many)) * SQUARE_METRES.get(area, math.nan))
        case [area] if is_area(area):
            return "area", SQUARE_METRES.get(area, math.nan)
        case [length] if length != "%":
            return "length", METRES.get(length, math.nan)
    return None, 1


def phrase(words: Describer, query: Query, unit: bool = True) -> str:
    """What is asked for. Without ``unit``, it is to stand beside figures that show theirs."""
    if query.against and (plain := differences.figure_of(query)):
        return differences.phrase(query.against.operation, phrase(words, plain, unit))
    ground = query.against and query.against.other
    if isinstance(ground, Query) and is_calibrated_density(query):
        rate = f", {unit_name(per_area(ground.unit, query.per))}" if unit and ground.unit else ""
        return f"the calibrated density of {words.things(query.subject)}{rate}"
    measure, own = MEASURES[query.measure], alone(query)
    text = measure.phrase(words, own)
    if unit and measure.units == "per area" and (own.unit or own.per != 1):
        text += f", {unit_name(per_area(str(measure.unit(own)), own.per))}"
    elif unit and own.unit:
        text += f", in {unit_name(own.unit)}"
    if (against := query.against) is None:
        return text
    if isinstance(other := against.other, Query):
        second = phrase(words, other, unit)
        second = f"({second})" if other.against else second
    elif other.per:
        second = f"a stated {exact(other.value, per_area(other.per))} of valid ground"
    else:
        second = f"a stated {exact(other.value, '%' if dimension(own) == 'percent' else None)}"
    text = _PHRASES[against.operation].format(f"{text}," if ", " in text else text, second)
    return f"{text}, times {exact(query.per)}" if query.per != own.per else text


def text(outcome: Outcome) -> str:
    query, words = outcome.query, outcome.describer
    if query.against is None:
        return outcome.measure.sentence(outcome)
    _, first, second, *basis = outcome.findings
    other, counted = query.against.other, _term(words, alone(query), first)
    if first.value is None or second.value is None:
        lacking = other if isinstance(other, Query) and first.value is not None else alone(query)
        return f"There are too few boxes to give {phrase(words, lacking, unit=False)}."
    if is_calibrated_density(query):
        return density_sentence(outcome)
    if plain := differences.figure_of(query):
        return differences.text(phrase(words, plain, unit=False), first, second)
    if isinstance(other, Query):
        both = f"{counted} against {_term(words, other, second)}"
        said = sentence(f"{_against_a_figure(outcome, query.against)}: {both}")
    else:
        said = sentence(_against_a_number(outcome, query.against, counted))
    if isinstance(other, Stated) and other.per:
        said += (
            f" The stated figure is {exact(other.value, per_area(other.per))} times "
            f"{figure(basis[0].value, other.per)} of valid ground."
        )
    return said


def _counts(query: Query) -> bool:
    return MEASURES[query.measure].counts and query.against is None


def _term(words: Describer, query: Query, finding: Finding) -> str:
    if _counts(query):
        return words.counted(query.subject, int(finding.value or 0))
    value = finding.value
    if query.measure == CALIBRATED_TOTAL.name and not query.against and value is not None:
        value = round(float(value))
    return f"{figure(value, finding.unit)} ({phrase(words, query, unit=False)})"


def _direction(outcome: Outcome) -> str:
    """Which side of the second figure the first is on: "4 fewer", "3.5% more"."""
    result, first, second, *_ = outcome.findings
    higher = float(first.value or 0) > float(second.value or 0)
    lower = "fewer" if isinstance(first.value, int) else "less"
    return f"{figure(_unsigned(result.value), result.unit)} {'more' if higher else lower}"


def _unsigned(value: Value) -> Value:
    return abs(value) if isinstance(value, int | float) else value


def _against_a_figure(outcome: Outcome, against: Against) -> str:
    query, words, result, other = outcome.query, outcome.describer, outcome.head, against.other
    assert isinstance(other, Query)
    amount = figure(result.value, result.unit)
    if result.value is None:
        return _BY_ZERO
    if against.operation == "percent":
        return amount
    if against.operation != "ratio":
        return _direction(outcome) if result.value else "no difference"
    if _counts(alone(query)) and _counts(other):
        shared = [one for one in query.subject.regions if one in other.subject.regions]
        own = [one for one in query.subject.regions if one not in shared]
        amount += f" {words.things(query.subject.but(regions=own), 0)}"
    if _counts(other):
        many = "" if query.per == 1 else f"{exact(query.per)} "
        return f"{amount} per {many}{words.things(other.subject, 0 if many else 1)}"
    return (
        amount
        if is_area(outcome.findings[2].unit) and result.unit
        else f"{amount} to {exact(query.per)}"
    )


def _against_a_number(outcome: Outcome, against: Against, counted: str) -> str:
    result, _, second, *basis = outcome.findings
    number = (
        figure(second.value, second.unit) if basis else exact(float(second.value or 0), second.unit)
    )
    stated, amount = f"the {number} that you stated", figure(result.value, result.unit)
    counts, operation = _counts(alone(outcome.query)), against.operation
    if result.value is None:
        return f"{_BY_ZERO}: {counted} against {stated}"
    if operation == "ratio":
        times = "" if outcome.query.per == 1 else f", times {exact(outcome.query.per)}"
        return f"{amount}: {counted} divided by {stated}{times}"
    if operation == "percent":
        return f"{amount} of what you stated: {counted} of {number}"
    if operation == "shortfall" and counts and float(result.value) >= 0:
        return f"{amount if result.value else 'none'} missing: {counted} of {stated}"
    if not result.value:
        return f"no difference from {stated}: {counted}"
    return f"{_direction(outcome)} than {stated}: {counted}"

"""The figures of sample plots in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from skytally.domain.answer import Finding, Value
from skytally.domain.classes import CLASSES, plural
from skytally.measures.base.measure import Outcome
from skytally.measures.base.wording import ROWS_IN_TEXT, bulleted, figure, listed, number, unit_name
from skytally.measures.plots.tallies import plots

PLOTS, ERROR, T_INTERVAL = "plots", "standard error", "t interval"
FIELD, MEASURED = "field count", "measured (%)"
BORROWED = "plots there"
"""A finding, where the place has too few plots of its own and all of them were used."""
DENSITY = "calibrated density"
RELIABLE_PLOTS = 5
FEWEST_OF_ITS_OWN = 3
BORROWING = (
    f"A place with under {FEWEST_OF_ITS_OWN} plots of its own is calibrated by all the plots, so "
    "its interval holds only if detection is as good there as elsewhere."
)


def span(interval: tuple[float, float]) -> str:
    return " to ".join(map(number, interval))


def mean_summary(outcome: Outcome) -> str:
    """Without the rows."""
    head, count = outcome.head, int(outcome.named(PLOTS).value or 0)
    things = outcome.describer.things(outcome.query.subject)
    mean = f"Over {plots(count)}, the mean density of {things} is {figure(head.value, head.unit)}"
    if head.interval is None:
        return f"{mean}. One plot gives no standard error or interval."
    error = figure(outcome.named(ERROR).value)
    text = f"{mean}: standard error {error}, 95% interval {span(head.interval)}."
    detected = sum(int(row["count"] or 0) for row in outcome.named(PLOTS).table)
    text += f" The mean count is {figure(detected / count)} a plot."
    if plain := outcome.named(T_INTERVAL).interval:
        text += (
            " The plots differ widely, so the upper limit allows for skew; the plain t interval "
            f"is {span(plain)}."
        )
    if cut := sum(_is_cut(row) for row in outcome.named(PLOTS).table):
        text += (
            f" For {plots(cut)}, only part is on valid ground there, and it weighs in the mean "
            "by that part."
        )
    return text


def mean_sentence(outcome: Outcome) -> str:
    table, rate = outcome.named(PLOTS).table, unit_name(outcome.head.unit or "")

    def line(row: Mapping[str, Value]) -> str:
        text = f"{row['plot']}: {figure(row[rate])} {rate} ({figure(row['count'])} detected"
        if _is_cut(row):
            text += f" in {figure(row[MEASURED], '%')} of it"
        return text + (f"; {FIELD} {figure(row[FIELD])})" if row.get(FIELD) is not None else ")")

    return mean_summary(outcome) + bulleted([line(row) for row in table[:ROWS_IN_TEXT]], len(table))


def check_sentence(outcome: Outcome) -> str:
    table, rate = outcome.head.table, outcome.named("detection ratio")
    text = (
        f"In {plots(len(table))}, {outcome.say('count')} {outcome.things} were detected against "
        f"{outcome.say(FIELD)} counted in the field"
    )
    if rate.value is not None:
        text += f": {outcome.say(rate.name)}"
        text += f" (95% interval {span(rate.interval)}%)" if rate.interval else ""
    text += (
        f". Detected minus field is {_signed(outcome.named('bias').value)} a plot on average "
        f"(the bias), with an RMSE of {outcome.say('RMSE')}.{_taken_to_be(outcome)}"
    )
    if widest := max(abs(int(row["difference"] or 0)) for row in table):
        worst = [str(row["plot"]) for row in table if abs(int(row["difference"] or 0)) == widest]
        named = worst[:ROWS_IN_TEXT] + ["others"] * (len(worst) > ROWS_IN_TEXT)
        text += f" The largest difference is {widest:,}, in {listed(named)}."
    lines = [
        f"{row['plot']}: {figure(row['count'])} detected, {figure(row[FIELD])} in the field "
        f"({_signed(row['difference'])})"
        for row in table[:ROWS_IN_TEXT]
    ]
    return text + bulleted(lines, len(table))


def total_sentence(outcome: Outcome) -> str:
    head, rate = outcome.head, outcome.named(DENSITY)
    text = f"The calibrated total is {float(head.value or 0):,.0f} {outcome.things}"
    text += f" (95% interval {whole_span(head)})" if head.interval else ""
    if rate.value is not None:
        text += f", or {outcome.say(DENSITY)}"
        text += f" ({span(rate.interval)})" if rate.interval else ""
    return f"{text}: {_how_calibrated(outcome)}"


def density_sentence(outcome: Outcome) -> str:
    """For a calibrated total that was divided by its ground."""
    rate, total, ground = outcome.findings[:3]
    interval = f" (95% interval {span(rate.interval)})" if rate.interval else ""
    return (
        f"The calibrated density is {figure(rate.value, rate.unit)}{interval}: "
        f"{float(total.value or 0):,.0f} {outcome.things} on {figure(ground.value, ground.unit)} "
        f"of valid ground. That total is {_how_calibrated(outcome)}"
    )


def _how_calibrated(outcome: Outcome) -> str:
    head, count = outcome.head, int(outcome.named(PLOTS).value or 0)
    text = (
        f"{outcome.say('count')} detected, times {outcome.say('calibration factor')}. That is "
        f"{outcome.say(FIELD)} counted in the field over {outcome.say('count in the plots')} "
        f"detected, in {plots(count)}."
    )
    if not outcome.named("count").value:
        text += " Where nothing was detected, a ratio cannot tell what was missed."
    elif head.interval is None:
        text += " An interval needs two plots with detections, and a field count above zero."
    if (own := outcome.named(BORROWED).value) is not None:
        text += f" That place has {plots(int(own))} to calibrate by, so all the plots were used."
    return text + _taken_to_be(outcome)


def _taken_to_be(outcome: Outcome) -> str:
    """A file may have oaks beside pines, and a field count does not say which it is of."""
    labels = outcome.query.subject.labels
    if not labels or set(labels) & set(CLASSES):
        return ""
    return f" The field counts are taken to be of {listed(list(map(plural, labels)))} alone."


def basis(outcome: Outcome) -> str:
    """What one group's figure rests on."""
    count, own = int(outcome.named(PLOTS).value or 0), outcome.named(BORROWED).value
    head, text = outcome.head, "none"
    if head.interval:
        ends = span(head.interval) if head.unit else whole_span(head)
        # A density's findings keep the standard error of the total that was divided.
        error = "" if outcome.query.against else f" (standard error {outcome.say(ERROR)})"
        text = ends + error
    if own is not None:
        return f"{text}, from all {plots(count)}, as it has {own or 'none'} of its own"
    return f"{text}, from {plots(count)}" if count else "none, as it has no plot to go by"


def whole_span(total: Finding) -> str:
    return " to ".join(f"{end:,.0f}" for end in total.interval or ())


def sampling_caveats(findings: Sequence[Finding]) -> list[str]:
    count = next(int(one.value or 0) for one in findings if one.name == PLOTS)
    if not findings[0].interval:
        return []
    notes = ["The interval assumes that the plots were placed at random or on a grid."]
    if count < RELIABLE_PLOTS:
        notes.append(f"With under {RELIABLE_PLOTS} plots, an interval is itself rough.")
    return notes


def _is_cut(row: Mapping[str, Value]) -> bool:
    return float(row.get(MEASURED) or 100) < 99


def _signed(value: Value) -> str:
    return ("+" if float(value or 0) > 0 else "") + figure(value)

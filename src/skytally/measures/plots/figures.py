"""What sample plots say of the whole stand."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from skytally.domain.answer import Finding, Value
from skytally.domain.arrays import Floats
from skytally.domain.plan import Query, Selection
from skytally.geometry.regions import by_overlap
from skytally.geometry.ruler import UnanswerableError
from skytally.measures.base.findings import ids_of
from skytally.measures.base.inventory import Inventory
from skytally.measures.base.measure import Measure
from skytally.measures.base.wording import per_area, unit_name
from skytally.measures.plots import wording as words
from skytally.measures.plots.estimates import mean_density, ratio
from skytally.measures.plots.tallies import (
    WHOLE,
    Tally,
    against_the_field,
    count_source,
    in_plots,
    why_not_field_counted,
)
from skytally.measures.plots.wording import BORROWED, ERROR, FIELD, MEASURED, PLOTS, T_INTERVAL

_CHECK = "plot check"


def _mean(inventory: Inventory, query: Query) -> list[Finding]:
    unit, tally = str(PLOT_MEAN.unit(query)), in_plots(inventory, query.subject)
    rate = per_area(unit, query.per)
    if not len(tally):
        return _lacking(query, Finding("plot mean", None, rate), "No plot has valid ground there.")
    areas = tally.areas * inventory.ruler.pixel_area(unit)
    mean = mean_density(tally.counts, areas / query.per, tally.shares)
    if np.ptp(whole := areas / tally.shares) > 0.01 * whole.max():
        inventory.caveats.append("The plots differ in size, and each weighs the same in the mean.")
    columns: dict[str, Sequence[Value]] = {
        "plot": tally.names.tolist(),
        "count": _whole(tally.counts),
        f"area ({unit_name(unit)})": areas.tolist(),
        unit_name(rate): (query.per * tally.counts / areas).tolist(),
    }
    if (tally.shares < WHOLE).any():
        columns[MEASURED] = np.round(100 * tally.shares, 1).tolist()
    # Beside a count of just the dead ones or the oaks, a field count of them all would mislead.
    if not (why_not_field_counted(inventory, query.subject) or np.isnan(tally.field).all()):
        columns[FIELD] = _whole(tally.field)
        inventory.caveats += count_source(inventory.regions)
    findings = [
        Finding("plot mean", mean.value, rate, mean.interval, tally.all_ids),
        Finding(ERROR, mean.error, rate),
        Finding(PLOTS, len(tally), table=_rows(columns)),
        *([Finding(T_INTERVAL, mean.value, rate, mean.symmetric)] if mean.symmetric else []),
    ]
    inventory.caveats += words.sampling_caveats(findings)
    return findings


def _check(inventory: Inventory, query: Query) -> list[Finding]:
    tally = against_the_field(inventory, query.subject)
    if not len(tally):
        raise UnanswerableError("No plot there has a field count and lies wholly on valid ground.")
    differences = tally.counts - tally.field
    found = 100 * tally.counts.sum() / tally.field.sum() if tally.field.any() else None
    ends = ratio(tally.field, tally.counts).interval if found else None
    interval = (100 / ends[1], 100 / ends[0]) if ends else None
    return [
        Finding(_CHECK, None, ids=tally.all_ids, table=_compared(tally)),
        Finding("detection ratio", None if found is None else float(found), "%", interval),
        Finding("bias", float(differences.mean())),
        Finding("RMSE", float(np.sqrt(np.mean(differences**2)))),
        Finding("count", int(tally.counts.sum())),
        Finding(FIELD, int(tally.field.sum())),
    ]


def _total(inventory: Inventory, query: Query) -> list[Finding]:
    subject, borrowed = query.subject, []
    tally, found = against_the_field(inventory, subject), inventory.select(subject)
    kinds = inventory.layers if query.by == "class" else {one.labels for one in query.among}
    if len(kinds) > 1:
        raise UnanswerableError("A plot has one field count, so it cannot calibrate each class.")
    if subject.regions and len(tally) < words.FEWEST_OF_ITS_OWN:
        every = against_the_field(inventory, subject.but(regions=()))
        if len(every) > len(tally):
            tally, borrowed = every, [Finding(BORROWED, len(tally))]
            inventory.caveats.append(words.BORROWING)
    if not tally.counts.any():
        why = "Nothing was detected in the plots, so there is no ratio to calibrate by."
        if not len(tally):
            why = "No plot has a field count and lies wholly on valid ground."
        return _lacking(query, Finding("calibrated total", None), why)
    factor, count = ratio(tally.field, tally.counts), len(found)
    interval = None
    if factor.interval and count:
        interval = (count * factor.interval[0], count * factor.interval[1])
    total = Finding("calibrated total", count * factor.value, None, interval, ids_of(found))
    findings = [
        total,
        Finding(ERROR, factor.error * count if factor.error and count else None),
        Finding("count", count),
        Finding("calibration factor", factor.value, None, factor.interval),
        Finding(FIELD, int(tally.field.sum())),
        Finding("count in the plots", int(tally.counts.sum())),
        Finding(PLOTS, len(tally), table=_compared(tally)),
        *borrowed,
        *_per_hectare(inventory, subject, total),
    ]
    inventory.caveats += words.sampling_caveats(findings)
    return findings


def _per_hectare(inventory: Inventory, subject: Selection, total: Finding) -> list[Finding]:
    if inventory.ruler.scene.ground is None or by_overlap(subject.regions):
        return []
    area = float(inventory.ground(subject).area * inventory.ruler.pixel_area("ha"))
    interval = total.interval and (total.interval[0] / area, total.interval[1] / area)
    return [Finding(words.DENSITY, float(total.value or 0) / area, per_area("ha"), interval)]


def _lacking(query: Query, blank: Finding, why: str) -> list[Finding]:
    """One group with no figure must not cost the others theirs."""
    if not query.grouped:
        raise UnanswerableError(why)
    return [blank]


def _compared(tally: Tally) -> tuple[dict[str, Value], ...]:
    return _rows(
        {
            "plot": tally.names.tolist(),
            "count": _whole(tally.counts),
            FIELD: _whole(tally.field),
            "difference": _whole(tally.counts - tally.field),
        }
    )


def _whole(values: Floats) -> list[int | None]:
    return [None if np.isnan(value) else int(value) for value in values]


def _rows(columns: dict[str, Sequence[Value]]) -> tuple[dict[str, Value], ...]:
    return tuple(
        dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
    )


PLOT_MEAN = Measure(
    name="plot_mean",
    meaning="the mean per hectare over sample plots, with its standard error and 95% interval",
    compute=_mean,
    phrase=lambda says, query: f"the mean density of {says.things(query.subject)} over the plots",
    sentence=words.mean_sentence,
    tables=(PLOTS,),
    units="per area",
    needs_plots=True,
    local=True,
    of_crowns=True,
    tallies=True,
)

PLOT_CHECK = Measure(
    name="plot_check",
    meaning="each sample plot's field count against its detections, with the bias and RMSE",
    compute=_check,
    phrase=lambda says, query: f"detected against field counts of {says.things(query.subject)}",
    sentence=words.check_sentence,
    tables=(_CHECK,),
    gives="table",
    needs_plots=True,
    of_crowns=True,
)

CALIBRATED_TOTAL = Measure(
    name="calibrated_total",
    meaning="the count, times field over detected in the sample plots, with a 95% interval",
    compute=_total,
    phrase=lambda says, query: f"the calibrated total of {says.things(query.subject)}",
    sentence=words.total_sentence,
    tables=(PLOTS,),
    needs_plots=True,
    of_crowns=True,
)

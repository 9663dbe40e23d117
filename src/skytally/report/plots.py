"""The report's section on sample plots."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from skytally.domain.answer import Answer, Value
from skytally.domain.classes import plural
from skytally.domain.plan import Query, Selection
from skytally.measures.base.wording import listed
from skytally.measures.plots.tallies import count_source
from skytally.measures.plots.wording import FIELD, PLOTS, T_INTERVAL
from skytally.report.content import Block, Heading, Text, columns_in, signed, table_of, written
from skytally.report.figures import Figures, found
from skytally.report.maps import crowded, plot_map


@dataclass(frozen=True)
class Plots:
    subject: Selection
    mean: Answer
    check: Answer | None
    total: Answer | None

    @property
    def things(self) -> str:
        return listed([plural(label) for label in self.subject.labels])

    def total_figure(self, name: str) -> Value:
        return finding.value if (finding := found(self.total, name)) else None


def plots_of(figures: Figures) -> Plots | None:
    """They are of the trees, or else of all that the report covers."""
    plots = [zone.plot for zone in figures.chat.project.zones if zone.plot]
    subject = figures.trees if figures.trees.labels else Selection(labels=tuple(figures.labels))
    query = Query(measure="plot_mean", subject=subject, unit=figures.land_unit)
    if not plots or not (mean := figures.ask(query, explain=True)):
        return None
    check = total = None
    if any(plot.field_count is not None for plot in plots):
        check = figures.ask(Query(measure="plot_check", subject=subject), explain=True)
        total = figures.ask(Query(measure="calibrated_total", subject=subject), explain=True)
    figures.used |= {"plots", *["calibration"] * bool(total)}
    return Plots(subject, mean, check, total)


def plot_section(figures: Figures, plots: Plots) -> Iterator[Block]:
    if not (table := found(plots.mean, PLOTS)):
        return
    columns = columns_in(table)
    columns = {_title(title): values for title, values in columns.items()}
    if compared := found(plots.check):
        differences = {row["plot"]: signed(row["difference"]) for row in compared.table}
        columns["Detected minus field"] = [differences.get(name) for name in columns["Plot"]]
    yield Heading("Sample plots")
    if plots.check:
        yield Text(_agreement(plots.check, plots.things))
    yield table_of(columns)
    if FIELD in table.table[0]:
        yield from (Text(source, quiet=True) for source in count_source(figures.regions))
    if (plain := found(plots.mean, T_INTERVAL)) and plain.interval:
        low, high = map(written, plain.interval)
        yield Text(
            "The plots differ widely, so the upper limit of their mean allows for skew. The plain "
            f"t interval is {low} to {high}.",
            quiet=True,
        )
    if crowded(figures):  # the stands' names left them no room on the first map
        yield plot_map(figures)


def _title(title: str) -> str:
    if title.startswith("Per "):
        return f"Detected ({title.lower().replace('hectare', 'ha')})"
    return {"Count": "Detected", "Measured (%)": "On the image (%)"}.get(title, title)


def _agreement(check: Answer, things: str) -> str:
    value = {finding.name: finding.value for finding in check.findings}
    text = (
        f"In the plots that have a field count, {written(value['count'])} {things} were detected "
        f"and {written(value[FIELD])} were counted on the ground"
    )
    if rate := found(check, "detection ratio"):
        ends = [written(end, 0) for end in rate.interval or ()]
        interval = f" (95% interval: {ends[0]} to {ends[1]}%)" if ends else ""
        text += f", a detection rate of {written(rate.value, 0)}%{interval}"
    return (
        f"{text}. The mean difference is {signed(value['bias'])} a plot, and the root mean "
        f"square error {written(value['RMSE'])}."
    )

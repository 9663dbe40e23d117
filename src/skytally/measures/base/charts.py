"""Charts of the tables in an answer's findings. They compute nothing of their own."""

from __future__ import annotations

import io
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from skytally.domain.answer import Answer, Finding

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_BLUE, _GREY = "#0072b2", "#6b7280"
_MOST_BARS = 25
_SQUARED = str.maketrans("2", "²")


@dataclass(frozen=True)
class Chart:
    title: str
    finding: Finding
    plot: Callable[[Axes, Finding], None]

    def to_png(self) -> bytes:
        # Without pyplot, whose state is shared between threads and which may want a screen.
        from matplotlib.figure import Figure

        figure = Figure(figsize=(6, 4.5), dpi=160, layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        self.plot(axes, self.finding)
        title = textwrap.fill(self.title, 60, max_lines=3)
        figure.suptitle(title, x=0.02, ha="left", size=11, weight="bold", parse_math=False)
        buffer = io.BytesIO()
        figure.savefig(buffer, format="png", metadata={"Software": None})
        return buffer.getvalue()


def charts_of(answer: Answer) -> list[Chart]:
    """Cheap: nothing is drawn until ``to_png``."""
    charts = []
    for finding in (finding for finding in answer.findings if finding.table):
        name, columns = finding.name, list(finding.table[0])
        if name.endswith(" histogram"):
            charts.append(Chart(name.capitalize(), finding, _histogram))
        elif name == "Ripley's L":
            charts.append(Chart(name, finding, _ripley))
        elif name == "breakdown" and all(map(_is_number, _column(finding, "value"))):
            charts.append(Chart(_breakdown_title(answer), finding, _bars))
        elif columns in (["quadrant", "count"], ["band", "count"]):
            label = name.removesuffix(" most in").removesuffix(" score bands")
            by = "score band" if columns[0] == "band" else "quadrant"
            charts.append(Chart(f"{label} count by {by}", finding, _bars))
    return charts


def _breakdown_title(answer: Answer) -> str:
    alone = answer.plan is not None and len(answer.plan.queries) == 1
    return answer.understood_as.rstrip(".") if alone else "Breakdown"


def _column(finding: Finding, name: str) -> list[Any]:
    return [row.get(name) for row in finding.table]


def _is_number(value: object) -> bool:
    return value is None or type(value) in (int, float)


def _titled(quantity: str, unit: str | None) -> str:
    return f"{quantity} ({unit.translate(_SQUARED)})" if unit else quantity


def _histogram(axes: Axes, finding: Finding) -> None:
    starts, ends = _column(finding, "from"), _column(finding, "to")
    widths = [end - start for start, end in zip(starts, ends, strict=True)]
    axes.bar(starts, _column(finding, "count"), widths, align="edge", color=_BLUE, edgecolor="w")
    axes.set_xlabel(_titled(finding.name.split()[0].capitalize(), finding.unit))
    axes.set_ylabel("Boxes")
    axes.locator_params(axis="y", integer=True)


def _bars(axes: Axes, finding: Finding) -> None:
    names, values = (_column(finding, key) for key in list(finding.table[0])[:2])
    rows = list(range(len(names)))
    counts = all(isinstance(value, int) for value in values)
    label = "Count" if counts else (finding.unit or "").translate(_SQUARED).replace("%", "Percent")
    if len(rows) > _MOST_BARS:
        label += f"; the {_MOST_BARS} highest of {len(rows):,}"
        rows = sorted(rows, key=lambda row: -(values[row] or 0))[:_MOST_BARS]
    places = range(len(rows))
    axes.barh(places, [values[row] or 0 for row in rows], 0.65, color=_BLUE)
    lows, highs = _column(finding, "low"), _column(finding, "high")
    for place, row in enumerate(rows):
        if highs[row] is not None:
            axes.plot([lows[row], highs[row]], [place, place], color="black", marker="|")
        end = (highs[row] or values[row] or 0, place)
        axes.annotate(_printed(values[row]), end, (5, 0), textcoords="offset points", va="center")
    if any(high is not None for high in highs):
        label += ", with 95% intervals"
    ticks = [textwrap.wrap(str(names[row]), 28, max_lines=1, placeholder="…") for row in rows]
    axes.set_yticks(places, ["".join(tick) for tick in ticks], parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.locator_params(axis="x", integer=counts)
    axes.set_xlabel(label)


def _printed(value: float | None) -> str:
    if value is None:
        return "none"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _ripley(axes: Axes, finding: Finding) -> None:
    radii = _column(finding, "radius")
    low, high, observed = (
        [value - radius for value, radius in zip(_column(finding, key), radii, strict=True)]
        for key in ("low", "high", "L")
    )
    axes.fill_between(radii, low, high, color=_GREY, alpha=0.2, lw=0, label="Random (95% envelope)")
    axes.axhline(0, color=_GREY, linewidth=0.8)
    axes.plot(radii, observed, color=_BLUE, linewidth=2, label="Observed")
    axes.set_xlabel(_titled("Distance r", finding.unit))
    axes.set_ylabel(_titled("L(r) - r", finding.unit) + "; higher is more clustered")
    axes.legend(frameon=False)

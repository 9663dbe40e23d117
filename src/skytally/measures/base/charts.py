"""Charts of findings' tables. They compute nothing, and draw only when asked."""

from __future__ import annotations

import io
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from skytally.domain.answer import Finding

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE, GREY = "#0072b2", "#6b7280"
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
        from matplotlib.font_manager import FontProperties, fontManager
        from matplotlib.text import Text

        from skytally.fonts import font_files

        figure = Figure(figsize=(6, 4.5), dpi=160, layout="constrained")
        axes = figure.subplots()
        axes.spines[["top", "right"]].set_visible(False)
        self.plot(axes, self.finding)
        title = textwrap.fill(self.title, 60, max_lines=3)
        figure.suptitle(title, x=0.02, ha="left", size=11, weight="bold", parse_math=False)
        names = [label.get_text() for label in axes.get_yticklabels()]
        lines = max((name.count("\n") + 1 for name in names), default=1)
        figure.set_figheight(max(4.5, 1.5 + 0.18 * lines * len(names)))
        files = font_files(" ".join([title, *names]))
        for file in files[1:]:
            fontManager.addfont(file)
        families = [FontProperties(fname=file).get_name() for file in files]
        for text in figure.findobj(Text) if files[1:] else ():
            text.set(fontfamily=families, fontweight="normal")  # a fallback may have no bold
        buffer = io.BytesIO()
        figure.savefig(buffer, format="png", metadata={"Software": None})
        return buffer.getvalue()


def columns_of(finding: Finding) -> tuple[str, ...]:
    return tuple(finding.table[0]) if finding.table else ()


def column(finding: Finding, name: str) -> list[Any]:
    return [row.get(name) for row in finding.table]


def titled(quantity: str, unit: str | None) -> str:
    return f"{quantity} ({unit.translate(_SQUARED)})" if unit else quantity


def bars(axes: Axes, finding: Finding) -> None:
    names, values = (column(finding, key) for key in list(finding.table[0])[:2])
    rows = list(range(len(names)))
    counts = all(isinstance(value, int) for value in values)
    label = "Count" if counts else (finding.unit or "").translate(_SQUARED).replace("%", "Percent")
    if len(rows) > _MOST_BARS:
        label += f"; the {_MOST_BARS} highest of {len(rows):,}"
        rows = sorted(rows, key=lambda row: -(values[row] or 0))[:_MOST_BARS]
    places = range(len(rows))
    axes.barh(places, [values[row] or 0 for row in rows], 0.65, color=BLUE)
    lows, highs = column(finding, "low"), column(finding, "high")
    for place, row in enumerate(rows):
        if highs[row] is not None:
            axes.plot([lows[row], highs[row]], [place, place], color="black", marker="|")
        end = (highs[row] or values[row] or 0, place)
        axes.annotate(_printed(values[row]), end, (5, 0), textcoords="offset points", va="center")
    if any(high is not None for high in highs):
        label += ", with 95% intervals"
    axes.set_yticks(places, [textwrap.fill(str(names[row]), 26) for row in rows], parse_math=False)
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.locator_params(axis="x", integer=counts)
    axes.set_xlabel(label)


def _printed(value: float | None) -> str:
    if value is None:
        return "none"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"

"""Bar charts of size classes, side by side in one picture."""

from __future__ import annotations

import io
from collections.abc import Sequence
from dataclasses import dataclass

_GREEN, _GREY = "#2f7d65", "#565d66"
_FEWEST_PLACES = 5
_MOST_UPRIGHT_LETTERS = 42
"""Of all a chart's class names together, on half of a page's width."""


@dataclass(frozen=True)
class Bars:
    classes: Sequence[str]
    counts: Sequence[int]
    across: str
    up: str
    """The titles of the axes."""


def as_png(charts: Sequence[Bars]) -> bytes:
    # Without pyplot, whose state is shared between threads and which may want a screen.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.9, 2.0), dpi=220, layout="constrained")
    for axes, chart in zip(figure.subplots(1, len(charts), squeeze=False)[0], charts, strict=True):
        places = range(len(chart.classes))
        axes.bar(places, chart.counts, 0.85, color=_GREEN, zorder=2)
        axes.set_xlim(-0.6, max(len(places), _FEWEST_PLACES) - 0.4)
        slanted = (
            max(map(len, chart.classes)) * len(places) * len(charts) > 2 * _MOST_UPRIGHT_LETTERS
        )
        turn = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if slanted else {}
        axes.set_xticks(places, chart.classes, parse_math=False, **turn)
        axes.set_xlabel(chart.across, size=8, parse_math=False)
        axes.set_ylabel(chart.up, size=8, parse_math=False)
        axes.locator_params(axis="y", integer=True, nbins=5)
        axes.yaxis.set_major_formatter("{x:,.0f}")
        axes.tick_params(labelsize=7, length=0, labelcolor=_GREY)
        axes.spines[["top", "right", "left"]].set_visible(False)
        axes.grid(axis="y", color="#e3e6e5", linewidth=0.6)
    figure.savefig(buffer := io.BytesIO(), format="png", metadata={"Software": None})
    return buffer.getvalue()

"""Which column of a table of sample plots has the field counts, and what they are."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from skytally.domain.arrays import Floats
from skytally.domain.scene import Plot
from skytally.formats.files import some_of
from skytally.formats.plots import titles as plot_titles
from skytally.formats.plots.cells import numbers, problem
from skytally.formats.tables import Table


def field_counts(table: Table, taken: Sequence[str]) -> tuple[list[Plot], list[str]]:
    """With warnings. ``taken`` are the titles that hold something else."""
    titles = [title for title in table.columns if title not in taken]
    counts = plot_titles.count_titles(titles)
    mentioned = [one for one in titles if one in counts or plot_titles.mentions_a_count(one)]
    if not mentioned:
        return [Plot()] * len(table.lines), []
    if (title := _plainly_the_count(table, counts, mentioned)) is None:
        why = "each could be it" if counts[1:] else "it must be of all that stood in the plot"
        cause = (
            f"no field count was taken from {some_of(counts if counts[1:] else mentioned)}: "
            f'{why}. Give the column that has it the title "Field count".'
        )
        return [Plot(why_uncounted=cause)] * len(table.lines), [f"In {table.name}, {cause}"]
    values = _values(table, title)
    for row in np.flatnonzero((values < 0) | (values % 1 > 0) | (values > 1e9))[:1]:
        raise problem(
            table,
            row,
            f"{table.columns[title][row].strip()[:40]} in the column {title} is not a count. Give "
            "the number in the plot, or rename the column if it is per hectare or per acre.",
        )
    trees, named = plot_titles.mentions_trees(title), " ".join(title.split())
    return [Plot(None if np.isnan(one) else float(one), trees, named) for one in values], []


def _plainly_the_count(table: Table, counts: list[str], mentioned: list[str]) -> str | None:
    if len(mentioned) == 1:
        return next(iter(counts), None)
    plainest = plot_titles.plainest_counts(counts)
    if len(plainest) != 1:
        return None
    (title,) = plainest
    if plot_titles.squeezed(title) == "fieldcount":
        return title
    # More were measured than this has, so they are no subsample of it.
    measured = filter(plot_titles.may_be_a_subsample, counts)
    more = any((_values(table, one) > _values(table, title)).any() for one in measured)
    return None if more else title


def _values(table: Table, title: str) -> Floats:
    cells = [cell if re.search(r"\d", cell) else "" for cell in table.columns[title]]
    return numbers(table, title, [re.sub("(tree|stem)s?$", "", cell) for cell in cells])

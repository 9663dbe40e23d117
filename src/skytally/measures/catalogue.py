"""Every measure, by name. The plan's checks, the MCP tools and the model's prompt follow this."""

from collections.abc import Mapping
from importlib import import_module

from skytally.measures.base.measure import Measure

_MODULES = (
    "count",
    "density",
    "cover",
    "share",
    "sizes",
    "quadratic_mean",
    "top_height",
    "listing",
    "neighbours",
    "groups",
    "pattern",
    "gaps",
    "summary",
    "stand_table",
    "change",
    "zones",
    "plots.figures",
    "rows",
    "survival",
)

MEASURES: Mapping[str, Measure] = {
    defined.name: defined
    for module in _MODULES
    for defined in vars(import_module(f"{__package__}.{module}")).values()
    if isinstance(defined, Measure)
}

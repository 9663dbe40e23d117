"""What a report says about itself: its title, whom it is for and by, its date and its units."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from skytally.errors import InputError

Units = Literal["metric", "us"]


@dataclass(frozen=True)
class ReportDetails:
    """All are free text but ``units``. With no title the report is named for its image."""

    title: str = ""
    client: str = ""
    author: str = ""
    date: str = ""
    """Today's, if it is empty."""
    units: Units = "metric"

    def __post_init__(self) -> None:
        if self.units not in get_args(Units):
            raise InputError(f"A report's units are 'metric' or 'us', not {self.units!r}.")

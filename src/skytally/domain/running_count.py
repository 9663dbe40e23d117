"""What can be said of a count while its detector is still at work."""

from __future__ import annotations

import math
from dataclasses import dataclass

from skytally.domain.classes import plural


@dataclass(frozen=True)
class RunningEstimate:
    """Of the boxes that the detector will have found, so it says nothing of that one's errors."""

    label: str
    count: int
    low: int
    high: int
    """With ``low``, a 95% interval. Once all has been searched, both are the count."""
    share: float
    """Of the ground, that has been searched."""
    whole_image: bool = True

    @property
    def text(self) -> str:
        """Rounded to the digits that the interval supports, and the interval outwards."""
        step = 10 ** max(0, int(math.log10(max(1, self.high - self.low))) - 1)
        low, high = self.low // step * step, -(-self.high // step) * step
        place = "the image" if self.whole_image else "that place"
        if self.low == self.high:
            return f"The detector's count of {plural(self.label)} in {place} is {self.count:,}"
        about = f"about {round(self.count / step) * step:,} {plural(self.label)}"
        return (
            f"Estimate from {max(1, int(100 * self.share))}% of {place}: the detector will find "
            f"{about} in all (95% interval {low:,} to {high:,})"
        )


@dataclass(frozen=True)
class Searched:
    """The ground that was searched since the last event, and what was found, in image pixels."""

    areas: list[list[float]]
    """Left, top, right and bottom."""
    centres: list[list[float]]

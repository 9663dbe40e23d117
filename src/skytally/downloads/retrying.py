"""How long to leave a busy HTTP server alone, be it the hub or a model's endpoint."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Generator, Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import TypeVar

from skytally.downloads.child import POLL_S

T = TypeVar("T")

_RESET = re.compile(r";\s*t=(\d+)")


def is_busy(status: int) -> bool:
    """Whether the same request may succeed later."""
    return status in (408, 429) or status >= 500


def asked_wait(status: int, headers: Mapping[str, str]) -> float | None:
    """In seconds, if the server names any. ``headers`` must answer to lower-case names."""
    given = headers.get("retry-after", "").strip()
    if given.isdecimal():
        return float(given)
    if date := parsedate_tz(given):
        return max(0.0, mktime_tz(date) - time.time())
    # The hub's own way. Every reply has this header, but only a 429 is cured by the reset.
    if status == 429 and (reset := _RESET.search(headers.get("ratelimit", ""))):
        return float(reset[1]) + 1  # it is in whole seconds, rounded down
    return None


def pausing(seconds: float, tick: T) -> Generator[T, None, None]:
    """Sleeps, and yields ``tick`` often enough that the caller can be stopped."""
    steps = math.ceil(seconds / POLL_S)
    for _ in range(steps):
        time.sleep(seconds / steps)
        yield tick

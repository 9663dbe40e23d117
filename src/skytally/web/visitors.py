"""The desks of recent visitors. An idle one leaves memory, and is read back when needed."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

from skytally.web.site import Site
from skytally.web.visitor import Visitor

IDLE_SECONDS = 3600


class Visitors:
    def __init__(self, site: Site, clock: Callable[[], float] = time.monotonic) -> None:
        self.site = site
        self._clock = clock
        self._desks: dict[str, Visitor] = {}
        self._used_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def of(self, visitor: str) -> Visitor:
        with self._lock:
            if visitor not in self._desks:
                self._desks[visitor] = Visitor(self.site, self.site.folder / "visitors" / visitor)
            self._used_at[visitor] = self._clock()
            return self._desks[visitor]

    def close_idle(self) -> None:
        with self._lock:
            for visitor, desk in list(self._desks.items()):
                if desk.jobs.current is not None:
                    self._used_at[visitor] = self._clock()
                elif self._clock() - self._used_at[visitor] >= IDLE_SECONDS:
                    del self._desks[visitor], self._used_at[visitor]
                    desk.close()

    def stop_work(self) -> None:
        with self._lock:
            for desk in self._desks.values():
                desk.jobs.stop()

    def close(self) -> None:
        self.stop_work()
        with self._lock:
            while self._desks:
                self._desks.popitem()[1].close()

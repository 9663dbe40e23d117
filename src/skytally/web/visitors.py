"""Recent visitors. An idle one leaves memory, and is read back when needed."""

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
        self._visitors: dict[str, Visitor] = {}
        self._used_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def of(self, key: str) -> Visitor:
        with self._lock:
            if key not in self._visitors:
                self._visitors[key] = Visitor(self.site, self.site.folder / "visitors" / key)
            self._used_at[key] = self._clock()
            return self._visitors[key]

    def close_idle(self) -> None:
        with self._lock:
            for key, visitor in list(self._visitors.items()):
                if visitor.jobs.current is not None:
                    self._used_at[key] = self._clock()
                elif self._clock() - self._used_at[key] >= IDLE_SECONDS:
                    del self._visitors[key], self._used_at[key]
                    visitor.close()

    def stop_work(self) -> None:
        with self._lock:
            for visitor in self._visitors.values():
                visitor.jobs.stop()

    def close(self) -> None:
        self.stop_work()
        with self._lock:
            while self._visitors:
                self._visitors.popitem()[1].close()

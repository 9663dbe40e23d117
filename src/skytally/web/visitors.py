"""Which visitors, and which of their images, are in memory."""

from __future__ import annotations

import ctypes
import gc
import platform
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from skytally.web.site import Site
from skytally.web.visitor import Visitor

IDLE_SECONDS = 3600
MOST_OPEN = 4
"""Images that nobody is using. Any other is opened again when it is wanted."""
_IN_USE_SECONDS = 5


class Visitors:
    def __init__(self, site: Site, clock: Callable[[], float] = time.monotonic) -> None:
        self.site = site
        self._clock = clock
        self._visitors: dict[str, Visitor] = {}
        self._used_at: dict[str, float] = {}
        self._requests: Counter[str] = Counter()
        self._lock = threading.RLock()

    def of(self, key: str) -> Visitor:
        with self._lock:
            if key not in self._visitors:
                self._visitors[key] = Visitor(self.site, self.site.folder / "visitors" / key)
            self._used_at[key] = self._clock()
            return self._visitors[key]

    @contextmanager
    def in_use(self, key: str) -> Iterator[Visitor]:
        """Their image stays open meanwhile."""
        with self._lock:
            visitor = self.of(key)
            self._requests[key] += 1
        try:
            yield visitor
        finally:
            with self._lock:
                self._requests -= Counter([key])

    def free_unused(self) -> None:
        with self._lock:
            now, unused = self._clock(), []
            for key, visitor in list(self._visitors.items()):
                if visitor.jobs.current is not None or key in self._requests:
                    self._used_at[key] = now
                elif now - self._used_at[key] >= IDLE_SECONDS:
                    del self._visitors[key], self._used_at[key]
                    visitor.close()
                elif visitor.opened and now - self._used_at[key] >= _IN_USE_SECONDS:
                    unused.append(key)
            for key in (surplus := sorted(unused, key=self._used_at.__getitem__)[:-MOST_OPEN]):
                self._visitors[key].release()
        if surplus:
            _return_freed_memory()

    def stop_work(self) -> None:
        with self._lock:
            for visitor in self._visitors.values():
                visitor.jobs.stop(for_good=True)

    def close(self) -> None:
        self.stop_work()
        with self._lock:
            while self._visitors:
                self._visitors.popitem()[1].close()


def _return_freed_memory() -> None:
    """glibc keeps what is freed in a pool for each thread, which would grow with every visitor."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)

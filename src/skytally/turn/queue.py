"""One turn at a time for each conversation."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Generator
from contextlib import closing

from skytally.domain.events import Event, Progress

_POLL_S = 0.1


class TurnQueue:
    """A turn waits for one that another thread is reading, and cancels one left by its own."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reader: int | None = None
        self._current: weakref.ref[Generator[Event, None, None]] | None = None

    def queued(self, events: Generator[Event, None, None]) -> Generator[Event, None, None]:
        def in_turn() -> Generator[Event, None, None]:
            unfinished = self._current and self._current()
            if unfinished and self._reader == threading.get_ident():
                unfinished.close()
            while not self._lock.acquire(timeout=_POLL_S):
                yield Progress("planner", "Waiting for the previous question")
            try:
                self._current, self._reader = itself, threading.get_ident()
                with closing(events):
                    for event in events:
                        if event.kind == "answer":
                            break
                        yield event
                        self._reader = threading.get_ident()
            finally:
                self._current = self._reader = None
                self._lock.release()
            yield event  # outside the lock, since a reader may well stop at the answer

        stream = in_turn()
        itself = weakref.ref(stream)
        return stream

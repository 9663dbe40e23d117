"""A visitor's slow work, done in order, and the changes that their pages wait for.

A job belongs to no request, so it goes on through a reload and never holds up another visitor. Its
thread ends with it, and frees the buffers that the models keep for each thread.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from skytally.domain.events import Event, Progress
from skytally.domain.running_count import Searched
from skytally.errors import InputError, SkytallyError
from skytally.web.search_picture import SearchPicture

log = logging.getLogger(__name__)

_MOST_WAITING = 10
_ENDED_KEPT = 30
_MODEL_LOGS = ("skytally.detection", "skytally.downloads")

Orders = dict[str, Any]
"""What the page that asked is to do next; see ``follow`` in ``shell.js``."""
EventSink = Callable[[Event], None]
JobWork = Callable[[EventSink], Any]


class StoppedError(SkytallyError):
    """Raised inside the work, at its next report after Stop."""


class Job:
    def __init__(self, job_id: str, question: str | None, moved: Callable[[], None]) -> None:
        self.id, self.question, self._moved = job_id, question, moved
        self.progress: Progress | None = None
        self.searched: list[Searched] = []
        """Of the detection that is under way. Another detection has another list."""
        self.picture: SearchPicture | None = None
        self.text = ""
        self.error: Exception | None = None
        self.orders: Orders = {}
        self.stopping = threading.Event()
        self.finished: Future[None] = Future()
        self.finished.set_running_or_notify_cancel()  # a page that stops watching cannot cancel it

    def report(self, event: Event) -> None:
        # An answer is stored by the time it is reported, so it is too late to stop it.
        if self.stopping.is_set() and event.kind != "answer":
            estimate = self.progress and self.progress.estimate
            last = f" {estimate.text}." if estimate else ""
            raise StoppedError(f"Stopped. The work done so far is kept for the next time.{last}")
        if event.kind == "progress":
            self.show(event)
        elif event.kind == "text":
            self.text += event.text
            self.show(None)

    def show(self, progress: Progress | None) -> None:
        if progress and progress.searched and progress.done != progress.total:
            self.searched.append(progress.searched)
        else:
            self.searched = []
        self.progress = progress
        self._moved()


class _Relay(logging.Handler):
    """Detectors tell of a download or a conversion only in the log, and it can take minutes."""

    def __init__(self, job: Job) -> None:
        super().__init__(logging.INFO)
        self._job, self._thread = job, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread:
            self._job.show(Progress("models", record.getMessage()))


class Snapshot(NamedTuple):
    run: str
    """Another one means that the jobs of the last were lost, as by a restart."""
    seen: str
    """It changes with anything."""
    drawn: str
    """It changes when the page has to be drawn again."""
    waiting: tuple[Job, ...]
    ended: tuple[Job, ...]


class Jobs:
    def __init__(self) -> None:
        self._waiting: deque[Job] = deque()
        self._ended: deque[Job] = deque(maxlen=_ENDED_KEPT)
        self._lock = threading.RLock()
        self._run_id, self._changes, self._redraws = secrets.token_hex(4), 0, 0
        self._watchers: set[Callable[[], object]] = set()
        self.closing = False

    @property
    def current(self) -> Job | None:
        with self._lock:
            return self._waiting[0] if self._waiting else None

    def snapshot(self) -> Snapshot:
        with self._lock:
            seen, drawn = (f"{self._run_id}.{count}" for count in (self._changes, self._redraws))
            return Snapshot(self._run_id, seen, drawn, tuple(self._waiting), tuple(self._ended))

    def knows(self, job_id: str) -> bool:
        with self._lock:
            return any(job.id == job_id for job in (*self._waiting, *self._ended))

    def add(self, work: JobWork, question: str | None = None, job_id: str = "") -> Job:
        job = Job(job_id, question, self.changed)
        with self._lock:
            if len(self._waiting) >= _MOST_WAITING:
                raise InputError("Too much is waiting. Let it finish, or press Stop.")
            ahead = [other.finished for other in self._waiting]
            self._waiting.append(job)
            threading.Thread(target=self._run, args=(job, work, ahead), name="skytally-job").start()
        return job

    def settle(self, job_id: str, orders: Orders | None = None) -> None:
        """For work that needed no turn."""
        job = Job(job_id, None, self.changed)
        job.orders = orders or {}
        self._end(job)

    def changed(self, *, redraw: bool = False) -> None:
        with self._lock:
            self._changes += 1
            self._redraws += redraw
            for wake in self._watchers:
                wake()

    async def change_from(self, seen: str, seconds: float) -> None:
        event = asyncio.Event()
        wake = partial(asyncio.get_running_loop().call_soon_threadsafe, event.set)
        with self._lock:
            if self.snapshot().seen != seen or self.closing:
                return
            self._watchers.add(wake)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(event.wait(), seconds)
        finally:
            with self._lock:
                self._watchers.remove(wake)

    def stop(self, *, for_good: bool = False) -> None:
        with self._lock:
            self.closing |= for_good
            for job in self._waiting:
                job.stopping.set()
            self.changed()

    def close(self) -> None:
        self.stop(for_good=True)
        wait([job.finished for job in self.snapshot().waiting])

    def _end(self, job: Job) -> None:
        with self._lock:
            if job is self.current:
                self._waiting.popleft()
            # One that the server's end cut short is not over: its page sends it again.
            if not (self.closing and job.error):
                self._ended.append(job)
            self.changed(redraw=True)

    def _run(self, job: Job, work: JobWork, ahead: list[Future[None]]) -> None:
        wait(ahead)
        relay = _Relay(job)
        for name in _MODEL_LOGS:
            logging.getLogger(name).addHandler(relay)
        try:
            job.report(Progress("start", "Starting"))
            job.orders = work(job.report)
        except Exception as error:
            if not isinstance(error, SkytallyError):
                log.exception("A visitor's request failed.")
            # Its traceback would hold on to all that the work had in memory.
            job.error = error.with_traceback(None)
        finally:
            for name in _MODEL_LOGS:
                logging.getLogger(name).removeHandler(relay)
            job.searched, job.picture = [], None
            self._end(job)
            job.finished.set_result(None)

"""A visitor's slow work, done in order on a thread of its own.

It belongs to no request, so it goes on through a reload and never holds up another visitor.
"""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from skytally.domain.events import Event, Progress
from skytally.errors import InputError, SkytallyError

log = logging.getLogger(__name__)

_MOST_WAITING = 10
_MODEL_LOGS = ("skytally.detection", "skytally.downloads")


class StoppedError(SkytallyError):
    """Raised inside the work, at its next report after Stop."""


class Job:
    def __init__(self, question: str | None) -> None:
        self.question = question
        self.progress: Progress | None = None
        self.text = ""
        self.error: Exception | None = None
        self.stopping = threading.Event()
        self.finished: Future[None] = Future()
        self.finished.set_running_or_notify_cancel()  # a page that stops watching cannot cancel it

    def report(self, event: Event) -> None:
        # An answer is stored by the time it is reported, so it is too late to stop it.
        if self.stopping.is_set() and event.kind != "answer":
            raise StoppedError("Stopped. The work done so far is kept for the next time.")
        if event.kind == "progress":
            self.progress = event
        elif event.kind == "text":
            self.progress, self.text = None, self.text + event.text


class _Relay(logging.Handler):
    """Detectors tell of a download or a conversion only in the log, and it can take minutes."""

    def __init__(self, job: Job) -> None:
        super().__init__(logging.INFO)
        self._job, self._thread = job, threading.get_ident()

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread:
            self._job.progress = Progress("models", record.getMessage())


EventSink = Callable[[Event], None]
JobWork = Callable[[EventSink], object]


class Jobs:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "skytally-visitor")
        self._waiting: deque[Job] = deque()
        self._lock = threading.Lock()

    @property
    def current(self) -> Job | None:
        with self._lock:
            return self._waiting[0] if self._waiting else None

    @property
    def questions_waiting(self) -> list[str]:
        with self._lock:
            return [job.question for job in list(self._waiting)[1:] if job.question]

    def add(self, work: JobWork, question: str | None = None) -> Job:
        job = Job(question)
        with self._lock:
            if len(self._waiting) >= _MOST_WAITING:
                raise InputError("Too much is waiting. Let it finish, or press Stop.")
            self._waiting.append(job)
            self._thread.submit(self._run, job, work)
        return job

    def stop(self) -> None:
        with self._lock:
            for job in self._waiting:
                job.stopping.set()

    def close(self) -> None:
        self.stop()
        self._thread.shutdown()

    def _run(self, job: Job, work: JobWork) -> None:
        relay = _Relay(job)
        for name in _MODEL_LOGS:
            logging.getLogger(name).addHandler(relay)
        try:
            job.report(Progress("start", "Starting"))
            work(job.report)
        except Exception as error:
            if not isinstance(error, SkytallyError):
                log.exception("A visitor's request failed.")
            job.error = error
        finally:
            for name in _MODEL_LOGS:
                logging.getLogger(name).removeHandler(relay)
            with self._lock:
                self._waiting.popleft()
            job.finished.set_result(None)

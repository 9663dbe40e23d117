"""Progress, notes and questions on standard error; results are printed by the commands."""

from __future__ import annotations

import logging
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from types import TracebackType
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    import rich.progress

    from skytally.domain.events import Progress

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_QUIET_SECONDS = 0.5
_LINE_EVERY_SECONDS = 10
_last_drawn: ContextVar[ProgressDisplay] = ContextVar("last_drawn")


def plain(text: str) -> str:
    """File names and labels cannot send escape codes to the terminal."""
    return _CONTROL.sub("\ufffd", text)


def note(text: str) -> None:
    print(plain(text), file=sys.stderr)


def time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds < 90:
        return f"about {max(1, round(seconds))} s left"
    return (
        f"about {seconds / 60:.0f} min left"
        if seconds < 5400
        else f"about {seconds / 3600:.1f} h left"
    )


class ProgressDisplay:
    """A bar on a terminal, an occasional line in a log, and nothing for a quick job."""

    def __init__(self, silent: bool = False) -> None:
        self._silent = silent
        self._started = time.monotonic()
        self._next_line = self._started + _LINE_EVERY_SECONDS
        self._bar: rich.progress.Progress | None = None
        self._timed: set[str] = set()
        self._estimate = ""
        self._noted_estimate = False

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.clear()
        if kind is KeyboardInterrupt and self._estimate:
            note(f"{self._estimate}.\nThe work so far is kept. Run the same command to go on.")

    def __call__(self, event: Progress) -> None:
        now = time.monotonic()
        unfinished = event.estimate if event.done != event.total else None
        self._estimate = unfinished.text if unfinished and not self._silent else ""
        if self._silent or now - self._started < _QUIET_SECONDS:
            return
        if not event.total or event.done is None:
            return
        if sys.stderr.isatty():
            self._draw(event)
            return
        first_time = event.seconds_left is not None and event.message not in self._timed
        is_news = first_time or (self._estimate and not self._noted_estimate)
        long_job = is_news and (event.seconds_left or 0) > _LINE_EVERY_SECONDS / 2
        if event.done < event.total and (now >= self._next_line or long_job):
            self._next_line = now + _LINE_EVERY_SECONDS
            self._noted_estimate = bool(self._estimate)
            if first_time:
                self._timed.add(event.message)
            parts = [
                f"{event.message}, {event.done} of {event.total}",
                time_left(event.seconds_left),
            ]
            note(". ".join(filter(None, [", ".join(filter(None, parts)), self._estimate])))

    def clear(self) -> None:
        if self._bar is not None:
            self._bar.stop()
            self._bar = None

    def _draw(self, event: Progress) -> None:
        from rich import console, progress, text

        if self._bar is None:

            class Bar(progress.Progress):
                def get_renderables(self) -> Iterator[console.RenderableType]:
                    lines = (task.fields["estimate"] for task in self.tasks)
                    yield from map(text.Text, filter(None, lines))
                    yield from super().get_renderables()

            self._bar = Bar(
                progress.TextColumn("{task.description}", markup=False),
                progress.BarColumn(),
                progress.MofNCompleteColumn(),
                progress.TextColumn("{task.fields[left]}"),
                console=console.Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._bar.add_task("", left="", estimate="")
            self._bar.start()
            _last_drawn.set(self)
        self._bar.update(
            self._bar.task_ids[0],
            description=plain(event.message),
            completed=event.done,
            total=event.total,
            left=time_left(event.seconds_left),
            estimate=plain(self._estimate),
        )


@contextmanager
def progress_among_notes() -> Iterator[ProgressDisplay]:
    """The bar makes way for each line that is logged. Names in it cannot send escape codes."""
    handlers = logging.getLogger("skytally").handlers
    with ProgressDisplay() as display:

        def make_way(record: logging.LogRecord) -> bool:
            display.clear()
            record.msg, record.args = plain(record.getMessage()), None
            return True

        for handler in handlers:
            handler.addFilter(make_way)
        try:
            yield display
        finally:
            for handler in handlers:
                handler.removeFilter(make_way)


class TerminalAttendant:
    """Asks before a large download, if a person is there. One no holds for the whole command."""

    def __init__(self) -> None:
        self._refused = False

    def agrees(self, question: str) -> bool:
        # With any of the three redirected, a program may be waiting, and would wait for ever.
        streams = (sys.stdin, sys.stdout, sys.stderr)
        if self._refused or not all(stream and stream.isatty() for stream in streams):
            return False
        _make_way()
        print(f"\n{plain(question)} [y/N] ", end="", file=sys.stderr, flush=True)
        self._refused = sys.stdin.readline().strip().lower() not in ("y", "yes")
        return not self._refused

    def runs(self, line: Sequence[str]) -> bool:
        _make_way()
        with subprocess.Popen(line, stdin=subprocess.DEVNULL) as child:
            try:
                return child.wait() == 0
            finally:
                child.wait()  # Ctrl-C reaches it too, and it has things to undo


def _make_way() -> None:
    if display := _last_drawn.get(None):
        display.clear()

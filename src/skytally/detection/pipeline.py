"""Keeps a model's threads busy while the calling thread reads what they need next."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def overlapped(
    work: Callable[[Job], Result], groups: Iterable[list[Job]], threads: int
) -> Generator[Result, None, None]:
    """Results in order. About one and a half groups are in memory; closing it drops the rest."""
    pool = ThreadPoolExecutor(threads, thread_name_prefix="skytally")
    pending: deque[Future[Result]] = deque()
    try:
        for group in groups:
            pending.extend(pool.submit(work, job) for job in group)
            backlog = max(len(group) // 2, 2 * threads)
            while len(pending) > backlog:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)

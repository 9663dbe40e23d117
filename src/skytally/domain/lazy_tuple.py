"""A long list that stays where it is stored until its items are wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any


class LazyTuple(Sequence[Any]):
    """Stands in for a tuple, and equals it. It knows its length, and keeps none of its items."""

    def __init__(self, length: int, read: Callable[[], tuple[Any, ...]]) -> None:
        self._length, self.read = length, read

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int | slice) -> Any:
        return self.read()[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.read())

    def __eq__(self, other: object) -> bool:
        return other == self.read()

    def __hash__(self) -> int:
        return hash(self.read())

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self.read(),)

    def __repr__(self) -> str:
        return f"<{self._length:,} stored items>"

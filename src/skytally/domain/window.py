"""A rectangle of whole pixels."""

from typing import NamedTuple


class Window(NamedTuple):
    """The right and bottom edges are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

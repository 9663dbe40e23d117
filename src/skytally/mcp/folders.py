"""Confines an assistant to the folders that the server was started with."""

from collections.abc import Sequence
from pathlib import Path

from skytally.errors import InputError


class Folders:
    def __init__(self, roots: Sequence[Path]) -> None:
        for root in roots:
            if not root.is_dir():
                raise InputError(f"{root} is not a folder. Name the folders that hold the images.")
        self.roots = tuple(root.resolve() for root in roots)

    def resolve(self, given: str) -> Path:
        """A relative path starts at the first folder. Links are followed before the check."""
        try:
            path = (self.roots[0] / Path(given).expanduser()).resolve()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"{given!r} is not a usable path.") from error
        if not any(path.is_relative_to(root) for root in self.roots):
            allowed = ", ".join(map(str, self.roots))
            raise InputError(f"{given} is outside the folders that this server may use: {allowed}.")
        return path

"""What teaching made and how well it did, as values and in words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from skytally.measures.base.wording import listed

_FEWEST_OF_A_CLASS = 5
_NOTABLY_MISSED = 0.2
_POOR_F1 = 0.7


@dataclass(frozen=True)
class Lesson:
    """``recall``, ``precision`` and ``right_class`` are of ground that was held out in turn."""

    folder: Path
    marks: Mapping[str, int]
    """How many were learned from, by class."""
    object_px: float
    """A typical animal's size: the mean of its width and height in the image."""
    points: bool
    """The model gives points, since it was not taught from boxes."""
    recall: float
    precision: float | None
    """None where so many animals are unmarked that false ones cannot be told from them."""
    right_class: Mapping[str, float]
    unmarked: int
    """How many more animals there seem to be among the marked ones."""

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.marks)

    @property
    def f1(self) -> float | None:
        if self.precision is None:
            return None
        return 2 * self.precision * self.recall / max(self.precision + self.recall, 1e-9)

    @property
    def is_poor(self) -> bool:
        return (self.recall if self.f1 is None else self.f1) < _POOR_F1

    def accuracy(self) -> str:
        found = f"On marked ground that it was not shown, it found {self.recall:.0%} of the marks"
        if self.precision is None:
            return f"{found}. Too many animals there are unmarked to say how many finds are false."
        return f"{found}, and {self.precision:.0%} of its finds were marked (F1 {self.f1:.2f})."

    def summary(self) -> list[str]:
        total = sum(self.marks.values())
        classes = listed([f"{label} {count:,}" for label, count in self.marks.items()])
        about = classes if len(self.marks) > 1 else self.labels[0]
        lines = [
            f"Taught from {total:,} marks ({about}), each about {self.object_px:.0f} px across.",
            self.accuracy(),
        ]
        if len(self.marks) > 1:
            shares = listed([f"{label} {share:.0%}" for label, share in self.right_class.items()])
            lines.append(f"Given the right class: {shares}.")
            lines += [
                f"Mark at least {_FEWEST_OF_A_CLASS - count} more of {label}, so that it can tell "
                "that class from the others."
                for label, count in self.marks.items()
                if count < _FEWEST_OF_A_CLASS
            ]
        if self.unmarked > _NOTABLY_MISSED * total:
            lines.append(
                f"About {self.unmarked:,} more among the marks look like the same animals, and "
                "were not learned as ground."
            )
        if self.is_poor:
            lines.append("That is poor. Mark every animal in another area, and teach it again.")
        return lines

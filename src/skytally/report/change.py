"""The report's section on what changed since the earlier image."""

from __future__ import annotations

from dataclasses import dataclass

from PIL import Image

from skytally.domain.answer import Answer, Finding
from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN
from skytally.domain.classes import plural
from skytally.domain.events import Report
from skytally.domain.plan import Query, Selection
from skytally.formats.change_picture import draw_sheet
from skytally.project.chat import Chat
from skytally.project.evidence import Evidence

_STATUSES = (GONE, NEW, NEWLY_DEAD, UNCERTAIN)
_ON_BOTH_DATES = {
    "count": "Count",
    "density": "Density",
    "cover": "Canopy cover",
    "mean diameter": "Mean crown diameter",
}


@dataclass(frozen=True)
class ClassChange:
    label: str
    answer: Answer
    statuses: dict[str, Finding]
    """By title, as are the next two. Animals have none."""
    dated: dict[str, tuple[Finding, Finding]]
    """Before, and now."""
    by_place: dict[str, Finding]
    picture: Image.Image
    sheet: Image.Image | None

    @property
    def title(self) -> str:
        return plural(self.label).capitalize()

    @property
    def provisos(self) -> str:
        """What the answer says after its list of figures."""
        return self.answer.text.rpartition("\n- ")[2].partition("\n")[2].strip()


def change_of(chat: Chat, label: str, places: str, report: Report) -> ClassChange | str:
    """Or why the class could not be compared."""
    subject = Selection(labels=(label,))
    answer = chat.compute([Query(measure="change", subject=subject.but(date="either"))], report)
    if answer.status != "answered":
        return answer.text
    found = {
        one.name.removeprefix(f"{label} "): one for one in answer.findings if one.value is not None
    }
    statuses = [status for status in _STATUSES if status in found]
    columns = {"Before": subject.but(date="before"), "Now": subject.but(date="now")}
    splits = {
        title: chat.compute([Query(subject=selection, by=places)], report)
        for title, selection in (
            columns | {status.capitalize(): subject.but(status=status) for status in statuses}
        ).items()
    }
    evidence = Evidence(chat, answer)
    return ClassChange(
        label,
        answer,
        {status.capitalize(): found[status] for status in statuses},
        {
            title: (found[f"{name} before"], found[f"{name} now"])
            for name, title in _ON_BOTH_DATES.items()
            if f"{name} before" in found and f"{name} now" in found
        },
        {title: split.findings[0] for title, split in splits.items() if split.findings},
        evidence.picture(sheet=False),
        draw_sheet(images, evidence.highlighted, across=3) if (images := evidence.images) else None,
    )

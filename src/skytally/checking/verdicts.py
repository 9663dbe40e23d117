"""The changes since an earlier image as a list to go through, and a person's word on each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from skytally.domain.change import GONE, NEW, NEWLY_DEAD, UNCERTAIN, UNCHANGED, Change, Event
from skytally.domain.classes import object_class
from skytally.domain.corrections import Corners, Edit, Verdict, same_class
from skytally.domain.events import Report, finished
from skytally.domain.layer import Need
from skytally.errors import InputError
from skytally.project.chat import Chat
from skytally.project.two_dates import TwoDates
from skytally.sources.matching import one_to_one

_ORDER = (UNCERTAIN, GONE, NEW, NEWLY_DEAD, UNCHANGED)


@dataclass(frozen=True)
class ListedChange:
    id: int
    """As an answer or an export has it."""
    label: str
    box: Corners
    """The tree's earlier box if it may be gone, and otherwise its later one."""
    status: str
    event: Event
    """What happened, is suspected, or was rejected."""
    verdict: Verdict | None


class ChangeReview:
    """The changes as they stood when it was made. It is good for one edit, since that moves on."""

    def __init__(
        self, chat: Chat, report: Report = lambda _: None, *, stored_only: bool = False
    ) -> None:
        """With ``stored_only``, raises NotFoundYetError rather than detect or compare."""
        project = chat.project
        if project.compared is None or project.earlier is None:
            raise InputError("There is no earlier image. Give one with --before.")
        self._ledger, self._before = project.ledger, project.earlier.scene.pixel_hash
        self.corrections = self._ledger.corrections()
        compared = project.compared.classes().compared
        self.labels = [label for label in compared if object_class(label).has_crown]
        """The classes that are followed one by one."""
        scene, settings = chat.image_now().scene, chat.standing.settings
        changes: list[ListedChange] = []
        for label in self.labels:
            need = Need(label, settings=settings, stored_only=stored_only, compared=True)
            if change := finished(project.compared.fetch(scene, need), report).change:
                changes += _listed(label, change, self._verdicts(label))
        self.changes = sorted(
            changes, key=lambda one: (bool(one.verdict), _ORDER.index(one.status), one.box[1])
        )
        """The uncertain first, and those that have a verdict last."""

    @property
    def last(self) -> Verdict | None:
        """What an undo would take back, if that is a verdict."""
        edit = self.corrections.last
        return edit.verdicts[0] if edit and edit.verdicts else None

    def judge(self, change_id: int, event: str, *, real: bool) -> None:
        found = (one for one in self.changes if (one.id, one.event) == (change_id, event))
        if (one := next(found, None)) is None:
            raise InputError("That change is no longer listed. Look again.")
        if one.verdict and one.verdict.real == real:
            return
        # A verdict replaces only one with the very same box, and a tree's box can have moved.
        box = one.verdict.box if one.verdict else one.box
        verdict = Verdict(before=self._before, label=one.label, box=box, event=one.event, real=real)
        self._ledger.add(Edit(kind="verdict", verdicts=(verdict,)), self.corrections)

    def undo(self) -> None:
        if self.last is None:
            raise InputError("The last edit was not a verdict on a change, so it was left.")
        self._ledger.add(Edit(kind="undo"), self.corrections)

    def _verdicts(self, label: str) -> list[Verdict]:
        """Those that stand."""
        own = (one for one in self.corrections.verdicts if one.before == self._before)
        return list({(v.box, v.event): v for v in own if same_class(v.label, label)}.values())


def _listed(label: str, change: Change, verdicts: Sequence[Verdict]) -> Iterator[ListedChange]:
    found = change.objects
    earlier = TwoDates(change.before, change.now).as_before(found)
    status, suspected = found.column("status", ""), found.column("suspected", "")
    for event in (GONE, NEW, NEWLY_DEAD):
        boxes = (earlier if event == GONE else found).boxes
        has_event = (status == event) | (suspected == event)
        judged: dict[int, Verdict] = {}
        for real, among in ((True, status == event), (False, status == UNCHANGED)):
            own = [one for one in verdicts if (one.event, one.real) == (event, real)]
            rows, places = np.flatnonzero(among), np.reshape([one.box for one in own], (-1, 4))
            partners = one_to_one(places, boxes[rows], None, np.zeros(len(rows), bool))
            judged |= {int(rows[at]): v for v, at in zip(own, partners, strict=True) if at >= 0}
        for row in sorted({*np.flatnonzero(has_event).tolist(), *judged}):
            box = cast(Corners, tuple(boxes[row].tolist()))
            yield ListedChange(
                int(found.ids[row]), label, box, str(status[row]), event, judged.get(row)
            )

"""What a question gets back."""

from __future__ import annotations

import base64
import html
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from skytally.domain.lazy_tuple import LazyTuple
from skytally.domain.plan import Plan
from skytally.domain.provenance import Provenance, no_provenance
from skytally.errors import SkytallyError

Status = Literal["answered", "clarify", "declined"]
Value = bool | int | float | str | None


@dataclass(frozen=True)
class Finding:
    """One computed figure, and the ids of the boxes behind it."""

    name: str
    value: Value
    unit: str | None = None
    interval: tuple[float, float] | None = None
    ids: tuple[int, ...] = field(default=(), repr=False)
    table: tuple[Mapping[str, Value], ...] = ()
    """Rows with the same keys, for a figure that is a list, a histogram or a breakdown."""


@dataclass(frozen=True)
class Highlight:
    """What a picture of the answer shows."""

    ids: tuple[int, ...] = ()
    outline: str | None = None
    """The region asked about, as WKT in pixels; None for the whole image."""
    references: tuple[int, ...] = ()
    """The boxes that a distance was taken from."""


@dataclass(frozen=True)
class Answer:
    status: Status
    text: str
    question: str = ""
    understood_as: str = ""
    value: Value = None
    unit: str | None = None
    findings: tuple[Finding, ...] = ()
    caveats: tuple[str, ...] = ()
    plan: Plan | None = None
    provenance: Provenance = field(default_factory=no_provenance)
    timings: Mapping[str, float] = field(default_factory=dict)
    highlight: Highlight = field(default=Highlight(), repr=False)
    choices: tuple[str, ...] = ()
    """The readings on offer, in words. A reply of "2" asks the second, and "yes" the only one."""

    def __str__(self) -> str:
        return self.text

    def _illustrated(self, draw: Callable[[], bytes]) -> Answer:
        """The same answer, able to show a notebook the JPEG that ``draw`` makes."""
        copy = replace(self)
        object.__setattr__(copy, "_draw", draw)
        return copy

    def __getstate__(self) -> dict[str, Any]:
        return _shallow(self)  # an open image cannot be copied or pickled

    def _repr_html_(self) -> str:
        page = f'<p style="white-space: pre-wrap">{html.escape(self.text)}</p>'
        notes = [f"Understood as: {self.understood_as}", *self.caveats]
        page += f"<p><small>{'<br>'.join(map(html.escape, notes))}</small></p>"
        if self.findings and (draw := vars(self).get("_draw")):
            with suppress(SkytallyError):  # the survey was closed; the words still stand
                source = f"data:image/jpeg;base64,{base64.b64encode(draw()).decode()}"
                page += f'<img src="{source}" alt="The boxes behind it" style="max-height: 36em">'
        return page

    def to_dict(self) -> dict[str, Any]:
        """The form that ``ask --json`` prints and the store keeps."""
        return {
            **_shallow(self),
            "findings": [_shallow(finding) for finding in self.findings],
            "plan": self.plan.model_dump(mode="json") if self.plan else None,
            "highlight": _shallow(self.highlight),
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> Answer:
        return cls(
            **{
                **_frozen(stored),
                "findings": tuple(Finding(**_frozen(finding)) for finding in stored["findings"]),
                "plan": Plan.model_validate(stored["plan"]) if stored["plan"] else None,
                "highlight": Highlight(**_frozen(stored["highlight"])),
            }
        )


def _shallow(value: Answer | Finding | Highlight) -> dict[str, Any]:
    # dataclasses.asdict would copy a million ids one by one.
    items = ((field.name, getattr(value, field.name)) for field in fields(value))
    return {name: item.read() if isinstance(item, LazyTuple) else item for name, item in items}


def _frozen(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in stored.items()}

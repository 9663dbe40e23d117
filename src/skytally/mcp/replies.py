"""What the tools return. Ids and long tables stay out: an assistant's context is small."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, Field

from skytally.domain.answer import Answer, Finding, Status, Value

MOST_ROWS = 20
MOST_CHARACTERS = 4000


class ImageReply(BaseModel):
    image: str = Field(description="The handle to give to the other tools.")
    name: str
    width: int
    height: int
    crs: str | None
    gsd_m: tuple[float, float] | None
    valid_area_m2: float | None
    classes: list[str]
    zones: list[str] = Field(description=f"The names of the first {MOST_ROWS}.")
    zone_count: int
    warnings: list[str]


class FindingReply(BaseModel):
    name: str
    value: Value
    unit: str | None
    interval: tuple[float, float] | None
    boxes: int = Field(description="How many boxes are behind it; view or export shows them.")
    table: list[dict[str, Value]] = Field(description=f"The first {MOST_ROWS} rows.")
    rows_left_out: int

    @classmethod
    def of(cls, finding: Finding) -> FindingReply:
        return cls(
            name=finding.name,
            value=finding.value,
            unit=finding.unit,
            interval=finding.interval,
            boxes=len(finding.ids),
            table=[dict(row) for row in finding.table[:MOST_ROWS]],
            rows_left_out=max(0, len(finding.table) - MOST_ROWS),
        )


class AnswerReply(BaseModel):
    status: Status
    understood_as: str
    text: str
    value: Value
    unit: str | None
    findings: list[FindingReply]
    caveats: list[str]
    choices: list[str] = Field(description="Readings on offer, where it asks back or declines.")
    sources: dict[str, Any] = Field(
        description="For each class: its weights and settings, or file."
    )

    @classmethod
    def of(cls, answer: Answer) -> AnswerReply:
        text = answer.text
        return cls(
            status=answer.status,
            understood_as=answer.understood_as,
            text=text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + " [cut short]",
            value=answer.value,
            unit=answer.unit,
            findings=[FindingReply.of(finding) for finding in answer.findings],
            caveats=list(answer.caveats),
            choices=list(answer.choices),
            sources={
                label: {key: value for key, value in layer.items() if key != "results"}
                for label, layer in answer.provenance["layers"].items()
            },
        )


class ExportReply(BaseModel):
    path: str
    boxes: int | None = Field(description="How many were written; null for a report or table.")
    note: str | None = None

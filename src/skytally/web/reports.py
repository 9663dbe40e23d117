"""The report's form: what a visitor typed is remembered, and the report is written with it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import cast

from skytally.errors import InputError
from skytally.report.details import ReportDetails, Units
from skytally.report.page import write_report
from skytally.web.jobs import EventSink
from skytally.web.state import ReportHeading
from skytally.web.visitor import Visitor

REPORTS = {"html": "report.html", "pdf": "report.pdf"}
UNIT_NAMES: dict[Units, str] = {"metric": "Metric", "us": "US"}
LONGEST_DETAIL = 200


def make_report(visitor: Visitor, form: Mapping[str, str], report: EventSink) -> dict[str, str]:
    """Returns the attributes of a link that downloads it. A field that is not sent is as it was."""
    opened, state = visitor.needed(report), visitor.state
    if (file := REPORTS.get(form.get("format", "html"))) is None:
        raise InputError("A report is saved as PDF or HTML.")
    before = {**dict(opened.record.heading), "author": state.author}
    typed = {name: _line(name, form.get(name, text)) for name, text in before.items()}
    details = ReportDetails(**typed, units=cast(Units, form.get("units", state.units)))
    visitor.prefer(author=typed.pop("author"), units=details.units)
    visitor.change(heading=ReportHeading(**typed))
    write_report(opened.chat, opened.folder / file, (), report, details=details)
    name = f"{Path(opened.scene.name).stem}-{file}"
    return {"href": f"/_/images/{opened.record.id}/reports/{file}", "download": name}


def _line(name: str, text: str) -> str:
    if len(text) > LONGEST_DETAIL:
        raise InputError(f"The report's {name} is over {LONGEST_DETAIL} characters. Shorten it.")
    # Half a surrogate pair cannot be stored.
    return " ".join(text.encode(errors="replace").decode().split())

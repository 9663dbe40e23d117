"""A report as one HTML page, which escapes every value and loads nothing."""

from __future__ import annotations

import base64
from pathlib import Path

import jinja2

from skytally.report.content import Document, Picture


def as_html(document: Document) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(kind=lambda block: type(block).__name__, embedded=_embedded)
    page = environment.get_template("report.html").render(document=document)
    return page.encode(errors="replace")


def _embedded(picture: Picture) -> str:
    return f"data:image/{picture.kind};base64,{base64.b64encode(picture.content).decode()}"

"""A report as a PDF, on A4 or Letter, with its fonts embedded."""

from __future__ import annotations

import io
import textwrap
import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

from reportlab import platypus, rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader

from skytally.report import pdf_tables
from skytally.report.content import (
    Block,
    Bullets,
    Cards,
    Document,
    Exchange,
    Heading,
    Picture,
    Table,
    Text,
)
from skytally.report.pdf_text import GREEN, INK, QUIET, RULE, paragraph, style, typeface
from skytally.version import VERSION

_MARGIN, _FOOT = 50, 58
_TALLEST = 0.9
"""A picture's share of the page's height."""
_AFTER_A_HEADING = 80
"""Points of what follows a heading that must be on its page."""
_NEARLY_EMPTY, _WORTH_FILLING = 0.25, 0.45
"""Shares of a page."""
_ONE_AT_A_TIME = threading.Lock()
"""reportlab's fonts are shared, and a file's subsets of them are cut without a lock."""


class _Layout(NamedTuple):
    leading: float
    closing_sections: int = 0
    """So many of the last sections are moved to a page of their own."""


_LAYOUTS = (_Layout(1.42), _Layout(1.32), _Layout(1.24), _Layout(1.42, 2), _Layout(1.42, 3))
"""They are tried until no page is nearly empty."""


def as_pdf(document: Document) -> bytes:
    rl_config.useA85 = 0  # coding pictures as text takes seconds, and a quarter more space
    with _ONE_AT_A_TIME:
        drafts = []
        for layout in _LAYOUTS:
            drafts.append(_Pages(document, layout))
            if drafts[-1].emptiest >= _NEARLY_EMPTY:
                break
        best = max(drafts, key=lambda draft: draft.emptiest)
        return _Pages(document, best.layout, best.page).file.getvalue()


class _End(platypus.ActionFlowable):  # type: ignore[misc]
    """It takes no room, and gives pictures that are still waiting their last chance."""

    def apply(self, _: object) -> None:
        pass


class _Figure(platypus.Flowable):  # type: ignore[misc]
    """A picture over its caption. It shrinks as far as it may, to fit what is left of a page."""

    def __init__(self, picture: Picture, tallest: float, draft: bool) -> None:
        super().__init__()
        self._image, self._least = ImageReader(io.BytesIO(picture.content)), picture.least
        self._caption, self._tallest = paragraph(picture.caption, style(7.5, QUIET)), tallest
        self.spaceBefore, self.spaceAfter, self._draft = 6, 8, draft
        self.floats = picture.kind == "jpeg"
        """A chart is low, and stays under its heading."""

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        across, down = self._image.getSize()
        self._below = self._caption.wrap(width, height)[1] + 4
        full = min(width / across, self._tallest / down)
        scale = min(full, max(self._least * full, (height - self._below - 1) / down))
        self._size, self.width = (scale * across, scale * down), width
        return width, self._size[1] + self._below

    def draw(self) -> None:
        if self._draft:
            return
        self.canv.drawImage(self._image, (self.width - self._size[0]) / 2, self._below, *self._size)
        self._caption.drawOn(self.canv, 0, 0)


class _Pages(platypus.BaseDocTemplate):  # type: ignore[misc]
    """Lays the document out. Without ``count``, the number of pages, it is a draft."""

    def __init__(self, document: Document, layout: _Layout, count: int = 0) -> None:
        self.file, self.layout = io.BytesIO(), layout
        self._filled: dict[int, float] = {}
        self._document, self._count = document, count
        self._waiting: list[_Figure] = []
        super().__init__(
            self.file,
            pagesize=LETTER if document.letter_paper else A4,
            leftMargin=_MARGIN,
            rightMargin=_MARGIN,
            topMargin=_MARGIN,
            bottomMargin=_FOOT,
            title=document.title.encode(errors="replace").decode(),
            author=document.author.encode(errors="replace").decode(),
            subject="",
            creator=f"Skytally {VERSION}",
            lang="en",
            initialFontName=typeface(),
        )
        frame = platypus.Frame(_MARGIN, _FOOT, self.width, self.height, 0, 0, 0, 0)
        self.addPageTemplates(platypus.PageTemplate(frames=frame, onPageEnd=self._draw_footer))
        self._story = [*self._flowables(), _End()]
        self.build(self._story)

    @property
    def emptiest(self) -> float:
        return min(self._filled.values())

    def filterFlowables(self, flowables: list[Any]) -> None:  # noqa: N802 - reportlab's name
        """A picture that does not fit waits for the next page, and the text closes up."""
        if flowables is not self._story:
            return
        first, room = flowables[0], self._room()
        if getattr(first, "floats", False) and not self.frame._atTop:
            if self._waiting or first.wrap(self.width, room - 8)[1] > room - 8:
                self._waiting.append(flowables.pop(0))
                flowables.insert(0, None)
        elif self._waiting and self.frame._atTop:
            flowables[:0], self._waiting = self._waiting, []
        elif not self.frame._atTop and (
            getattr(first, "needs", 0) > room or (self._waiting and self._gives_way(first, room))
        ):
            flowables.insert(0, platypus.PageBreak())

    def _gives_way(self, flowable: Any, room: float) -> bool:
        """To a waiting picture, which would else land far from its section or inside a table."""
        if hasattr(flowable, "bookmark"):
            return bool(room < _WORTH_FILLING * self.height)
        if isinstance(flowable, platypus.Paragraph | platypus.Table):
            divided = flowable.wrap(self.width, room)[1] > room
            return bool(divided and room < 1.5 * _WORTH_FILLING * self.height)
        return isinstance(flowable, _End)

    def afterFlowable(self, flowable: Any) -> None:  # noqa: N802 - reportlab's name
        if self.frame:
            self._filled[self.page] = 1 - self._room() / self.height
        if title := getattr(flowable, "bookmark", None):
            self.canv.bookmarkPage(key := str(id(flowable)))
            self.canv.addOutlineEntry(title.encode(errors="replace").decode(), key)

    def _room(self) -> float:
        return float(self.frame._y - _FOOT)

    def _draw_footer(self, canvas: Any, _: object) -> None:
        look, number = style(7, QUIET), f"Page {self.page} of {self._count}"
        canvas.setStrokeColor(RULE)
        canvas.line(_MARGIN, _FOOT - 12, _MARGIN + self.width, _FOOT - 12)
        words = paragraph(textwrap.shorten(self._document.footer, 190, placeholder="…"), look)
        words.drawOn(canvas, _MARGIN, _FOOT - 17 - words.wrap(self.width - 70, _FOOT)[1])
        canvas.setFillColor(QUIET)
        canvas.setFont(typeface(), 7)
        canvas.drawRightString(_MARGIN + self.width, _FOOT - 24, number)

    def _flowables(self) -> Iterator[Any]:
        document = self._document
        size = 20 if len(document.title) < 80 else 15
        yield paragraph(document.title, style(size, GREEN, bold=True, spaceAfter=9))
        yield pdf_tables.particulars(document.particulars, self.width)
        yield platypus.Spacer(0, 8)
        parts = [list(self._of_block(block)) for block in document.blocks]
        for at, block in enumerate(document.blocks):
            if isinstance(block, Heading | Exchange):
                ahead = [one for part in parts[at : at + 4] for one in part]
                ahead[0].needs = self._opening_height(ahead)
        sections = [part[0] for part in parts if part and hasattr(part[0], "bookmark")]
        if 0 < (closing := self.layout.closing_sections) < len(sections):
            sections[-closing].needs = self.height
        yield from (one for part in parts for one in part)

    def _opening_height(self, flowables: list[Any]) -> float:
        """Of a heading and the start of what it heads: some lines, or a table's first rows."""
        total = 0.0
        for one in flowables:
            if total >= _AFTER_A_HEADING or getattr(one, "floats", False):
                break
            total += one.getSpaceBefore() + one.getSpaceAfter()
            height = one.wrap(self.width, self.height)[1]
            if isinstance(one, _Figure):
                return float(total + one.wrap(self.width, 0)[1])
            if isinstance(one, platypus.Table):
                return float(
                    total
                    + (
                        height
                        if one._nrows <= pdf_tables.UNDIVIDED + 1
                        else sum(one._rowHeights[:5])
                    )
                )
            total += min(height, _AFTER_A_HEADING / 2)
        return total

    def _of_block(self, block: Block) -> Iterator[Any]:
        def body(size: float, colour: str = INK, **more: Any) -> Any:
            more = {"leading": self.layout.leading * size, "spaceAfter": 5} | more
            return style(size, colour, **more)

        match block:
            case Heading(text, 2):
                heading = paragraph(text, style(12.5, GREEN, bold=True, spaceBefore=14))
                heading.bookmark = text
                yield heading
                yield platypus.HRFlowable("100%", 0.6, color=GREEN, spaceBefore=2, spaceAfter=6)
            case Heading(text):
                yield paragraph(text, style(9.5, bold=True, spaceBefore=7, spaceAfter=3))
            case Text(text, quiet):
                yield paragraph(text, body(7.5, QUIET) if quiet else body(8.8))
            case Bullets(items, quiet):
                indented: dict[str, Any] = {
                    "leftIndent": 11,
                    "spaceAfter": 2,
                    "bulletFontName": typeface(),
                }
                look = body(7.5, QUIET, **indented) if quiet else body(8.8, **indented)
                yield from (paragraph(item, look, "•") for item in items)
            case Cards():
                yield pdf_tables.cards(block, self.width)
            case Table():
                yield from pdf_tables.tables(block, self.width)
            case Picture():
                yield _Figure(block, _TALLEST * self.height, draft=not self._count)
            case Exchange(question, answer, understood_as, warning):
                yield paragraph(question, body(8.8, bold=True, spaceBefore=6, spaceAfter=1))
                yield paragraph(answer, body(8.8, spaceAfter=1))
                if understood_as:
                    yield paragraph(f"Understood as: {understood_as}", body(7.5, QUIET))
                if warning:
                    yield paragraph(warning, body(7.5, "#8a4b00"))

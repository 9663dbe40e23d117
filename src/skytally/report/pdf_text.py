"""Plain text as reportlab's paragraphs: never as markup, and in fonts that have its letters."""

from __future__ import annotations

import base64
import io
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from PIL import Image, ImageDraw
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.platypus import Paragraph

from skytally.fonts import font_files, font_for

INK, QUIET, GREEN = "#1c2024", "#565d66", "#1f5c4a"
PALE_GREEN, PALE_GREY, RULE = "#e6f1ec", "#f4f5f5", "#d5dad8"
_PICTURED = ""
_SHAPED = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")
"""Hebrew, Arabic and the scripts of South Asia, whose letters must be joined or reordered."""
_PIXELS_A_POINT, _LONGEST_PIECE = 6, 12


@cache
def _registered(file: str) -> str:
    """The font's name. reportlab embeds only TrueType outlines."""
    try:
        registerFont(TTFont(name := f"skytally-{Path(file).stem}", file))
    except TTFError:
        return _PICTURED
    return name


def typeface(*, bold: bool = False) -> str:
    regular = Path(font_files("")[0])
    return _registered(str(regular.with_stem(regular.stem + "-Bold" * bold)))


def style(size: float, colour: str = INK, *, bold: bool = False, **more: Any) -> ParagraphStyle:
    more = {"leading": 1.3 * size, "allowWidows": 0} | more
    return ParagraphStyle("", fontName=typeface(bold=bold), fontSize=size, textColor=colour, **more)


def paragraph(text: str, look: ParagraphStyle, bullet: str | None = None) -> Paragraph:
    return Paragraph(markup(text, look), look, bulletText=bullet)


def markup(text: str, look: ParagraphStyle) -> str:
    text = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    return "<br/>".join(_line(line, look) for line in text.splitlines())


def _line(line: str, look: ParagraphStyle) -> str:
    letters = [c if unicodedata.category(c) != "Cc" else " " for c in line]
    fonts = [_font_of(letter) for letter in letters]
    for at in range(1, len(fonts) - 1):  # words that read from the right must stay in one piece
        if letters[at] == " " and fonts[at - 1] == fonts[at + 1] == _PICTURED:
            fonts[at] = _PICTURED
    parts = []
    for font, run in groupby(zip(fonts, letters, strict=True), key=lambda pair: pair[0]):
        text = "".join(letter for _, letter in run)
        if font == _PICTURED:
            parts.append(" ".join(_pictured(piece, look) for piece in _pieces(text)))
        elif font == typeface():
            parts.append(escape(text))
        else:
            parts.append(f'<font name="{escape(font)}">{escape(text)}</font>')
    return "".join(parts)


@lru_cache(4096)
def _font_of(letter: str) -> str:
    return _PICTURED if _SHAPED.match(letter) else _registered(font_files(letter)[-1])


def _pieces(text: str) -> list[str]:
    """Short enough to wrap, in the order in which they stand from the left."""
    words = text.split()
    if unicodedata.bidirectional(text[0]) in ("R", "AL"):
        return words[::-1]
    if _SHAPED.match(text):
        return words
    return [w[at : at + _LONGEST_PIECE] for w in words for at in range(0, len(w), _LONGEST_PIECE)]


def _pictured(text: str, look: ParagraphStyle) -> str:
    """Pillow sets what reportlab cannot, though such a word cannot then be selected."""
    size = look.fontSize * _PIXELS_A_POINT
    font = font_for(text, size)
    colour = tuple(bytes.fromhex(look.textColor[1:]))
    picture = Image.new("RGBA", (int(font.getlength(text)) + 1, int(1.3 * size)), (*colour, 0))
    ImageDraw.Draw(picture).text((0, size), text, look.textColor, font, anchor="ls")
    picture.save(buffer := io.BytesIO(), "PNG")
    width, height = (side / _PIXELS_A_POINT for side in picture.size)
    source = f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"
    drop = -0.3 * look.fontSize
    return f'<img src="{source}" width="{width:.2f}" height="{height:.2f}" valign="{drop:.2f}"/>'

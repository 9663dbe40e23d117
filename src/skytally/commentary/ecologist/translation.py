"""Putting checked English into another language, without letting a figure or a place change."""

from __future__ import annotations

import re
from collections.abc import Generator

from skytally.domain.classes import STANDARD_LABELS
from skytally.domain.events import Progress
from skytally.domain.trace import Trace
from skytally.llm.client import ModelClient
from skytally.llm.protocols import Message, Request
from skytally.questions.grammar.lexicon import Lexicon
from skytally.questions.languages import Language, plain_digits
from skytally.questions.mentions import HEALTHS, SIDES, mentions_of, tokens_of

_FIGURE = re.compile(r"\d+(?:(?:[.,]|\s(?=\d{3}(?!\d)))\d+)*")
_MUST_MATCH = {*SIDES, *HEALTHS, *STANDARD_LABELS} - {"centre"}


def translate(
    text: str, language: Language, lexicon: Lexicon, client: ModelClient, trace: Trace
) -> Generator[Progress, None, str | None]:
    """None if the translation cannot be trusted."""
    task = (
        f"Translate into {language.name}. Keep figures as digits. Reply with the translation only."
    )
    request = Request([Message("system", task), Message("user", text)], 24 + len(text))
    doing = Progress("ecologist", f"Translating into {language.name}")
    reply = yield from client.reply("ecologist", request, doing, trace)
    translated = " ".join(reply.split())
    if translated != text and is_faithful(text, translated, language, lexicon):
        return translated
    return None


def is_faithful(text: str, translated: str, language: Language, lexicon: Lexicon) -> bool:
    if not translated or len(translated) > 3 * len(text) or _figures(text) != _figures(translated):
        return False
    if not language.patterns:
        return True
    tokens = tokens_of(text, lexicon)
    if any(token.is_a("zone") for token in tokens):
        return True  # a zone's name may hold a direction, and may or may not be translated
    checked = _MUST_MATCH & set(language.patterns)
    return mentions_of(tokens) & checked == language.cues(translated) & checked


def _figures(text: str) -> list[str]:
    """In order, and whichever marks part the thousands and the decimals."""
    figures = _FIGURE.findall(plain_digits(text))
    return [re.sub(r"[.,\s](?=\d{3}(?!\d))", "", figure).replace(",", ".") for figure in figures]

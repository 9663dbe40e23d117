"""Cutting a model's text into whole sentences, so that each is checked before it is shown."""

from __future__ import annotations

import re

_END = re.compile(r"(?<=[.!?])\s+|\n")
_MARKUP = re.compile(r"^\s*([-\u2022]|\d+[.)])\s+|[*_`#<>\[\]\x00-\x1f\x7f]")
_SPELLED = re.compile(
    r"\b(zero|two|three|four(?! (quadrants|corners))|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(dozen|hundred|thousand|million|fifth|sixth|tenth)s?|twice|double|triple|\w+fold"
    r"|one (in|out|per ?cent|(dead |live )?(tree|bird|cow|animal))"
    r"|(?<!th )(?<!st )(?<!ern )(half|thirds?|quarters?))\b",
    re.IGNORECASE,
)


def split_off(text: str) -> tuple[list[str], str]:
    """The sentences that are known to have ended, and the rest."""
    *ended, rest = _END.split(text)
    return [sentence for part in ended for sentence in finished(part)], rest


def finished(text: str) -> list[str]:
    """The text as one plain sentence, or nothing if it broke off."""
    plain = " ".join(_MARKUP.sub(" ", text).split())
    return [plain] if plain.endswith((".", "!", "?")) and len(plain.split()) > 1 else []


def has_spelled_figure(text: str) -> bool:
    return bool(_SPELLED.search(text)) or any(c.isnumeric() and c not in "0123456789" for c in text)

"""Messages as a visitor should read them: with no folders of the server, and no flags."""

from __future__ import annotations

import os
import re
from pathlib import Path

from skytally.domain.classes import HOW_TO_TEACH
from skytally.errors import SkytallyError

_IN_THE_PAGE = {
    re.escape(HOW_TO_TEACH): "Click a few dozen on the map, and it learns to count the rest.",
    " Run `skytally models pull` where the hub can be reached, or give [^.]*--weights.": "",
    "with --gsd": "in the Image tab",
    "with `skytally check`": "on the map",
    "with --zones": "in the Image tab, or draw an area on the map",
    "Leave out --detections": "Remove the boxes in the Image tab",
    "--health turns it on": "the Settings tab turns it on",
    "Check --gsd, or use a larger --patch-size": "Check the scale, or use a larger patch size",
    "run it with --force": "start Skytally with SKYTALLY_FORCE=1",
    r"--weights \w+=deepforest downloads": "choosing deepforest in the Settings tab downloads",
}


def for_page(text: str) -> str:
    for flag, place in _IN_THE_PAGE.items():
        text = re.sub(flag, place, text)
    return text


def explained(error: Exception, home: Path) -> str:
    if isinstance(error, SkytallyError):
        folders = rf"{re.escape(str(home))}(?:{re.escape(os.sep)}\w+)*{re.escape(os.sep)}"
        return for_page(re.sub(folders, "", str(error)))
    if isinstance(error, MemoryError):
        return "The server ran out of memory. Try a smaller patch size in Settings."
    return f"That failed ({type(error).__name__}). The server's terminal has the details."

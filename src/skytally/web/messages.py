"""Messages as a visitor should read them: with no folders of the server, and no flags."""

from __future__ import annotations

import os
import re
from pathlib import Path

from skytally.domain.classes import HOW_TO_TEACH
from skytally.errors import SkytallyError

_IN_THE_PAGE = {
    r"No bundled model detects \w+; [^.]*\.": "It has not learnt to find them yet.",
    ", JPEG 2000 or VRT": " or JPEG 2000",
    re.escape(HOW_TO_TEACH): "Click a few dozen on the map, and it learns to count the rest.",
    " Run `skytally models pull` where the hub can be reached, or give [^.]*--weights.": "",
    "with `skytally check`": "on the map",
    r"(?<=down, )give --gsd [\d.]*": "set the scale in the Image tab",
    r"\(give --gsd\)": "(set the scale in the Image tab)",
    "--gsd (overrides it|gives the scale)": "You can set the scale in the Image tab",
    "Check --gsd": "Check the scale",
    "Choose one with --zone-layer, or save it as": "Save the one that you want as",
    "to name them by another column, give --zone-field": 'to name them, title a column "Plot"',
    "Give the other of the two with --terrain": "Add the other of the two under Terrain model",
    "add the terrain with --terrain": "add its terrain under Terrain model",
    "--terrain goes with": "A terrain model goes with",
    r"give --height-unit( m\b)?": "choose its unit under Heights in the Image tab",
    "(?:Give|Add) ([^.]*) with --(heights|plots|terrain)": r"Add \1 in the Image tab",
    "with --(heights|plots|terrain)": "in the Image tab",
    "--min-height": "the minimum height in the Settings tab",
    "(with|to a) --zones( file)?": "in the Image tab, or draw an area on the map",
    "with --(gsd|before-detections|before|detections|zone-layer|layer)": "in the Image tab",
    "--before-detections describes .* Give --before too": "Add the earlier image first",
    "the web app's Changes tab": "the Changes tab",
    r" `skytally batch` counts each by itself\.": "",
    "`skytally batch` counts each image by itself, and OpenDroneMap": "OpenDroneMap",
    "give --zone-field": "choose it in the Image tab",
    ", or --bands 1 if it is a grey picture": "",
    "give --bands": "set the bands in the Image tab",
    "--bands takes": "Bands are",
    "Leave out --detections": "Remove the boxes in the Image tab",
    "--health turns it on": "the Settings tab turns it on",
    "--patch-(size|overlap)": r"patch \1",
    "run it with --force": 'tick "Detect anyway" in the Settings tab',
    "--force gives": '"Detect anyway" in the Settings tab gives',
    r"--weights \w+=(deepforest|bundled)": r"choosing \1 in the Settings tab",
    "The setting min_score": "The score threshold",
    "The setting iou_threshold": "The IoU threshold",
    "The setting min_height": "The minimum height",
    "The setting patch_": "The patch ",
    "(?<=[;,] )You can": "you can",
}
"""A flag that has no control on the page, such as ``--device``, is left as it is."""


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

"""Real aerial images that ship with the package; CREDITS.md says whose they are."""

from pathlib import Path

import numpy as np
from PIL import Image

from skytally.domain.arrays import Floats, Pixels

SAMPLES = Path(__file__).parent
LIVING_STAND, DYING_STAND = "OSBS_029.tif", "SOAP_061.png"


def sample_pixels(name: str) -> Pixels:
    with Image.open(SAMPLES / name) as image:
        return np.asarray(image.convert("RGB"))


def sample_crowns() -> Floats:
    """The boxes that people drew on the living stand."""
    table = (SAMPLES / LIVING_STAND).with_suffix(".csv")
    return np.loadtxt(table, delimiter=",", skiprows=1, usecols=(1, 2, 3, 4))

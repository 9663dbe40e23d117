"""What the models may be asked about an image that lacks red, green or blue."""

from __future__ import annotations

from skytally.detection.detector import Detector
from skytally.detection.taught import TaughtDetector
from skytally.errors import UnsuitableImageError
from skytally.imagery.bands import Spectrum

_CAUSES: dict[Spectrum, str] = {
    "grey": "The image is greyscale",
    "no blue": "The image has no blue band",
    "false colour": "The image's bands are not red, green and blue",
}


def check_colours(
    spectrum: Spectrum, pixel_hash: str, detector: Detector, force: bool
) -> list[str]:
    """Caveats about the image's colours. Raises where a count would not be sound."""
    taught_on_it = isinstance(detector, TaughtDetector) and pixel_hash in detector.manifest.zooms
    if spectrum in ("colour", "grey") or taught_on_it:
        return []
    reason = f"{_CAUSES[spectrum]}, and the models need true colour"
    if force:
        return [f"{reason}; the detector was forced to run, so do not rely on the result."]
    raise UnsuitableImageError(
        f"{reason}, so detection was skipped. Give the colour mosaic, or boxes with --detections; "
        "--force gives a rough count, but never tells dead from alive."
    )


def health_obstacle(spectrum: Spectrum) -> str | None:
    if spectrum == "colour":
        return None
    return f"{_CAUSES[spectrum]}, and it takes true colour to tell dead trees from living ones."

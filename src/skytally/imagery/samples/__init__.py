"""Real aerial images that ship with the package; CREDITS.md says whose they are."""

from pathlib import Path

SAMPLES = Path(__file__).parent

"""Rebuilds the bundled models from public data. It is not part of the installed package."""

from skytally.downloads.telemetry import switch_off_telemetry

switch_off_telemetry()  # timm and transformers fetch the recipes' starting weights themselves

"""Rebuilds the bundled models from public data. It is not part of the installed package."""

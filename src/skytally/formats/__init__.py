"""Boxes and zones in and out, and annotated pictures."""

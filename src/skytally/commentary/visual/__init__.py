"""The visual agent: whether an image suits a detector, and what its tiles seem to show."""

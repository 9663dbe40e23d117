"""One question in, events out."""

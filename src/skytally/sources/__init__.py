"""Where a survey gets its boxes: a file that the user brings, or detectors and the store."""

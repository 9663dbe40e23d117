"""The photos of one flight, or a set of tiles, as one survey."""

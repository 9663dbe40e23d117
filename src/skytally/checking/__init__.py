"""Correcting boxes and checking a sample: what the map and ``skytally check`` share."""

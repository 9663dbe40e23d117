"""Regions, ground lengths, overlap and nearness. It knows shapes, and nothing of measures."""

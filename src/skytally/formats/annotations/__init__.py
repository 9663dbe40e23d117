"""Reads the boxes, outlines and points that other tools write."""

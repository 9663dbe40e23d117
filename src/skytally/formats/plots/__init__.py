"""Reads a table of sample plots, as people save it."""

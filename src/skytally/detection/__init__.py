"""Detectors, their weights and runtimes, and running them over an image."""

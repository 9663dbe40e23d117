"""Fits a detector for any animal to a few dozen marks, in seconds and without PyTorch."""

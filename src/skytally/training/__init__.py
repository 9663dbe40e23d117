"""Fitting and evaluating the bundled models."""

"""Fitting and evaluating models: the bundled ones, and those for a user's own site."""

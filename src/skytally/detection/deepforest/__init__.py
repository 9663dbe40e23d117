"""Runs checkpoints in DeepForest's format, without the ``deepforest`` package."""

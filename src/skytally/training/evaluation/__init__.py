"""Scores boxes against people's labels. Nothing here imports PyTorch."""

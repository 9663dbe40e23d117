"""Conversations and detections in SQLite."""

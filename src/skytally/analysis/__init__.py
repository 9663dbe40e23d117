"""Pure functions from detections to findings."""

"""Maps to print."""

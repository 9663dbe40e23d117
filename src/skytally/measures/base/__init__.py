"""What a measure is built from."""

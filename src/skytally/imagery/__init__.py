"""Opening, validating, hashing and reading images by window."""

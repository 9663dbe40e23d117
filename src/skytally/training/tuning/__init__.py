"""``skytally train``: fine-tunes a model on a user's own labels."""

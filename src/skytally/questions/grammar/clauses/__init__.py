"""From the phrases of one clause to what it asks."""

"""A language model writes the plan for a message that the grammar could not read."""

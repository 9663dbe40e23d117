"""From words to a checked plan: the planner and memory agents."""

"""What models add to the figures: the visual and ecologist agents, and the fact check."""

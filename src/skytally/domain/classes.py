"""The kinds of thing that are counted."""

TREE, BIRD, LIVESTOCK = "Tree", "Bird", "Livestock"
STANDARD_LABELS = (TREE, BIRD, LIVESTOCK)
ALIVE, DEAD = "alive", "dead"

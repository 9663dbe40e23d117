"""Plans and findings in plain words, with no language model."""

"""What is done with any measure: checking, grouping, comparing, testing and correcting it."""

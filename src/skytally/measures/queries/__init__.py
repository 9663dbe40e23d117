"""What is done with any measure: grouping, comparing, testing and correcting it."""

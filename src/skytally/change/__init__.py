"""What changed since an earlier image of the same ground."""

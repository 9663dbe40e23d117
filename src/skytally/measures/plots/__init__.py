"""The measures of sample plots."""

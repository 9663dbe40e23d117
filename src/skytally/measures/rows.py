"""The rows of a plantation."""

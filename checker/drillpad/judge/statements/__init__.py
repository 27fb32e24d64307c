"""Shrinking the statements of a `calls` case."""

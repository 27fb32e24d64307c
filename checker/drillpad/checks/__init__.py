"""Runs a loaded course, and reports what is unsound in it."""

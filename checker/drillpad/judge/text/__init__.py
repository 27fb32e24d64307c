"""Comparing, showing and shrinking text."""

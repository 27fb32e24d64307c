"""Converts exercises from other formats."""

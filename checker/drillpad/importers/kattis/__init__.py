"""Kattis problem packages as exercises. docs/import.md says what becomes of each part."""

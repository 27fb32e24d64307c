"""The types that every part shares. Standard library only."""

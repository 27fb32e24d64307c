"""Runs inside the runner, and calls or rewrites an author's own code."""

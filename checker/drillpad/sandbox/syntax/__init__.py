"""Reads programs' syntax trees inside the runner, because the host's Python may be older."""

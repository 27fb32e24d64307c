"""Turns requirements into packs that a runner mounts."""

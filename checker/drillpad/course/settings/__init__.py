"""The TOML files that authors write. docs/format.md explains each key."""

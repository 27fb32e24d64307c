"""A course folder: read into a typed model, then proved sound in the runner."""

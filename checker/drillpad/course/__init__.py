"""A course folder, read into a typed model."""

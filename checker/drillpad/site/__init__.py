"""A checked course, made into a static site: assembled, then written or served."""

"""The judge. Standard library only, with no files, browser or command line."""

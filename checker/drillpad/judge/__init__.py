"""Gives verdicts. It knows no files, browser or command line."""

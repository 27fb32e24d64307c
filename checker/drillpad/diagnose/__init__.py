"""Explains a verdict, with one module for each kind of finding."""

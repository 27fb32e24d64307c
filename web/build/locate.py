"""Prints the folder of an installed package."""

import importlib
import sys

print(importlib.import_module(sys.argv[1]).__path__[0])

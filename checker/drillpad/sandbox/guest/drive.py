"""Runs as `__main__` for every action but a script."""

import sys

from drillpad.sandbox.guest import home, start

sys.path[0] = home.PATH
start.driver()

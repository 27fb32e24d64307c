"""`python -m drillpad.sandbox.packages.pip_main MARKERS ARGUMENT...`: pip, for another machine.

pip's `--platform` chooses wheels, but it still evaluates dependencies' markers for the machine that
it runs on, and has no option for them.
"""

import json
import runpy
import sys

from pip._vendor.packaging import markers

if __name__ == "__main__":
    environment = json.loads(sys.argv.pop(1))
    markers.default_environment = environment.copy
    runpy.run_module("pip", run_name="__main__")

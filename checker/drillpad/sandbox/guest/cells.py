"""A lesson's cell runs after the cells above it, which are files beside it."""

import io
import os
import sys


def run_first(names: list[str]) -> None:
    """Run earlier cells in `__main__`, unheard. One that fails ends the run as its own error."""
    stdout, sys.stdout = sys.stdout, io.StringIO()
    try:
        for name in names:
            with open(name, "rb") as file:
                code = compile(file.read(), os.path.abspath(name), "exec")
            exec(code, vars(sys.modules["__main__"]))
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        sys.stderr.flush()
        os._exit(1)
    sys.stdout = stdout

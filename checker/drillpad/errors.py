"""Errors that the command line shows as one short message, with exit status 2."""

from drillpad.model.problems import Fault


class UsageError(Exception):
    """The call or its files were unusable."""


class RunnerFault(UsageError, Fault):
    """The runner itself failed, which is no verdict on any program."""

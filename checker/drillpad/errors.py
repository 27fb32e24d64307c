"""Errors that the command line shows as one short message, with exit status 2."""


class UsageError(Exception):
    """The call or its files were unusable."""


class RunnerError(UsageError):
    """The runner itself failed, which is no verdict on any program."""

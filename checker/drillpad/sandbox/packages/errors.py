"""How getting packages fails."""


class PackageError(Exception):
    """The message is for the author who asked for the packages."""


class Unsatisfiable(PackageError):
    """The index answered, but has no wheels that fit."""

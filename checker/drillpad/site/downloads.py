"""A file of the site, as a page refers to it."""

from collections.abc import Callable
from typing import TypedDict


class Download(TypedDict):
    url: str
    size: int


Publish = Callable[[str, bytes], Download]
"""Adds a file to the site, at a path."""

"""Reads zip archives in memory. Nothing is ever unpacked to disk."""

import lzma
import stat
import zlib
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

_FAILURES = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class Unreadable(Exception):
    """An archive, or a file in it, is damaged or encrypted."""


def open_archive(file: Path | IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file)
    except _FAILURES as error:
        raise Unreadable from error


def parts_of(entry: ZipInfo) -> list[str]:
    """Some tools write backslashes. A folder ends in an empty part; a rooted path starts so."""
    return [part for part in entry.filename.replace("\\", "/").split("/") if part != "."]


def is_link(entry: ZipInfo) -> bool:
    return stat.S_ISLNK(entry.external_attr >> 16)


def read_entry(archive: ZipFile, entry: ZipInfo, most: int) -> bytes:
    try:
        with archive.open(entry) as stream:
            return stream.read(most)
    except (*_FAILURES, OSError) as error:
        raise Unreadable from error

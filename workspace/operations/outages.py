"""Failures that are the machine's, and that pass."""

import errno
import os

from django.db import InterfaceError, OperationalError

# By their words, which are all that the index's library and the databases keep of the cause.
_DISK_IS_FULL = (os.strerror(errno.ENOSPC), "database or disk is full")


def is_outage(error: BaseException) -> bool:
    return isinstance(error, OperationalError | InterfaceError) or is_disk_full(error)


def is_disk_full(error: BaseException) -> bool:
    return any(words in str(error) for words in _DISK_IS_FULL)

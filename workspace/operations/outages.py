"""Failures that are the machine's, and that pass."""

import errno
import os

from django.db import InterfaceError, OperationalError

_DISK_IS_FULL = os.strerror(errno.ENOSPC)


def is_outage(error: BaseException) -> bool:
    # The index's library keeps only the wording of the system's error.
    return isinstance(error, OperationalError | InterfaceError) or _DISK_IS_FULL in str(error)

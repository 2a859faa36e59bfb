"""The console script."""

import ctypes
import io
import os
import platform
import sys
from importlib.metadata import PackageNotFoundError, version

from django.core.management import ManagementUtility, get_commands, load_command_class

_NAME = "claim-workspace"


class _Commands(ManagementUtility):
    """Its help and its version are the product's. Django's other commands still run."""

    def execute(self) -> None:
        if self.argv[1:] in (["--version"], ["version"]):
            sys.stdout.write(f"{_version()}\n")
        else:
            super().execute()

    def main_help_text(self, commands_only: bool = False) -> str:
        listed = [
            f"  {name:<20}{load_command_class(app, name).help}"
            for name, app in sorted(get_commands().items())
            if app == "workspace" or name == "migrate"
        ]
        return "\n".join([f"Usage: {_NAME} COMMAND [--help]", "", *listed])


def _version() -> str:
    try:
        return version(_NAME)
    except PackageNotFoundError:
        return "A checkout that has not been installed"


_M_ARENA_MAX = -8  # From glibc's malloc.h.


def main() -> None:
    if platform.libc_ver()[0] == "glibc":
        # It would give each thread a heap of its own, and each heap keeps its peak for good.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, max(2, (os.cpu_count() or 1) // 2))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "workspace.settings")
    # Nothing leaves the machine but the downloads themselves.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        _Commands([_NAME, *sys.argv[1:]]).execute()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would try to flush to it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        sys.exit(f"{error}. Check the folder's path, permissions and free space.")

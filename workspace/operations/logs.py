"""Log lines as JSON. They are built from what the program wrote, never from what it was given.

An address can hold a set-up link or a search, and an exception's message a row of the database or
a service's key. So text that is passed to a message is left out, and so is an exception's own.
"""

import json
import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

_FACTS = ("job", "kind", "index", "view", "method", "status", "seconds")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _message(record),
            **{name: getattr(record, name) for name in _FACTS if hasattr(record, name)},
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            line |= {"message": "A request failed", "view": match.view_name}
        if record.exc_info and (error := record.exc_info[1]):
            line["errors"] = [_described(each) for each in _with_causes(error)]
        return json.dumps(line, ensure_ascii=False, default=str)


class OnceAMinute(logging.Filter):
    """While Redis is down, huey would say so many times a second."""

    def __init__(self) -> None:
        self._minute, self._said = 0, set[object]()

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith("huey.consumer"):
            return True
        if (minute := int(record.created // 60)) != self._minute:
            self._minute, self._said = minute, set()
        is_new = record.msg not in self._said
        self._said.add(record.msg)
        return is_new


def _message(record: logging.LogRecord) -> str:
    template = record.msg if isinstance(record.msg, str) else type(record.msg).__name__
    if isinstance(record.args, tuple) and record.args:
        with suppress(TypeError, ValueError):
            return template % tuple(a if isinstance(a, int | float) else "…" for a in record.args)
    # Some libraries put the details on the following lines.
    return template.partition("\n")[0]


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen: list[BaseException] = []
    while error is not None and error not in seen:
        seen.append(error)
        yield error
        error = error.__cause__ or error.__context__


def _described(error: BaseException) -> dict[str, object]:
    code = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", None)
    if isinstance(error, OSError) and isinstance(error.errno, int):
        code = os.strerror(error.errno)
    return {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        **({"code": code} if code else {}),
        "stack": [
            f"{frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ],
    }

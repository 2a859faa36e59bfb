"""The `result.json` that Telegram Desktop exports, for one chat or a whole account."""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from claims.readers.json_files import Event, is_json_lines, json_events, opening, whole_value
from claims.readers.lines import Refusal, Row, tidy

_CHATS = ("", "chats.list.item.", "left_chats.list.item.")
_ABOUT = {f"{chat}{key}": key for chat in _CHATS for key in ("id", "name", "type")}
_MESSAGES = {f"{chat}messages.item" for chat in _CHATS}


def is_telegram(path: Path) -> bool:
    if is_json_lines(path):
        return False
    for where, kind, value in opening(path):
        if where in ("chats.list", "left_chats.list") and kind == "start_array":
            return True
        if where == "messages.item.type" and value in ("message", "service"):
            return True
        if where == "item":
            break
    return False


def telegram_rows(path: Path) -> Iterator[Row | Refusal]:
    """The messages that have words. Joins, pins and bare photos are passed over."""
    chats, number = iter(_chats(path)), 0
    chat: dict[str, str] = {}
    with json_events(path) as events:
        for event in events:
            if _opens_a_chat(event):
                chat = next(chats)
            elif event[0] in _MESSAGES:
                number += 1
                yield from _rows(path.name, number, whole_value(event, events, path.name), chat)


def _chats(path: Path) -> list[dict[str, str]]:
    """Read first, since a file whose keys were sorted names a chat after its messages."""
    chats: list[dict[str, str]] = []
    with json_events(path) as events:
        for event in events:
            where, _, value = event
            if _opens_a_chat(event):
                chats.append({})
            elif where in _ABOUT:
                chats[-1][_ABOUT[where]] = str(value or "")
    return chats


def _opens_a_chat(event: Event) -> bool:
    where, kind, _ = event
    return kind == "start_map" and f"{where}.".lstrip(".") in _CHATS


def _rows(name: str, number: int, message: Any, chat: dict[str, str]) -> list[Row | Refusal]:
    try:
        fields = {} if message.get("type") == "service" else _fields(message, chat)
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError, OSError):
        return [Refusal(name, number, f"Message {number} is not as Telegram writes one.")]
    return [Row(number, fields, "Message")] if fields.get("text") else []


def _fields(message: dict[str, Any], chat: dict[str, str]) -> dict[str, object]:
    # Text with any formatting is a list of plain strings and marked-up pieces.
    pieces = message.get("text") or message.get("text_entities") or ""
    pieces = [pieces] if isinstance(pieces, str) else pieces
    id = f"{chat['id']}/{message['id']}" if "id" in chat else None
    has_links = id and chat.get("type", "").endswith(("channel", "supergroup"))
    # "date" is in the zone of whoever exported it, and exports before 2022 have nothing else.
    stamp = message.get("date_unixtime")
    reactions = message.get("reactions")
    return {
        "id": id,
        "text": tidy("".join(each if isinstance(each, str) else each["text"] for each in pieces)),
        "source": tidy(chat.get("name", ""))[:200],
        "author": tidy(message.get("forwarded_from") or message.get("from") or "")[:200],
        "url": f"https://t.me/c/{id}" if has_links else "",
        "date": datetime.fromtimestamp(int(stamp), UTC).isoformat() if stamp else message["date"],
        "views": message.get("views"),
        "shares": message.get("forwards"),
        "likes": sum(int(reaction["count"] or 0) for reaction in reactions) if reactions else None,
    }

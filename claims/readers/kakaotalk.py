"""KakaoTalk's chat exports: text from Windows, Android and iOS, and CSV from macOS."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from claims.limits import MAX_EVIDENCE_CHARACTERS
from claims.readers.dates import date_if_clear
from claims.readers.lines import Refusal, Row, numbered_lines, read_lines, tidy

MAC_HEADER = ["date", "user", "message"]

_DAY = (
    r"(?P<day>\d{4}[년.] ?\d\d?[월.] ?\d\d?[일.]?|[A-Z][a-z]+ \d\d?, \d{4}|\d\d? [A-Z][a-z]+ \d{4}"
    r"|\d{1,4}[/-]\d\d?[/-]\d{1,4})"
)
_CLOCK = r"(?P<clock>(?:(?:오전|오후|AM|PM)\s)?\d\d?:\d\d(?:\s?[AaPp][Mm])?)"
_NEW_DAY = re.compile(rf"-{{5,}} (?:\w+day,? )?{_DAY}(?: .요일| \w+day)? -{{5,}}")
_NEW_DAY_ON_A_PHONE = re.compile(rf"\w+day,? {_DAY}|\d{{4}}년 \d\d?월 \d\d?일 .요일")
_ON_A_PC = re.compile(rf"\[(?P<author>.{{1,100}}?)\] \[{_CLOCK}\] ?(?P<text>.*)")
# With no speaker, it is a notice or the first line of a day.
_ON_A_PHONE = re.compile(
    rf"{_DAY},? (?:at )?{_CLOCK}(?:, (?P<author>.{{1,100}}?) : ?(?P<text>.*)|[,:] .*|)"
)
_SAVED = re.compile(r"(저장한 날짜|Date Saved) ?:")
_NOTICE = re.compile(
    r".{1,500}(님이 (들어왔|나갔)습니다|님을 (초대했|초대하였|내보냈)습니다)\."
    r"|.{1,100} (joined|left) this chatroom\."
    r"|채팅방 관리자가 메시지를 가렸습니다\.|메시지가 삭제되었습니다\."
)
_STANDS_FOR_MEDIA = re.compile(
    r"사진( \d+장)?|동영상|이모티콘|음성메시지|삭제된 메시지입니다\.|(파일|File): .*"
    r"|Photos?|\d+ photos|Videos?|Emoticons?|Voice Note|This message (has been|was) deleted\."
)


def is_kakaotalk(path: Path) -> bool:
    opening = [tidy(line) for _, line in islice(numbered_lines(path), 5)]
    if any(_NEW_DAY.fullmatch(line) for line in opening):
        return any(_ON_A_PC.fullmatch(line) or _SAVED.match(line) for line in opening)
    speakers = [found["author"] for line in opening if (found := _ON_A_PHONE.fullmatch(line))]
    return len([*filter(None, speakers)]) > 1 or bool(speakers and any(map(_SAVED.match, opening)))


def kakaotalk_rows(path: Path) -> Iterator[Row | Refusal]:
    for number, day, start, lines in _messages(path):
        if day:
            moment = f"{date_if_clear(day) or day} {_on_24_hours(start['clock'])}"
            yield from _row(number, moment, start["author"], "\n".join(lines), "Line")
        else:
            yield Refusal(
                path.name, number, f"Line {number} comes before any date. Export the chat again."
            )


def kakaotalk_csv_rows(rows: Iterable[Row | Refusal]) -> Iterator[Row | Refusal]:
    for row in rows:
        if isinstance(row, Refusal):
            yield row
        elif not _NOTICE.fullmatch((cells := list(row.fields.values()))[2]):
            yield from _row(row.line, cells[0], cells[1], cells[2], row.unit)


def _messages(path: Path) -> Iterator[tuple[int, str, re.Match[str], list[str]]]:
    """A message runs until the next one, a notice or a new day."""
    day, size = "", 0
    message: tuple[int, str, re.Match[str], list[str]] | None = None
    # A message can quote lines in the other layout, and they stay part of it.
    layout: re.Pattern[str] | None = None
    for number, line in enumerate(map(tidy, read_lines(path)), start=1):
        if (new_day := _NEW_DAY.fullmatch(line)) and layout is not _ON_A_PHONE:
            day, layout = new_day["day"], _ON_A_PC
        start = (
            layout.fullmatch(line)
            if layout
            else _ON_A_PHONE.fullmatch(line) or _ON_A_PC.fullmatch(line)
        )
        notices = _NOTICE if layout is _ON_A_PC else _NEW_DAY_ON_A_PHONE
        if start or new_day or notices.fullmatch(line):
            yield from [message] if message else []
            message, size = None, 0
            if start:
                layout, day = start.re, start.groupdict().get("day", day)
                message = (number, day, start, [start["text"]]) if start["author"] else None
        elif message and (size := size + len(line) + 1) - len(line) <= 2 * MAX_EVIDENCE_CHARACTERS:
            message[3].append(line)
    yield from [message] if message else []


def _row(number: int, moment: str, author: str, text: str, unit: str) -> Iterator[Row]:
    text = text.strip()
    if text and not _STANDS_FOR_MEDIA.fullmatch(text):
        # Messages have no ids. This one is the same in a later export, and from another device.
        date = date_if_clear(moment)[:16] or moment
        id = hashlib.sha256(f"{date[:16]}\n{author}\n{text}".encode()).hexdigest()[:20]
        fields = {"id": id, "text": text, "source": "KakaoTalk", "author": author, "date": date}
        yield Row(number, fields, unit)


def _on_24_hours(clock: str) -> str:
    hour, minute = map(int, re.findall(r"\d+", clock))
    if half := re.search("(?i)오전|오후|AM|PM", clock):
        hour = hour % 12 + (12 if half[0].upper() in ("오후", "PM") else 0)
    return f"{hour:02}:{minute:02}"

"""FEVER's wiki-pages, whose text is tokenised and whose sentences are numbered."""

import re
from typing import Any
from urllib.parse import quote

from claims.readers.lines import tidy

_SPELLED_OUT = {
    **{"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"},
    **{"-COLON-": ":", "``": "“", "''": "”", " -- ": " – "},
}
_ESCAPE = re.compile("|".join(_SPELLED_OUT))
_ADDED_SPACE = re.compile(
    r"(?<=[(\[{“$]) | (?=[.,;:!?%)\]}”]+(?!\w)|(?:'(?:s|re|ve|d|ll|m)|n't)\b)"
)
_NUMBERED = re.compile(r"^(\d{1,6})(?:\t([^\t\n]*)|$)", re.MULTILINE | re.ASCII)


def is_wiki_page(fields: dict[str, Any]) -> bool:
    lines = fields.get("lines")
    return isinstance(lines, str) and (lines.startswith("0\t") or not (lines or fields.get("text")))


def page_fields(page: dict[str, Any]) -> dict[str, Any]:
    """Empty lines stay, so a sentence's position is its number. Links follow each after a tab."""
    numbered = _NUMBERED.findall(page["lines"])
    name = tidy(_unescaped(str(page.get("id", ""))))
    return {
        "id": page.get("id"),
        "title": name.replace("_", " "),
        "source": "Wikipedia",
        "url": f"https://en.wikipedia.org/wiki/{quote(name, safe='(),:/')}",
        "sentences": [tidy(_ADDED_SPACE.sub("", _unescaped(text))) for _, text in numbered],
        "lines": [int(number) for number, _ in numbered],
    }


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: _SPELLED_OUT[found[0]], text)

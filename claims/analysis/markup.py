"""What comes along when text is copied from a page: tags, entities, Markdown and footnote marks."""

import html
from collections.abc import Iterator

import regex

_ATTRIBUTES = r"(?: [^<>]{0,500})?/?"
_MARKUP = regex.compile(
    # Only tags that we know, since Korean puts titles in angle brackets.
    rf"(?P<block></?(?:p|div|br|hr|li|[uo]l|h[1-6]|tr|blockquote){_ATTRIBUTES}>)"
    rf"|</?(?:a|b|i|u|em|strong|span|su[bp]|img|font|mark|small){_ATTRIBUTES}>"
    r"|(?P<entity>&(?:[a-z]{2,8}|#[0-9]{2,6}|#x[0-9a-fA-F]{2,5});)"
    r"|\[(?P<kept>[^\[\]\n]{1,300})\]\(https?://[^\s()]{1,500}\)"
    r"|(?<![\w*])(?P<mark>\*{1,3}|_{1,2})(?=[\p{L}\p{N}$])(?P<kept>[^*_\n]{1,300}?)(?<=\S)(?P=mark)"
    r"(?![\p{Latin}\p{N}*_])"
    r"|(?<=[\p{L}.,;:!?)\]\"”%])\[(?:[0-9]{1,3}|citation needed)\]"
)


def markup_edits(text: str) -> Iterator[tuple[int, int, str]]:
    """Edits, in order, that leave the words a reader of the page would see."""
    for match in _MARKUP.finditer(text):
        if match["kept"]:
            yield match.start(), match.start("kept"), ""
            yield match.end("kept"), match.end(), ""
        elif match["entity"]:
            yield match.start(), match.end(), html.unescape(match[0])
        else:
            yield match.start(), match.end(), "\n\n" if match["block"] else ""

"""Makes text fit for the parsers, and keeps the way back to the text as it was given."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import regex

from claims.analysis.layout import layout_edits
from claims.analysis.markup import markup_edits
from claims.spans import Span

Edit = tuple[int, int, str]  # A range, and what replaces it.

_LINE_BREAK = r"\r\n|[\r\x0b\x0c\x85\u2028]"
_CHARACTER = regex.compile(
    rf"(?P<line>{_LINE_BREAK})|(?P<paragraph>\u2029)"
    r"|(?P<space>[\t\p{Zs}\u2800\u3164--[ ]])"
    r"|(?P<invisible>[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Variation_Selector}\ufffc\ufffd\u20e3--[\n]]+)"
    r"|(?P<apostrophe>(?<=\p{Latin})[’ʼ](?=\p{Latin}))"
    # Full-width, "bold" and joined letters; then whatever NFC would compose or replace.
    r"|(?P<styled>[\uff01-\uff5e\ufb00-\ufb06\U0001d400-\U0001d7ff])"
    r"|(?P<decomposed>[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?|[가-힣][\u11a8-\u11c2]"
    r"|\p{L}[\p{M}--\p{Variation_Selector}]{1,8}|[\uf900-\ufaff\u2126\u212a\u212b])",
    regex.V1,
)
_PLAIN = {"line": "\n", "paragraph": "\n\n", "space": " ", "invisible": "", "apostrophe": "'"}

# Posts dodge keyword filters by spelling a word with Cyrillic letters that look Latin.
_LOOKALIKES = dict(zip("аеіјорсѕухАВЕІКМНОРСТХ", "aeijopcsyxABEIKMHOPCTX", strict=True))
_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_WORD = regex.compile(r"[\p{Latin}\p{Cyrillic}]+")

_EMOJI = r"[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]"
_LINK = (
    r"\b(?:https?://|(?=www\.|pic\.twitter\.com/|t\.co/|bit\.ly/))(?P<host>[a-zA-Z0-9.-]*[a-zA-Z0-9])"
    r"(?:[/?#:](?:[!-~]*[a-zA-Z0-9/=_#-])?)?"
)
_TAG = r"#[0-9]*+\p{L}\w*+"
_DECORATION = regex.compile(
    rf"(?P<link>{_LINK})"
    rf"|(?P<emoji>{_EMOJI}(?: ?{_EMOJI})*+)"
    rf"|(?P<tags>(?<![\w&]){_TAG}(?: *+{_TAG})*+)"
    r"|(?P<retweet>^RT @\w+:)",
    regex.MULTILINE,
)
_GOES_ON = regex.compile(r"[,.;\p{Hangul}]| \p{Ll}(?!ttp|ww\.|ic\.)")
_NEW_SENTENCE = regex.compile(r" *\p{Lu}")
_KOREAN_ENDING = regex.compile(r"(?<=[다요까죠] ?)")
_MORE_WORDS = regex.compile(r"[,.!?]|[\"'”’](?<=[\"'“‘]#\w+.)| *(?!https?://)[\p{L}\p{N}]")
_AFTER_WORD = regex.compile(r"(?<=[\p{Latin}\p{N},] )")
_SPACES = regex.compile(r"(?<! )(?:(?P<edge>^ +| ++$| ++(?=[,.](?: |$)))| {2,})", regex.MULTILINE)
# "Rents rose.Wages fell", but not "Amazon.Com" or "java.util.List".
_UNSPACED_STOP = regex.compile(
    r"(?<=(?: \p{Ll}{2,30}|[0-9]%))[.!?](?=\p{Lu}\p{Ll}*+[ ,'])(?!(?:Com|Net|Org)\b)"
)


@dataclass(frozen=True)
class _Pass:
    """Where each edit of one pass lies: in the text after it, and in the text before."""

    after: list[Span]
    before: list[Span]

    def source(self, offset: int) -> Span:
        """What the character at this offset was made from."""
        index = bisect_right(self.after, offset, key=lambda span: span[0]) - 1
        if index >= 0:
            if offset < self.after[index][1]:
                return self.before[index]
            offset += self.before[index][1] - self.after[index][1]
        return offset, offset + 1


@dataclass(frozen=True)
class Cleaned:
    """NFC text with single spaces, in which a line break always ends a sentence."""

    text: str
    passes: tuple[_Pass, ...]

    def original(self, span: Span) -> Span:
        start, end = span
        for edits in reversed(self.passes):
            start, end = edits.source(start)[0], edits.source(end - 1)[1]
        return start, end


def clean(text: str) -> Cleaned:
    passes = []
    for find_edits in (
        markup_edits,
        _character_edits,
        _disguise_edits,
        layout_edits,
        _decoration_edits,
        _space_edits,
        _stop_edits,
    ):
        text, edits = _apply(text, find_edits(text))
        if edits.after:
            passes.append(edits)
    return Cleaned(text, tuple(passes))


def _apply(text: str, edits: Iterable[Edit]) -> tuple[str, _Pass]:
    pieces, record, done, shift = [], _Pass([], []), 0, 0
    for start, end, replacement in edits:
        pieces += [text[done:start], replacement]
        if not end - start == len(replacement) == 1:
            record.before.append((start, end))
            record.after.append((start + shift, start + shift + len(replacement)))
        shift += len(replacement) - (end - start)
        done = end
    return "".join([*pieces, text[done:]]), record


def _character_edits(text: str) -> Iterator[Edit]:
    for match in _CHARACTER.finditer(text):
        if match.lastgroup in _PLAIN:
            yield match.start(), match.end(), _PLAIN[match.lastgroup]
        elif match.lastgroup == "styled":
            yield match.start(), match.end(), unicodedata.normalize("NFKC", match[0])
        else:
            yield match.start(), match.end(), unicodedata.normalize("NFC", match[0])


def _disguise_edits(text: str) -> Iterator[Edit]:
    for word in _WORD.finditer(text) if _CYRILLIC.search(text) else ():
        foreign = list(_CYRILLIC.finditer(text, *word.span()))
        if len(foreign) < len(word[0]) and all(letter[0] in _LOOKALIKES for letter in foreign):
            yield from (
                (letter.start(), letter.end(), _LOOKALIKES[letter[0]]) for letter in foreign
            )


def _decoration_edits(text: str) -> Iterator[Edit]:
    """Drops what decorates a post, and keeps a link or tag that the sentence uses as a word."""
    for match in _DECORATION.finditer(text):
        start, end = match.span()
        if match["link"] and _GOES_ON.match(text, end):
            yield start, end, match["host"]
        elif match["emoji"] and _ends_sentence(text, start, end):
            yield start, end, "\n"
        elif match["tags"] and _tags_are_words(text, start, end):
            yield from _without_hashes(text, start, end)
        else:
            yield start, end, " "


def _without_hashes(text: str, start: int, end: int) -> Iterator[Edit]:
    yield start, start + 1, ""
    yield from ((at, at + 1, " ") for at in range(start + 1, end) if text[at] == "#")


def _ends_sentence(text: str, start: int, end: int) -> bool:
    return bool(_NEW_SENTENCE.match(text, end) or _KOREAN_ENDING.match(text, start))


def _tags_are_words(text: str, start: int, end: int) -> bool:
    if _MORE_WORDS.match(text, end):
        return True
    return text.count("#", start, end) == 1 and bool(_AFTER_WORD.match(text, start))


def _space_edits(text: str) -> Iterator[Edit]:
    for match in _SPACES.finditer(text):
        yield match.start(), match.end(), "" if match["edge"] else " "


def _stop_edits(text: str) -> Iterator[Edit]:
    for match in _UNSPACED_STOP.finditer(text):
        yield match.start(), match.end(), f"{match[0]} "

"""Which encoding a text was saved in."""

import codecs
import re
from contextlib import suppress
from typing import IO

import charset_normalizer
from charset_normalizer.utils import any_specified_encoding

from claims.errors import UnreadableFile

_SAMPLE_BYTES = 2**16
# What English and Korean desks' editors save. A wider list turns short Korean files into Chinese.
_ENCODINGS = ["utf_8", "utf_16", "cp949", "cp1252"]
# The group holds everyday Hangul and punctuation.
_CP949_PAIR = re.compile(rb"([\xa1-\xc8][\xa1-\xfe])|[\x81-\xfe].")
_ASCII = re.compile(rb"[\0-\x7f]")
# Browsers read these labels as their Windows supersets, and pages rely on it.
_SUPERSETS = {"euc_kr": "cp949", "iso8859-1": "cp1252", "ascii": "cp1252"}


def encoding_of(sample: bytes, name: str) -> str:
    matches = charset_normalizer.from_bytes(sample, cp_isolation=_ENCODINGS, threshold=1)
    match = max(matches, key=_likelihood, default=None)
    if match is None or "\0" in str(match):
        raise UnreadableFile(
            f"{name} is a binary file, not text.", "Save it as plain text or JSON Lines."
        )
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def decode_page(data: bytes, name: str, charset: str = "") -> str:
    """By the label that came with the bytes, unless they are plainly UTF-8 or UTF-16."""
    with suppress(UnicodeError):
        is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf_16" if is_wide else "utf_8_sig")
    with suppress(LookupError, UnicodeError):
        label = codecs.lookup(charset or any_specified_encoding(data) or "").name
        text = data.decode(_SUPERSETS.get(label, label), errors="replace")
        if text.count("\ufffd") <= len(text) // 500:  # More means that the label is wrong.
            return text
    return data.decode(encoding_of(data, name))


def sample_of(file: IO[bytes]) -> bytes:
    """The first stretch that is not plain ASCII, which every encoding spells alike."""
    sample = file.read(_SAMPLE_BYTES)
    while sample.isascii() and b"\0" not in sample and (more := file.read(_SAMPLE_BYTES)):
        sample = more
    if len(sample) < _SAMPLE_BYTES:
        return sample
    # End on a whole character: in UTF-16 that is any even byte outside a surrogate pair.
    if b"\0" in sample:
        return sample + file.read(2) if 0xD8 <= sample[-1] <= 0xDB else sample
    more = file.read(_SAMPLE_BYTES)
    return sample + more[: found.end() if (found := _ASCII.search(more)) else None]


def _likelihood(match: charset_normalizer.CharsetMatch) -> int:
    """Detectors alone misread short lines, and English files with a Korean name in them."""
    if match.encoding == "cp949":
        # Windows-1252's ’s and “n are valid CP949 too, as syllables that nobody writes.
        pairs = _CP949_PAIR.findall(match.raw)
        return 1 if 2 * sum(map(bool, pairs)) > len(pairs) else -1
    # Bytes are almost never valid UTF-8 by chance, however odd their text looks.
    return 2 if match.encoding == "utf_8" else 0

"""Raised digits, which set on the line would turn 10⁶ into 106 and 2019¹ into 20191."""

import re

_RAISED = str.maketrans("0123456789-−.", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻·")
_NOTE_MARK = re.compile(r"(?<=[.,;:!?”’\"])(?:[⁰¹²³⁴-⁹]+[,)]?)+")


def raised(text: str) -> str:
    return text.translate(_RAISED)


def without_note_marks(text: str) -> str:
    """After punctuation a raised number is no power, and would hide where the sentence ends."""
    return _NOTE_MARK.sub("", text)

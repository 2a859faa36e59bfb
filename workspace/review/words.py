"""A span of a document as the words that people see and type, and back again."""

from django.utils.translation import gettext as _

from claims.errors import BadValue
from claims.spans import Spans, find_words

# Stands between the parts of a discontinuous span, where one is shown or typed as words.
GAP = " … "


def words_of(text: str, spans: Spans) -> str:
    return GAP.join(" ".join(text[start:end].split()) for start, end in spans)


def spans_of(place: str | list[list[int]], text: str, near: int) -> Spans:
    if isinstance(place, list):
        if not all(start < end <= len(text) for start, end in place):
            raise BadValue(_("A range is empty, or lies outside the text."))
        return tuple(sorted((start, end) for start, end in place))
    spans = []
    for words in filter(str.strip, place.split(GAP)):
        if not (span := find_words(text, words, near)):
            raise BadValue(
                _("“%(words)s” is not in the text.") % {"words": words},
                _("Copy the words as they stand."),
            )
        spans.append(span)
        near = span[1]
    return tuple(sorted(spans))

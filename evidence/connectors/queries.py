"""Turning a claim into what a search service can use.

A search that wants every word finds nothing for a whole sentence, and least of all for a false
one, whose wrong detail is on no page. So the queries are short, and leave figures out.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from textwrap import shorten
from typing import TYPE_CHECKING

from claims.analysis.english.parser import parse
from claims.analysis.korean.parser import kiwi
from claims.analysis.types import Language
from claims.spans import Span
from evidence.comparison.cues import cue
from evidence.comparison.names import find_names

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

MAX_PAGES = 3  # For one claim, from one service.
MAX_QUERIES = 4

# Wikipedia takes 300 characters, and Brave 50 words.
_MOST_CHARACTERS = 250
_MOST_WORDS = 40
_MOST_KEYWORDS = 6
_FEWEST_KEYWORDS = 3
# Anything else may be an operator: a quotation mark, "-word", "site:" or SearXNG's "!bang".
_WORD = re.compile(r"\w+(?:['’.,-]\w+)*%?")
_OPERATORS = ("AND", "OR", "NOT")
_WITHIN_A_NAME = re.compile(r"\s*(?:(?:of|for|the|de|van|von|['’]s|[-:&]|\d{1,2})\s*)*")
_TELLING = ("PROPN", "NOUN", "ADJ", "VERB")  # The most telling first.
_SUBJECTS = ("nsubj", "nsubjpass")
_MODIFIERS = ("compound", "amod", "nmod")
_KOREAN_NOUNS = ("NNG", "NNP", "SL", "SH", "XPN", "XSN")


@dataclass(frozen=True)
class Query:
    text: str
    pages: int = MAX_PAGES  # The most that are taken from its results.
    is_fallback: bool = False  # Asked only if the queries before it found nothing.


@dataclass(frozen=True)
class Terms:
    wording: str
    subject: str
    names: tuple[str, ...]
    words: tuple[str, ...]  # The other content words, the most telling first.

    def for_an_encyclopedia(self) -> list[Query]:
        """The subject's own article settles most claims, whatever they say about it."""
        return _distinct(
            Query(self.subject, pages=1),
            Query(self._keywords(_MOST_KEYWORDS), pages=2),
            Query(self._keywords(_FEWEST_KEYWORDS), pages=1),
            *(Query(term, pages=1) for term in self.names or self.words[:1] or [self.wording]),
        )

    def for_the_web(self) -> list[Query]:
        """These engines rank by likeness, and do best with the sentence."""
        fewer = Query(self._keywords(_MOST_KEYWORDS), is_fallback=True)
        return _distinct(Query(self.wording), fewer)

    def for_short_texts(self) -> list[Query]:
        fewer = Query(self._keywords(_FEWEST_KEYWORDS), is_fallback=True)
        return _distinct(Query(self._keywords(_MOST_KEYWORDS) or self.wording), fewer)

    def _keywords(self, count: int) -> str:
        return " ".join([*self.names, *self.words][:count])


def terms_of(text: str, language: Language) -> Terms:
    subject, names, words = (_korean if language is Language.KOREAN else _english)(text)
    names = list(dict.fromkeys(names))
    in_names = set(_WORD.findall(" ".join(names).casefold()))
    words = [word for word in dict.fromkeys(words) if word.casefold() not in in_names]
    return Terms(text, subject or next(iter(names), ""), tuple(names), tuple(words))


def plain(text: str) -> str:
    """Its words, with nothing left that a service would read as a command."""
    words = [word.lower() if word in _OPERATORS else word for word in _WORD.findall(text)]
    return shorten(" ".join(words[:_MOST_WORDS]), _MOST_CHARACTERS, placeholder="")


def _distinct(*queries: Query) -> list[Query]:
    kept: dict[str, Query] = {}
    for query in queries:
        if text := plain(query.text):
            kept.setdefault(text.casefold(), Query(text, query.pages, query.is_fallback))
    return list(kept.values())[:MAX_QUERIES]


def _english(text: str) -> tuple[str, list[str], list[str]]:
    (tokens,) = parse([text])
    spans = list(_joined(text, (name.span for name in find_names(text))))
    content = [token for token in tokens if _is_content(token)]
    content.sort(key=lambda token: _TELLING.index(token.pos_))
    head = next((token for token in tokens if token.dep_ in _SUBJECTS), None)
    subject = _subject(text, head, spans) if head else ""
    return subject, [text[start:end] for start, end in spans], [token.text for token in content]


def _is_content(token: "Token") -> bool:
    is_figure = token.like_num or not token.text[0].isalpha()
    return token.pos_ in _TELLING and not (token.is_stop or is_figure or _is_incidental(token.text))


def _is_incidental(word: str) -> bool:
    """When a thing was said, and that it was said, are not how another text would put it."""
    return any(cue(kind).fullmatch(word) for kind in ("calendar", "relative", "reporting"))


def _joined(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    """“Bank” and “England” are one name in “Bank of England”."""
    run = None
    for start, end in spans:
        if run and _WITHIN_A_NAME.fullmatch(text, run[1], start):
            start = run[0]
        elif run:
            yield run
        run = (start, end)
    if run:
        yield run


def _subject(text: str, head: "Token", names: list[Span]) -> str:
    """The name in the subject, or else any name, or else the subject's nouns."""
    first, last = head.left_edge.idx, head.right_edge.idx
    within = [(start, end) for start, end in names if first < end and start <= last]
    heading = [(start, end) for start, end in within if start <= head.idx < end]
    if name := next(iter(heading or within or names), None):
        return _with_its_noun(text, name, head.doc)
    own = (token for token in head.lefts if token.dep_ in _MODIFIERS)
    return " ".join(token.text for token in (*own, head) if _is_content(token))


def _with_its_noun(text: str, name: Span, tokens: "Doc") -> str:
    """The name in “the Garnet line” is only half of what an article would be called."""
    start, end = name
    word = next(token for token in tokens if token.idx + len(token) >= end)
    while word.dep_ == "compound" and word.head.i > word.i:
        word = word.head
    return text[start : word.idx + len(word)]


def _korean(text: str) -> tuple[str, list[str], list[str]]:
    """Each word's nouns, without its particles. Those that only make a verb come last."""
    found = find_names(text)
    subject, nouns, verbal = "", list[str](), list[str]()
    for _, group in groupby(kiwi().tokenize(text), lambda m: (m.sent_position, m.word_position)):
        eojeol = [morpheme for morpheme in group if not morpheme.tag.startswith("SS")]
        run = next(groupby(eojeol, lambda m: m.tag in _KOREAN_NOUNS and m.form != "들"), None)
        if not (run and run[0]):
            continue
        morphemes = list(run[1])
        noun = text[morphemes[0].start : morphemes[-1].end]
        if len(noun) > 1 and not _is_incidental(noun):
            is_verbal = any(morpheme.tag in ("XSV", "XSA") for morpheme in eojeol)
            (verbal if is_verbal else nouns).append(noun)
            if not subject and (eojeol[-1].tag == "JKS" or eojeol[-1].form in ("은", "는")):
                subject = "" if is_verbal else noun
    names = [name.text for name in found]
    subject = " ".join(name.text for name in found if name.in_subject) or subject
    # Kiwi can take a particle for the end of a name that it does not know.
    others = [noun for noun in (*nouns, *verbal) if not noun.startswith(tuple(names))]
    return subject, names, others

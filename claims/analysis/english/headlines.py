"""Gives a headline the lower-case verbs and small words that the parsers were trained on."""

import re

from claims.analysis.english.lexicon import verb_lemma

_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?")
_FEWEST_WORDS = 3
_BEFORE_A_VERB = re.compile(r"(?i)(?:\b(?:to|not|never|will|may|can|could)|n't|[a-z]{3}s) $")


def in_sentence_case(text: str) -> str:
    """The same length as the text. An ordinary sentence comes back unchanged."""
    found = _WORD.findall(text)
    if len(found) < _FEWEST_WORDS or not all(_is_small(word) for word in found if word.islower()):
        return text
    shouts = text.isupper()
    return _WORD.sub(lambda word: _recased(word, word[0].capitalize() if shouts else word[0]), text)


def _is_small(word: str) -> bool:
    """One that title case leaves alone, as it does "of" and "with"."""
    return _is_a_stop_word(word) and not verb_lemma(word)


def _recased(word: re.Match[str], spelling: str) -> str:
    """Names are often words too, so only what is clearly no name loses its capital."""
    lower = spelling.lower()
    before = word.string[max(word.start() - 8, 0) : word.start()]
    if not any(map(str.isalnum, before)) or not spelling[1:].islower():
        return spelling
    lemma = verb_lemma(lower)
    is_a_verb = lemma and (lemma != lower or _BEFORE_A_VERB.search(before))
    return lower if is_a_verb or _is_a_stop_word(lower) or lower.endswith("n't") else spelling


def _is_a_stop_word(word: str) -> bool:
    from spacy.lang.en.stop_words import STOP_WORDS

    return word in STOP_WORDS

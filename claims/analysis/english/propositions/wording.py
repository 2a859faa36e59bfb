"""Writes a draft out as a sentence."""

import re
from collections.abc import Mapping, Sequence

from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import name_of
from claims.analysis.english.propositions.asides import possessive
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import in_the_singular
from claims.analysis.english.tree import Token

_PAUSES = (",", ";", ":", "—", "–", "--", "-")
_STOPS = (".", "!", "?", "…", "...")
_PAIRS = {"(": ")", "[": "]", '"': '"', "''": "''", "'": "'"}
_CLOSING = {"(": ")", "[": "]", "“": "”", "‘": "’"}


def sentence_of(draft: Draft, referents: Mapping[Token, Token], quoted: set[Token]) -> str:
    kept = tidy(draft)
    if not kept:
        return phrase_of(draft.words)
    respelt = _restored_pronouns(draft, kept, referents, quoted) | {
        word: text for word, text in draft.respelt.items() if word not in referents
    }
    text = phrase_of(kept, draft.respelt | respelt)
    if re.match(r"[a-z]+\b(?![-.]\w*[A-Z0-9])", text):  # Not "iPhone" or "p53".
        text = text[0].upper() + text[1:]
    unclosed = "".join(_CLOSING.get(mark.text, mark.text) for mark in reversed(_unpaired(kept)))
    if not text.rstrip("\"”'’").endswith(_STOPS):
        text += kept[-1].word_at(1) if kept[-1].word_at(1) in ("?", "!") else "."
    return text + unclosed


def phrase_of(tokens: Sequence[Token], respelt: Mapping[Token, str] | None = None) -> str:
    """The tokens, spaced as they were written."""
    respelt = respelt or {}
    text = ""
    previous = None
    for token in tokens:
        spelling = respelt.get(token, token.text)
        if previous and token not in respelt and _is_only_capitalised(token):
            spelling = token.lower if previous.is_word else spelling
        if spelling:
            text += (" " if previous and _is_spaced(previous, token, respelt) else "") + spelling
            previous = token
    return text


def tidy(draft: Draft) -> list[Token]:
    """The words less an opening "But", and less the punctuation that the cuts left stranded."""
    kept = list(draft.words)
    for _ in range(2):
        kept = _trimmed(_without_stranded(_without_unpaired(kept)), draft)
    return kept


def _is_only_capitalised(token: Token) -> bool:
    return token.index == 0 and token.pos in ("DET", "PRON") and token.text != "I"


def _is_spaced(previous: Token, token: Token, respelt: Mapping[Token, str]) -> bool:
    if previous is token.neighbour(-1):
        was_clitic = token in respelt and token.lower.startswith("'")
        return previous.span[1] < token.span[0] or was_clitic
    following = previous.neighbour(1)
    opens = not previous.is_word and following and following.span[0] == previous.span[1]
    before = token.neighbour(-1)
    closes = not token.is_word and before and before.span[1] == token.span[0]
    return not (opens and previous.lower in _PAIRS) and not closes


def _opens(mark: Token) -> bool:
    before, after = mark.neighbour(-1), mark.neighbour(1)
    if mark.lower not in _PAIRS or after is None:
        return False
    apart = before is None or before.span[1] < mark.span[0] or before.lower in ("(", '"', "—")
    return mark.lower in "([" or (apart and after.span[0] == mark.span[1])


def _pairs(tokens: list[Token]) -> dict[Token, Token | None]:
    """Each opening bracket or quotation mark, and the one that closes it."""
    pairs: dict[Token, Token | None] = {}
    waiting: list[Token] = []
    for token in tokens:
        if _opens(token):
            pairs[token] = None
            waiting.append(token)
        elif waiting and token.lower == _PAIRS[waiting[-1].lower]:
            pairs[waiting.pop()] = token
    return pairs


def _unpaired(tokens: list[Token]) -> list[Token]:
    return [opening for opening, closing in _pairs(tokens).items() if closing is None]


def _without_unpaired(tokens: list[Token]) -> list[Token]:
    """Drops the marks that enclose nothing or everything. One that opens midway is closed later."""
    pairs = _pairs(tokens)
    closing = set(pairs.values())
    stray = {
        token
        for token in tokens
        if token.lower in (")", "]", '"', "''") and token not in pairs and token not in closing
    }
    count = sum(token.is_word for token in tokens)
    for opening, close in pairs.items():
        inside = tokens[tokens.index(opening) : tokens.index(close) if close else None]
        if sum(token.is_word for token in inside) in (0, count):
            stray |= {opening, close or opening}
    return [token for token in tokens if token not in stray]


def _without_stranded(tokens: list[Token]) -> list[Token]:
    """Drops the commas on either side of a cut, but for one that ends an opening phrase."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        cut_before = at and tokens[at - 1] is not token.neighbour(-1)
        cut_after = following is not token.neighbour(1)
        if token.lower in _PAUSES and (cut_before or cut_after):
            parts_clauses = following is not None and (
                following.relation == "cc" or following.tag == "VBG" or _opens_subject(following)
            )
            if not (parts_clauses and token.lower == "," and kept and kept[-1].is_word):
                continue
        kept.append(token)
    return kept


def _opens_subject(token: Token) -> bool:
    while token.relation in ("det", "amod", "compound", "poss", "nummod", "appos") and token.head:
        token = token.head
    return token.relation in ("nsubj", "nsubjpass", "expl")


def _trimmed(tokens: list[Token], draft: Draft) -> list[Token]:
    def is_loose(token: Token) -> bool:
        joins = token.relation in ("cc", "advmod", "intj") and token.lower in words("connective")
        return token.lower in (*_PAUSES, *_STOPS) or (joins and token.head is draft.head)

    start, end = 0, len(tokens)
    while start < end and is_loose(tokens[start]) and not _is_a_sign(tokens[start]):
        start += 1
    while start < end and (tokens[end - 1].lower in (*_PAUSES, ".") or tokens[end - 1].tag == "CC"):
        end -= 1
    inner = tokens[start:end]
    parenthetic = {
        word
        for token in inner
        if is_loose(token) and token.is_word and token.word_at(-1) == token.word_at(1) == ","
        for word in token.sentence[token.index - 1 : token.index + 2]
    }
    return [token for token in inner if token not in parenthetic]


def _is_a_sign(token: Token) -> bool:
    following = token.neighbour(1)
    return bool(following and following.pos == "NUM" and following.span[0] == token.span[1])


def _restored_pronouns(
    draft: Draft, kept: list[Token], referents: Mapping[Token, Token], quoted: set[Token]
) -> dict[Token, str]:
    """Names the first pronoun for each referent that the wording does not already name."""
    respelt: dict[Token, str] = {}
    named = {word.lower for word in kept}
    is_verbatim = any(word not in quoted and word.is_word for word in kept)
    for word in kept:
        referent = referents.get(word)
        if referent is None or (word in quoted and is_verbatim and draft.reports):
            continue
        if word.lower == "i" and word.head:
            respelt |= in_the_singular(word.head)
        again = referent.lower in named
        if again and word.lower not in ("i", "me", "my"):
            continue
        named.add(referent.lower)
        name = referent.text if again and referent.pos == "PROPN" else reference_to(referent)
        respelt[word] = possessive(name) if word.tag == "PRP$" else name
        if word.word_at(1) in ("'s", "'d", "'ll", "'re", "'ve"):
            clitic = word.sentence[word.index + 1]
            respelt.setdefault(clitic, _spelt_out(clitic))
    return respelt


def _spelt_out(clitic: Token) -> str:
    perfect = clitic.relation == "aux" and clitic.head is not None and clitic.head.tag == "VBN"
    forms = {"'s": ("is", "has"), "'d": ("would", "had"), "'ll": ("will", "will")}
    forms |= {"'re": ("are", "are"), "'ve": ("have", "have")}
    return forms.get(clitic.lower, (clitic.text, clitic.text))[perfect]


def reference_to(mention: Token) -> str:
    """The mention as a later sentence would put it: "A man" becomes "the man"."""
    name = name_of(mention)
    respelt = {word: "the" for word in mention.all("det") if word.lower in ("a", "an")}
    if name and name[0].text.istitle() and name[0].pos != "PROPN" and not name[0].entity:
        respelt.setdefault(name[0], name[0].lower)
    return phrase_of(name, respelt)

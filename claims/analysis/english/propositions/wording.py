"""Writes a draft out as a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence

from claims.analysis.english.mentions import FIRST_PERSON, name_of
from claims.analysis.english.propositions.asides import possessive
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.punctuation import PAIRS, STOPS, closing_marks
from claims.analysis.english.propositions.verbs import in_the_singular, made_definite
from claims.analysis.english.tree import AUXILIARIES, Token, is_in_a_title

_OPENING = re.compile(r"^[\"“‘']*[a-z](?=[a-z]*\b(?![-.]\w*[A-Z0-9]))")  # Not "iPhone" or "p53".
_COMMA_IN_A_LAST_QUOTE = re.compile(r",(?=[\"”'’]+$)")


def sentence_of(
    draft: Draft, kept: list[Token], referents: Mapping[Token, Token], quoted: set[Token]
) -> str:
    """The words that tidying has `kept`, with their pronouns named and a full stop."""
    if not kept:
        return phrase_of(draft.words)
    respelt = draft.respelt | restored_pronouns(draft, kept, referents, quoted)
    for word, before in draft.inserted.items():
        plain = word.lower if _is_only_capitalised(word) else word.text
        respelt[word] = f"{before} {respelt.get(word, plain)}"
    text = _OPENING.sub(lambda opening: opening[0].upper(), phrase_of(kept, respelt))
    text = _COMMA_IN_A_LAST_QUOTE.sub(".", text)
    if not text.rstrip("\"”'’)]").endswith(STOPS):
        text += kept[-1].word_at(1) if kept[-1].word_at(1) in ("?", "!") else "."
    return text + closing_marks(kept)


def phrase_of(tokens: Sequence[Token], respelt: Mapping[Token, str] | None = None) -> str:
    """The tokens, spaced as they were written."""
    return "".join(spelling for _, spelling in spelt_words(tokens, respelt or {}))


def spelt_words(
    tokens: Sequence[Token], respelt: Mapping[Token, str]
) -> Iterator[tuple[Token, str]]:
    """Each token that is written, after its space if it has one."""
    previous = None
    for token in tokens:
        spelling = respelt.get(token, token.text)
        if previous and token not in respelt and _is_only_capitalised(token):
            spelling = token.lower if previous.is_word else spelling
        if spelling:
            spaced = previous and _is_spaced(previous, token, respelt)
            yield token, f" {spelling}" if spaced else spelling
            previous = token


def _is_only_capitalised(token: Token) -> bool:
    opens = not any(word.is_word for word in token.sentence[: token.index])
    common = token.pos in ("DET", "PRON", "VERB") and token.text != "I"
    return opens and common and not is_in_a_title(token)


def _is_spaced(previous: Token, token: Token, respelt: Mapping[Token, str]) -> bool:
    if previous is token.neighbour(-1):
        was_clitic = token in respelt and token.lower.startswith("'") and token.is_word
        return previous.span[1] < token.span[0] or was_clitic
    following = previous.neighbour(1)
    opens = not previous.is_word and following and following.span[0] == previous.span[1]
    before = token.neighbour(-1)
    closes = not token.is_word and before and before.span[1] == token.span[0]
    return not (opens and previous.lower in PAIRS) and not closes


def restored_pronouns(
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
        if word.lower in FIRST_PERSON and "myself" in named:
            continue
        if word.lower == "i" and word.head:
            respelt |= in_the_singular(word.head)
        again = referent.lower in named
        if again and word.lower not in FIRST_PERSON:
            continue
        named.add(referent.lower)
        name = referent.text if again and referent.pos == "PROPN" else reference_to(referent)
        respelt[word] = possessive(name) if word.tag == "PRP$" else name
        if word.word_at(1) in ("'s", "'d", "'ll", "'re", "'ve"):
            clitic = word.sentence[word.index + 1]
            respelt.setdefault(clitic, _spelt_out(clitic))
    return respelt


def _spelt_out(clitic: Token) -> str:
    verb = clitic.head if clitic.relation in AUXILIARIES else None
    perfect = bool(verb and verb.tag == "VBN" and (clitic.relation == "aux" or verb.first("dobj")))
    forms = {"'s": ("is", "has"), "'d": ("would", "had"), "'ll": ("will", "will")}
    forms |= {"'re": ("are", "are"), "'ve": ("have", "have")}
    return forms.get(clitic.lower, (clitic.text, clitic.text))[perfect]


def reference_to(mention: Token) -> str:
    """The mention as a later sentence would put it: "A man" becomes "the man"."""
    name = name_of(mention)
    respelt = made_definite(mention)
    if name and name[0].text.istitle() and name[0].pos != "PROPN" and not name[0].entity:
        respelt.setdefault(name[0], name[0].lower)
    return phrase_of(name, respelt)

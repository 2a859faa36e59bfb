"""Tells what cannot be checked: questions, greetings, requests, opinions and fragments."""

import re
from itertools import pairwise

from claims.analysis.english.lexicon import words
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.tree import NOUNS, SUBJECTS, finite_verb, is_in_a_title, subject_of
from claims.analysis.types import Uncheckable

_SHORTEST_VERBLESS_CLAIM = 5
_LONGEST_GREETING = 12


def uncheckable(draft: Draft, wording: str) -> Uncheckable | None:
    plain = re.findall(r"[\w']+", wording.lower())
    openings = {" ".join(plain[:length]) for length in range(1, 5)}
    if wording.rstrip("\"”'’!").endswith("?") and not draft.reports:
        return Uncheckable.QUESTION
    if openings & words("greeting") and len(plain) <= _LONGEST_GREETING and not _tells(draft):
        return Uncheckable.GREETING
    if _is_request(draft, plain):
        return Uncheckable.REQUEST
    if _is_opinion(draft):
        return Uncheckable.OPINION
    has_verb = any(word.is_verb for word in draft.words) or bool(draft.respelt or draft.inserted)
    is_a_sentence = len(plain) > 2 and draft.head.sentence[-1].lower == "."
    if len(plain) < 2 or not (has_verb or is_a_sentence or _is_a_headline(draft, plain)):
        return Uncheckable.FRAGMENT
    return None


def _is_a_headline(draft: Draft, plain: list[str]) -> bool:
    """It can do without a verb: "Mayor dead", "Three hurt in Leeds"."""
    pairs = pairwise(draft.words)
    describes = any(a.pos in (*NOUNS, "NUM") and b.pos == "ADJ" for a, b in pairs)
    return describes or len(plain) >= _SHORTEST_VERBLESS_CLAIM


def _tells(draft: Draft) -> bool:
    """Of someone or something else, as "Hello is a song by Adele" does."""
    return any(word.tag in ("VBZ", "VBD") for word in draft.words)


def _is_request(draft: Draft, plain: list[str]) -> bool:
    head = draft.head
    tensed = any(word.tag in ("VBZ", "VBD", "VBP", "MD") for word in draft.words[1:])
    if plain[:1] == ["please"] or (words("request").intersection(plain[:1]) and not tensed):
        return True
    before = [word for word in draft.words if word < head and word.is_word]
    bare = all(
        word.lemma in ("do", "not") or word.pos in ("ADV", "INTJ", "CCONJ") for word in before
    )
    has_a_doer = head.first(*SUBJECTS) or draft.respelt or draft.inserted or is_in_a_title(head)
    return head.tag == "VB" and bare and not has_a_doer


def _is_opinion(draft: Draft) -> bool:
    """A taste, a feeling or a "should", with no figure in it to check."""
    head = draft.head
    subject = subject_of(head)
    if subject and subject.lower in ("i", "we") and head.lemma in words("feeling"):
        return True
    if draft.reports or any(word.pos == "NUM" for word in draft.words):
        return False
    verb = finite_verb(head)
    if verb and verb.lower in ("should", "ought") and head.lemma not in words("happening"):
        return True
    if any(word.lower in ("opinion", "view") and word.has("my") for word in draft.words):
        return True
    predicates = head.all("acomp", "attr") if head.lemma in ("be", "look", "taste", "sound") else []
    described = [word for own in predicates for word in (own, *own.all("amod"))]
    return any(word.lower in words("evaluative") and not is_in_a_title(word) for word in described)

"""The connective rules, and the cues that they match in a sentence."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from claims.analysis.english.lexicon import PACKAGE, Entries, verb_lemma
from claims.analysis.english.tree import Token
from claims.analysis.rulebook import ConnectiveRule, load_rules

Form = Literal[
    "conjunction", "infinitive", "preposition", "verb", "blaming", "participle", "noun", "adverb"
]
Condition = Literal[
    "adverbial",
    "gerund",
    "joining",
    "loose",
    "of_a_verb",
    "past_or_impersonal",
    "timeless",
    "with_a_clause",
]


class CauseRule(ConnectiveRule):
    form: Form
    cues: Entries
    beside: Entries = frozenset()  # The cue must hang on one of these.
    unless: Entries = frozenset()  # Neither end, nor the word after the cue, may be one of these.
    when: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Cue:
    rule: CauseRule
    words: list[Token]


@cache
def cause_rules() -> tuple[CauseRule, ...]:
    return load_rules(PACKAGE, "causes", CauseRule)


def cues_at(token: Token) -> Iterator[Cue]:
    """The cues that start at a token: the longest first, then in the order of the rules."""
    spellings = _spellings(token)
    found = sorted(entry for key in spellings for entry in _patterns().get(key, ()))
    for _, order, rest in found:
        rule, words = cause_rules()[order], [token]
        for wanted in rest:
            following = _next_word(words, wanted, apart=rule.form in ("verb", "blaming"))
            if following is None:
                break
            words.append(following)
        else:
            yield Cue(rule, words)


def _spellings(token: Token) -> set[str]:
    """A terse sentence's verb is often tagged as a noun, which gives it a noun's lemma."""
    mistagged = token.pos == "NOUN" and token.lower.endswith("ed")
    return {token.lower, verb_lemma(token.lower) if mistagged else token.lemma}


def _next_word(words: list[Token], wanted: str, *, apart: bool) -> Token | None:
    """A verb's preposition may stand apart from it: "blamed the fire on", "led directly to"."""
    following = words[-1].sentence[words[-1].index + 1 : words[-1].index + 2]
    if apart:
        hosts = [words[0], *words[0].all("dobj", "prt")]
        following += [word for host in hosts for word in host.all("prep", "prt", "dative")]
    fitting = (word for word in following if wanted in (word.lower, word.lemma))
    return next((word for word in fitting if words[-1] < word), None)


@cache
def _patterns() -> dict[str, list[tuple[int, int, list[str]]]]:
    patterns = defaultdict(list)
    for order, rule in enumerate(cause_rules()):
        for first, *rest in map(str.split, rule.cues):
            patterns[first].append((-len(rest), order, rest))
    return patterns

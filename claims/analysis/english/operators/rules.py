"""The operator rules, and the cues that they match in a sentence."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from claims.analysis.english.lexicon import PACKAGE, Entries, words
from claims.analysis.english.operators.conditions import CONDITIONS, Condition
from claims.analysis.english.operators.marks import Frame
from claims.analysis.english.tree import Token, top
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import FORCES, Force, OperatorType

FILES = ("connectives", "negation", "evidentiality", "modality", "attribution", "quantifiers")

ScopeName = Literal[
    "clause",
    "negated",
    "phrase",
    "counted",
    "word",
    "marked",
    "content",
    "object",
    "act",
    "host",
    "statement",
    "judged",
    "prevented",
    "unproven",
    "unconfirmed",
]


class OperatorRule(Rule):
    """See docs/english.md for the format."""

    cues: Entries
    yields: tuple[Force, ...]
    scope: ScopeName = "clause"
    frame: Frame | None = None
    factive: bool = False
    pos: Entries = frozenset()
    relation: Entries = frozenset()
    beside: Entries = frozenset()
    when: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Cue:
    rule: OperatorRule
    words: list[Token]
    anchor: Token


@dataclass(frozen=True)
class _Pattern:
    rule: OperatorRule
    words: tuple[str, ...]
    cue: slice  # The rest, in brackets in the rule, is context.


@cache
def operator_rules() -> tuple[OperatorRule, ...]:
    return tuple(rule for name in FILES for rule in load_rules(PACKAGE, name, OperatorRule))


@cache
def reporting_verbs() -> frozenset[str]:
    reporting = (
        rule for rule in operator_rules() if rule.frame is Frame.KEPT and "VERB" in rule.pos
    )
    return frozenset(cue.split()[0] for rule in reporting for cue in rule.cues)


def usual_force(cue: Token) -> Force:
    """How a tagged cue reports: as its rules would have it, or else as plain saying."""
    return _attributing().get(cue.lemma, Force.SAYS)


@cache
def _attributing() -> dict[str, Force]:
    attitudes = dict.fromkeys(words("attitude"), Force.THINKS)
    return attitudes | {
        cue: rule.yields[0]
        for rule in reversed(operator_rules())
        for cue in rule.cues
        if rule.yields and rule.yields[0] in FORCES[OperatorType.ATTRIBUTION]
        if "infinitive" not in rule.when or Force.FUTURE in rule.yields
    }


def cues_at(token: Token) -> Iterator[Cue]:
    """The cues that start at a token: the longest first, then in the order of the rules."""
    patterns = _patterns()
    keys = dict.fromkeys((token.lower, token.lemma))
    found = [pattern for key in keys for pattern in patterns.get(key, ())]
    for _, pattern in sorted(found, key=lambda entry: (-len(entry[1].words), entry[0])):
        start = token.index - pattern.cue.start
        stretch = token.sentence[max(start, 0) : start + len(pattern.words)]
        if len(stretch) == len(pattern.words) and all(
            word in (other.lower, other.lemma)
            for word, other in zip(pattern.words, stretch, strict=True)
        ):
            cue = Cue(pattern.rule, stretch[pattern.cue], top(stretch[pattern.cue]))
            if _is_allowed(cue):
                yield cue


@cache
def _patterns() -> dict[str, list[tuple[int, _Pattern]]]:
    patterns = defaultdict(list)
    for order, rule in enumerate(operator_rules()):
        for cue in sorted(rule.cues):
            parts = cue.split()
            own = [at for at, part in enumerate(parts) if not part.startswith("(")]
            bare = tuple(part.strip("()") for part in parts)
            pattern = _Pattern(rule, bare, slice(own[0], own[-1] + 1))
            patterns[bare[own[0]]].append((order, pattern))
    return dict(patterns)


def _is_allowed(cue: Cue) -> bool:
    rule, anchor = cue.rule, cue.anchor
    return (
        (not rule.pos or anchor.pos in rule.pos)
        and (not rule.relation or anchor.relation in rule.relation)
        and (
            not rule.beside
            or any({word.lemma, word.lower} & rule.beside for word in _beside(anchor))
        )
        and all(CONDITIONS[name](anchor) for name in rule.when)
    )


def _beside(anchor: Token) -> list[Token]:
    """The words that a cue modifies or takes: "not proven", "according to reports"."""
    near = [*anchor.children, *(word for child in anchor.all("prep") for word in child.children)]
    if head := anchor.head:
        near += [head, *(head.all("acomp", "attr", "dobj") if anchor.relation == "neg" else ())]
    return near

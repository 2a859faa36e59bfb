"""Negation inside a word: unsafe, careless."""

from functools import cache

from claims.analysis.english.lexicon import PACKAGE, Entries
from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.operators.scopes import clause
from claims.analysis.english.tree import Token, subtree
from claims.analysis.rulebook import Rule, load_rules
from claims.analysis.types import Force


class AffixRule(Rule):
    """`before` and `after` are affixes. `only` and `but` list beginnings of words."""

    before: Entries = frozenset()
    after: Entries = frozenset()
    only: Entries = frozenset()
    but: Entries = frozenset()


_SHORTEST_STEM = 3


@cache
def affix_rules() -> tuple[AffixRule, ...]:
    return load_rules(PACKAGE, "affixes", AffixRule)


def affix_mark(token: Token) -> Mark | None:
    word = token.lower
    if token.pos not in ("ADJ", "ADV", "NOUN", "VERB") or not word.isalpha():
        return None
    for rule in affix_rules():
        found = [(0, len(affix)) for affix in rule.before if word.startswith(affix)]
        found += [(at, at + len(affix)) for affix in rule.after if (at := word.rfind(affix)) > 0]
        if (
            found
            and _applies(rule, token)
            and len(word) - found[0][1] + found[0][0] >= _SHORTEST_STEM
        ):
            start, end = (token.span[0] + at for at in found[0])
            return Mark(Force.AFFIX, rule.id, [token], [token], _scope(token), affix=(start, end))
    return None


def _applies(rule: AffixRule, token: Token) -> bool:
    if rule.only:
        return token.lower.startswith(tuple(rule.only))
    # A verb such as "unlock" reverses an act, and does not negate it.
    acts = token.pos == "VERB" and (token.tag != "VBN" or token.first("aux", "dobj") is not None)
    return not acts and not token.lower.startswith(tuple(rule.but))


def _scope(token: Token) -> set[Token]:
    head = token
    while head.relation == "conj" and head.head:
        head = head.head
    if head.relation in ("acomp", "attr", "oprd", "ROOT", "ccomp"):
        return clause(token).words - subtree(*head.all("cc", "conj")) - {head} - {token}
    if head.relation == "amod" and (noun := head.head):
        return {noun} | subtree(*noun.all("det", "poss", "compound", "prep"))
    return subtree(*token.all("det", "poss", "prep", "xcomp", "advmod"))

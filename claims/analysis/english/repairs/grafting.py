"""A stretch that misled the parser is often read rightly when it is parsed alone."""

from itertools import zip_longest

from claims.analysis.english import parser
from claims.analysis.english.lexicon import verb_lemma
from claims.analysis.english.tree import NOUNS, SUBJECTS, Token, build, finite_verb, root


def parse_alone(
    tokens: list[Token], *, clause: bool = True, verb: Token | None = None
) -> dict[Token, Token]:
    """Each token and its twin in a parse of just these. Empty unless it is a clause (or noun).

    A suspected `verb` is swapped for a word that can be nothing else, and must come out on top.
    """
    alone = "".join(
        ("gave" if token is verb else token.text)
        + ("" if following and following.span[0] == token.span[1] else " ")
        for token, following in zip_longest(tokens, tokens[1:])
    ).rstrip()
    twins = build(parser.parse([alone])[0], alone, 0)
    if len(twins) != len(tokens):
        return {}
    head = root(twins)
    whole = bool(finite_verb(head) and head.first(*SUBJECTS)) if clause else head.pos in NOUNS
    if verb:
        whole = whole and tokens[head.index] is verb
        head.lemma = verb_lemma(verb.lower)
        head.tag = {head.lemma: "VBP"}.get(verb.lower, "VBZ" if verb.lower[-1] == "s" else "VBD")
    return dict(zip(tokens, twins, strict=True)) if whole else {}


def graft(twins: dict[Token, Token], onto: Token | None, relation: str) -> Token:
    tokens = list(twins)
    for token, twin in twins.items():
        token.lemma, token.pos, token.tag = twin.lemma, twin.pos, twin.tag
        if twin.head:
            token.attach(tokens[twin.head.index], twin.relation)
    head = next(token for token, twin in twins.items() if twin.head is None)
    head.attach(onto, relation)
    return head

"""Reads the connectives and mentions of a document's English sentences."""

from collections.abc import Mapping, Sequence

from claims.analysis.english.causes.connectives import find_joints
from claims.analysis.english.causes.ends import statement_of
from claims.analysis.english.causes.mentions import find_mentions
from claims.analysis.english.tree import Token, Tree, root
from claims.analysis.types import Connective, Mention


def read_causes(
    trees: Sequence[Tree], referents: Mapping[Token, Token]
) -> tuple[tuple[Mention, ...], tuple[Connective, ...]]:
    statements = [None, *(statement_of(root(tree)) for tree in trees)]
    joints = [list(find_joints(*pair)) for pair in zip(trees, statements, strict=False)]
    mentions = (
        mention
        for tree, own, following in zip(trees, joints, [*joints[1:], []], strict=False)
        for mention in find_mentions(tree, own + following, referents)
    )
    return tuple(mentions), tuple(joint.connective() for own in joints for joint in own)

"""Reads the connectives and mentions of a document's Korean sentences."""

from dataclasses import dataclass, field

from claims.analysis.korean.causes.connectives import find_joints
from claims.analysis.korean.causes.ends import Place, statement_of
from claims.analysis.korean.causes.mentions import find_mentions
from claims.analysis.korean.subjects import Discourse
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Connective, Mention


@dataclass
class Causes:
    """What the sentences so far have given."""

    mentions: list[Mention] = field(default_factory=list)
    connectives: list[Connective] = field(default_factory=list)
    before: Place | None = None

    def read(self, tree: Tree, discourse: Discourse) -> None:
        joints = list(find_joints(tree, self.before))
        self.mentions += find_mentions(tree, joints, discourse)
        self.connectives += (joint.connective() for joint in joints)
        self.before = statement_of(tree)

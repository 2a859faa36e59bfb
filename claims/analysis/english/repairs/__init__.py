"""Mends the parses that go wrong in ways that change who said what."""

from claims.analysis.english.repairs.attachments import reattach
from claims.analysis.english.repairs.openings import set_openings_apart
from claims.analysis.english.repairs.predicates import find_lost_predicates
from claims.analysis.english.repairs.quotations import part_a_quotation_from_its_speaker
from claims.analysis.english.tree import Tree


def repair(tree: Tree) -> None:
    set_openings_apart(tree)
    part_a_quotation_from_its_speaker(tree)
    find_lost_predicates(tree)
    reattach(tree)

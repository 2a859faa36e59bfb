"""All the operators of one parsed sentence."""

from claims.analysis.korean.attachment import Tree
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.frames import read_frame, unframed_quotes
from claims.analysis.korean.markers import read_marker
from claims.analysis.korean.subjects import Discourse


def find_operators(tree: Tree, discourse: Discourse) -> list[Finding]:
    """Frames go first: the 아니 of "…는 주장은 사실이 아니다" must not negate a second time."""
    found: list[Finding] = []
    taken: set[int] = set()
    for frame, match in tree.parse.frames:
        if taken.isdisjoint(match.cue) and (finding := read_frame(tree, frame, match, discourse)):
            taken.update(match.cue)
            found.append(finding)
    found += list(unframed_quotes(tree, found, discourse))
    for marker, match in tree.parse.markers:
        if marker.forces and taken.isdisjoint(match.cue):
            found += read_marker(tree, marker, match, discourse)
    return sorted((each for each in found if each.forces and each.scope), key=lambda each: each.cue)

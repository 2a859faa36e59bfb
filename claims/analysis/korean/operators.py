"""All the operators of one parsed sentence."""

from dataclasses import replace

from claims.analysis.korean.findings import Finding
from claims.analysis.korean.frames import bare_quotation, read_frame, unframed_quotes
from claims.analysis.korean.markers import read_marker
from claims.analysis.korean.subjects import Discourse
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Force, OperatorType
from claims.spans import covers


def find_operators(tree: Tree, discourse: Discourse) -> list[Finding]:
    """Frames go first: the 아니 of "…는 주장은 사실이 아니다" must not negate a second time."""
    found: list[Finding] = []
    taken: set[int] = set()
    for frame, match in tree.parse.frames:
        if taken.isdisjoint(match.cue):
            finding = read_frame(tree, frame, match, discourse)
            if finding and finding.scope:
                taken.update(match.cue)
                found.append(finding)
    found += [*unframed_quotes(tree, found, discourse), *bare_quotation(tree, discourse)]
    for marker, match in tree.parse.markers:
        if marker.forces and taken.isdisjoint(match.cue):
            found += read_marker(tree, marker, match, discourse)
    kept = [_in_whose_voice(each, found) for each in found if each.forces and each.scope]
    return sorted(kept, key=lambda each: each.cue)


def _in_whose_voice(finding: Finding, found: list[Finding]) -> Finding:
    """A quoted "사실이 아니다" about something outside the quotation is its speaker's denial."""
    if finding.forces != (Force.FALSE,):
        return finding
    for saying in found:
        quoted = saying.has(OperatorType.ATTRIBUTION) and covers(saying.scope, finding.cue[0][0])
        if quoted and not covers(saying.scope, finding.scope[0][0]):
            return replace(finding, forces=(Force.DENIES,), speaker=saying.speaker)
    return finding

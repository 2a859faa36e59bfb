"""The statements that frames hold: what was said, rumoured, denied or asked."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import Link, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.subjects import shared_subject
from claims.analysis.types import Force, OperatorType


def unwrapped(reading: Reading, part: Part, finding: Finding) -> Part | None:
    """The part without a frame that stands in its own clause: X에 따르면, or 것으로 알려졌다."""
    parse = reading.tree.parse
    inner = replace(part, shed=part.shed | {finding})
    if finding.introduction is not None:
        words = part.words.difference(finding.introduction)
        return replace(inner, words=words, speaker=finding.speaker)
    if not finding.has(OperatorType.EVIDENTIALITY) or finding.is_frame:
        return None
    last = parse.word_of(finding.start)
    if last not in part.clause.words or not parse.morphemes[finding.start].tagged("E"):
        return None
    words = frozenset(word for word in part.words if word <= last)
    return replace(inner, words=words, ending=finding.start, past=False)


def contents(reading: Reading, part: Part) -> Iterator[Part]:
    """The outermost of the statements that the part's frames hold."""
    tree = reading.tree
    frames: dict[Predicate, list[Finding]] = {}
    for finding in reading.findings:
        for content in finding.contents:
            if content.first in part.words and content is not part.clause:
                frames.setdefault(content, []).append(finding)
    for content in sorted(frames, key=lambda each: each.first):
        nested = any(
            content.first in whole(tree, other) for other in frames if other is not content
        )
        if not nested and _is_statement(reading, content):
            yield from _content(reading, part, content, frames[content])


def _content(
    reading: Reading, part: Part, content: Predicate, frames: list[Finding]
) -> Iterator[Part]:
    inner = replace(reading.part(content), speaker=frames[0].speaker)
    if shared_subject(reading.tree, content) is not None:
        yield inner
    elif subject := _understood_subject(reading, part, content, frames):
        yield replace(inner, subject=subject)
    elif len(inner.words) > 2 and frames[0].clause.link is not Link.RELATIVE:
        yield inner


def _is_statement(reading: Reading, content: Predicate) -> bool:
    """Reported orders, proposals and questions that ask who or why assert nothing."""
    parse = reading.tree.parse
    link, stem = parse.morphemes[content.ending], parse.morphemes[content.ending - 1]
    if content.link is Link.QUESTION:
        return not any(parse.is_a("wh", word) for word in whole(reading.tree, content))
    ordered = link.form.startswith(("라", "으라")) and stem.tagged("VV", "VX", "EP")
    return not (ordered or is_a("unassertive", link.form))


def _understood_subject(
    reading: Reading, part: Part, content: Predicate, frames: list[Finding]
) -> str:
    """경찰은 범인을 잡았다고 밝혔다 is about the police, and A씨는 훔친 혐의를 받는다 about A씨."""
    tree, clause = reading.tree, frames[0].clause
    for frame in frames:
        if frame.speaker and _speaks_of_self(reading, content, frame):
            return frame.speaker.name
    if content.link is Link.QUOTE:
        return ""
    if is_a("charging", clause.verb.form):
        accused = tree.arguments(clause, Function.OBJECT)
        return reading.name(part, accused[0]) if accused else ""
    subject = shared_subject(tree, clause)
    if not is_a("undergoing", clause.verb.form):
        return ""
    if subject is None:
        return part.subject
    return reading.name(part, subject) if subject < content.first else ""


def _speaks_of_self(reading: Reading, clause: Predicate, frame: Finding) -> bool:
    """Whether a reported clause with no subject is about its speaker.

    A promise or a denial is, and so is an announcement. An accusation drops the accused instead.
    """
    if not reading.needs_agent(clause) or {Force.THINKS, Force.WANTS} & set(frame.forces):
        return False
    if Force.DENIES in frame.forces or reading.is_owned(clause):
        return True
    announced = frame.rule != "quotative" and Force.ALLEGES not in frame.forces
    return announced and not reading.tree.parse.words[clause.first].quotation

"""The statements that frames hold: what was said, rumoured, denied or asked."""

from collections.abc import Iterator
from dataclasses import replace

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import Link, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.subjects import shared_subject, standing_in
from claims.analysis.korean.tree import Tree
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
    return _up_to(reading, inner, finding)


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
        if not nested and (inner := _held(reading, content)):
            yield from _with_subject(reading, part, inner, frames[content])
    for half in tree.dependents(part.clause, Link.COORDINATE):  # 요금이 오른다던데 진짜인가요?
        if half.first in part.words and half not in frames and tree.parse.is_hearsay(half):
            yield reading.part(half)


def _held(reading: Reading, content: Predicate) -> Part | None:
    """What the clause puts forward. 버린 것 아니냐는 의혹 asks nothing: it alleges 버렸다."""
    part = reading.part(content)
    for finding in reading.worded(part):
        if finding.clause is content and finding.rule == "is-it-not":
            return _up_to(reading, part, finding)
    return part if _is_statement(reading, content) else None


def _up_to(reading: Reading, part: Part, finding: Finding) -> Part:
    last = reading.tree.parse.word_of(finding.start)
    words = frozenset(word for word in part.words if word <= last)
    return replace(part, words=words, ending=finding.start, past=False)


def _with_subject(
    reading: Reading, part: Part, inner: Part, frames: list[Finding]
) -> Iterator[Part]:
    frame, content = frames[0], inner.clause
    # What somebody prevented or refused has no tense but theirs.
    past = frame.forces == (Force.NOT,) and part.is_past(reading.tree.parse)
    inner = replace(inner, speaker=frame.speaker, past=past)
    if content.verb.tagged("VCP") and frame.clause.link is Link.RELATIVE and not frame.speaker:
        return  # 시험 결과라고 공개한 사진 says it of the noun that follows.
    if shared_subject(reading.tree, content) is not None or _opens_with_doer(reading.tree, inner):
        yield inner
    elif subject := _understood_subject(reading, part, content, frames):
        yield replace(inner, subject=subject)
    elif len(inner.words.difference(content.words)) > 1 and frame.clause.link is not Link.RELATIVE:
        yield replace(inner, incomplete=_lacks_subject(reading, inner, frame))


def _opens_with_doer(tree: Tree, part: Part) -> bool:
    """In 의장이 꼬인 정국을 풀겠다, a relative clause may have taken the subject."""
    first = min(part.words)
    return tree.functions[first] is Function.SUBJECT and tree.parse.is_speaker(first)


def _lacks_subject(reading: Reading, part: Part, frame: Finding) -> bool:
    """A rumour that 담뱃값을 올린다 is clear enough. An accusation needs its accused."""
    content = part.clause
    if any(reading.tree.functions[word] in SUBJECTS for word in part.words):
        return False
    if content.verb.tagged("VCP"):
        return True
    hearsay = content.rule != "charge" and {Force.RUMOURED, Force.REPORTED} & set(frame.forces)
    return not hearsay and standing_in(reading.tree, content) is None


def _is_statement(reading: Reading, content: Predicate) -> bool:
    """Reported orders, proposals and questions that ask who or why assert nothing.

    Nor do a bare 그렇다, and the 자살이라고 of 죽음을 자살이라고 여겼다, stand alone.
    """
    parse = reading.tree.parse
    if content.only_points or content.ending == len(parse.morphemes):
        return False
    if content.verb.tagged("VCP") and reading.tree.arguments(content, Function.OBJECT):
        return is_a("ongoing", parse.lemma(content.first))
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
            return frame.speaker.principal
    if content.link is Link.QUOTE:
        return ""
    if is_a("charging", clause.verb.form):
        accused = tree.arguments(clause, Function.OBJECT)
        return reading.name(part, accused[0]) if accused else ""
    subject = shared_subject(tree, clause)
    concerned = is_a("undergoing", clause.verb.form) and frames[0].rule != "statement"
    if not (concerned or is_a("forgoing", clause.verb.form)):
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
    if reading.tree.dependents(clause, Link.CONDITION):
        return reading.is_owned(clause)  # Otherwise it is a rule for anybody.
    if Force.DENIES in frame.forces or reading.is_owned(clause):
        return True
    announced = frame.rule != "quotative" and Force.ALLEGES not in frame.forces
    # 사망했다고 발표했다 and 부상을 당했다고 밝혔다 announce what befell somebody else.
    tree = reading.tree
    transitive = tree.arguments(clause, Function.OBJECT) or tree.dependents(clause, Link.QUOTE)
    deed = bool(transitive) and not is_a("suffering", clause.verb.form)
    return announced and deed and not tree.parse.words[clause.first].quotation

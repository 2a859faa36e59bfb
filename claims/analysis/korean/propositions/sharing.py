"""The subject that the two halves of a sentence share, and when it is too doubtful to hand on."""

from dataclasses import replace

from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import Link, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.subjects import shared_subject
from claims.analysis.korean.tree import Tree


def with_subject(reading: Reading, part: Part) -> Part:
    tree = reading.tree
    subject = shared_subject(tree, part.clause)
    if subject is not None and subject in part.words:
        topic = _described_topic(tree, part.clause, subject)
        if topic is None or topic in part.words:
            return replace(part, subject="")
        subject = topic
    if subject is not None:
        return replace(part, subject=reading.name(part, subject))
    if part.speaker and tree.parse.words[part.clause.first].quotation:
        promised = reading.needs_agent(part.clause) and reading.is_owned(part.clause)
        return replace(part, subject=part.speaker.principal if promised else "")
    return part


def _described_topic(tree: Tree, clause: Predicate, subject: int) -> int | None:
    """In 미술관은 9시에 열며 카페가 있다, both halves are about the museum."""
    earlier = tree.dependents(clause, Link.COORDINATE, Link.CONTRAST)
    if not earlier or not clause.stative or tree.functions[subject] is Function.TOPIC:
        return None
    topic = shared_subject(tree, earlier[-1])
    if topic is None or clause.verb.tagged("VC"):
        return None
    return topic if tree.functions[topic] is Function.TOPIC else None


def is_subject_doubtful(reading: Reading, part: Part, conjunct: Predicate) -> bool:
    hidden = _may_hide_a_subject(reading.tree, part, conjunct)
    return hidden or _may_change_subject(reading, part, conjunct)


def _may_hide_a_subject(tree: Tree, part: Part, conjunct: Predicate) -> bool:
    """The later half seems to have none, but one of its relative clauses may have taken it."""
    shared = shared_subject(tree, part.clause)
    if shared is None or shared > conjunct.last or tree.functions[shared] is Function.TOPIC:
        return False
    later = range(conjunct.last + 1, part.clause.first)
    return any(tree.functions[w] in SUBJECTS and not tree.parse.words[w].quotation for w in later)


def _may_change_subject(reading: Reading, part: Part, conjunct: Predicate) -> bool:
    """The later half would get a subject that may well not be its own."""
    tree, subject = reading.tree, shared_subject(reading.tree, part.clause)
    if subject is None:
        return conjunct.rule == "background"
    rivals = [w for w in part.words if w != subject and tree.functions[w] in SUBJECTS]
    if subject > conjunct.last:
        crowded = any(word > conjunct.last for word in rivals)
        return _is_doubtful_own(tree, part.clause, conjunct, subject, crowded=crowded)
    if tree.parse.is_speaker(subject):
        return not reading.needs_agent(part.clause) and _turns_away(tree, conjunct)
    if any(word > conjunct.last or tree.parse.is_speaker(word) for word in rivals):
        return True
    return _turns_away(tree, conjunct) or _is_doubtful_thing(
        reading, part.clause, conjunct, subject
    )


def _turns_away(tree: Tree, conjunct: Predicate) -> bool:
    """After 그는 예산이 줄었다고 했지만, the sentence may go on about the budget."""
    reports = tree.parse.reports(conjunct) or tree.parse.is_hearsay(conjunct)
    return reports or conjunct.rule == "background"


def _is_doubtful_own(
    tree: Tree, clause: Predicate, conjunct: Predicate, subject: int, *, crowded: bool
) -> bool:
    """The 방송도 of 방송도 맡는다 is an object. 가격은 싸지만 시설이 좋다 has no one topic."""
    focused = (
        not tree.parse.words[subject].has("JKS") and tree.functions[subject] is Function.SUBJECT
    )
    if focused and not (clause.stative or clause.passive or tree.parse.is_speaker(subject)):
        return not tree.arguments(clause, Function.OBJECT) and bool(
            tree.arguments(conjunct, Function.OBJECT, Function.COMPLEMENT)
        )
    listed = conjunct.rule in ("and", "and-also") or is_a("existence", clause.verb.form)
    return (crowded or not listed) and _described_topic(tree, clause, subject) is not None


def _is_doubtful_thing(
    reading: Reading, clause: Predicate, conjunct: Predicate, subject: int
) -> bool:
    """쟁점은 예산이지만 주장부터 바로잡겠다, and 착용이 의무화되며 과태료를 부과한다."""
    if reading.tree.functions[subject] is Function.TOPIC:
        return conjunct.link is Link.CONTRAST and conjunct.verb.tagged("VC") and not clause.stative
    if is_a("existence", conjunct.verb.form) or not clause.verb.tagged("V"):
        return True
    return reading.needs_agent(clause) and not reading.needs_agent(conjunct)

"""Finds a sentence's causal connectives, and tells the true cues from the false."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from claims.analysis.korean.causes.ends import FINDERS, Form, Place
from claims.analysis.korean.functions import SUBJECTS
from claims.analysis.korean.grammar import PACKAGE, PatternRule, is_a
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.tree import Tree
from claims.analysis.rulebook import ConnectiveRule, load_rules
from claims.analysis.types import Connective, Tense

Condition = Literal["impersonal", "involuntary", "new_subject"]


class CauseRule(PatternRule, ConnectiveRule):
    form: Form
    when: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class Joint:
    """A connective, while its ends are still places in trees."""

    rule: CauseRule
    tree: Tree
    cue: range  # Of morphemes.
    cause: Place
    effect: Place

    @property
    def words(self) -> range:
        parse = self.tree.parse
        return range(parse.word_of(self.cue[0]), parse.word_of(self.cue[-1]) + 1)

    def connective(self) -> Connective:
        morphemes = self.tree.parse.morphemes
        return Connective(
            cue=((morphemes[self.cue[0]].start, morphemes[self.cue[-1]].end),),
            cause=self.cause.span,
            effect=self.effect.span,
            kind=self.rule.kind,
            strength=self.rule.strength,
            tense=self._tense(),
            rule=self.rule.id,
        )

    def _tense(self) -> Tense:
        """화재의 원인은 누전이다 explains what happened. 흡연은 폐암의 원인이다 is a rule."""
        explains = self.rule.form in ("predicate", "noun") and self.effect.span < self.cause.span
        return Tense.PAST if explains else tense_of(self.tree, self.words[-1])


@cache
def cause_rules() -> tuple[CauseRule, ...]:
    return load_rules(PACKAGE, "causes", CauseRule)


def find_joints(tree: Tree, before: Place | None) -> Iterator[Joint]:
    """`before` is the last sentence's statement, which 그 결과 points back to."""
    taken: set[int] = set()
    for rule in cause_rules():
        for match in tree.parse.stream.find(rule.regex):
            if taken.isdisjoint(match.cue) and (joint := _joint(rule, tree, match, before)):
                taken.update(match.cue)
                yield joint


def tense_of(tree: Tree, word: int) -> Tense:
    """That of the nearest clause to show one."""
    parse = tree.parse
    for above in tree.ancestors(word):
        if clause := parse.predicates.get(above):
            group = [each for at in clause.words for each in parse.words[at].morphemes]
            forms = {each.form for each in group if each.tagged("E")}
            if any("었" in form for form in forms) or (forms & {"ㄴ", "은"} and not clause.stative):
                return Tense.PAST
            if forms & {"ㄴ다", "는다", "ㄴ다고", "는다고", "ㄴ다는", "는다는"}:
                return Tense.PRESENT
    # In 관광객이 줄어 어려움을 겪고 있다, they have already fallen off.
    own = parse.predicates.get(word)
    is_done = own and not own.stative and parse.words[own.last].morphemes[-1].form in ("어", "어서")
    return Tense.PAST if is_done else Tense.PRESENT


def _joint(rule: CauseRule, tree: Tree, match: Match, before: Place | None) -> Joint | None:
    cause, effect = FINDERS[rule.form](tree, match, before)
    if rule.turned:
        cause, effect = effect, cause
    if cause is None or effect is None or cause.span == effect.span:
        return None
    joint = Joint(rule, tree, match.cue, cause, effect)
    return joint if all(_CONDITIONS[name](joint) for name in rule.when) else None


def _is_impersonal(joint: Joint) -> bool:
    """A nurse who raises a patient, or a road that leads to a village, causes nothing."""
    ends = (joint.cause, joint.effect)
    tangible = any(end.tree.parse.is_a("tangible", end.word) for end in ends)
    pronoun = joint.cause.tree.parse.is_a("third_person", joint.cause.word)
    return not (tangible or pronoun or joint.effect.tree.parse.is_a("person", joint.effect.word))


def _is_involuntary(joint: Joint) -> bool:
    """어서 gives a cause after a state or a happening. After a deed, it only gives an order."""
    tree, clause = joint.tree, joint.cause.clause
    if clause is None or not tree.children[clause.first] or clause.verb.tagged("VCN"):
        return False
    verbs = (each.form for at in clause.words for each in tree.parse.words[at].stem)
    befalls = clause.stative or any(is_a("befalling", verb) for verb in verbs)
    subjects = tree.arguments(clause, *SUBJECTS)
    by_a_thing = bool(subjects) and not tree.parse.is_speaker(subjects[-1])
    undergone = clause.stative or clause.passive or len(clause.words) > 1
    return (befalls and (by_a_thing or undergone)) or (by_a_thing and _has_a_new_subject(joint))


def _has_a_new_subject(joint: Joint) -> bool:
    """What one does next is a sequence. What befalls another is a consequence."""
    cause, effect = joint.cause.clause, joint.effect.clause
    if cause is None or effect is None or cause.verb.tagged("VCN"):
        return False
    subjects = joint.tree.arguments(effect, *SUBJECTS)
    is_whole = bool(joint.tree.children[cause.first]) and not is_a("inquiring", cause.verb.form)
    return is_whole and any(word > cause.last for word in subjects)


_CONDITIONS: Mapping[Condition, Callable[[Joint], bool]] = {
    "impersonal": _is_impersonal,
    "involuntary": _is_involuntary,
    "new_subject": _has_a_new_subject,
}

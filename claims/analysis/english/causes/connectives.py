"""Finds a sentence's causal connectives, and tells the true cues from the false."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from claims.analysis.english.causes.ends import FINDERS
from claims.analysis.english.causes.rules import Condition, Cue, cues_at
from claims.analysis.english.mentions import Kind, kind_of
from claims.analysis.english.propositions.verbs import is_past
from claims.analysis.english.tree import (
    AUXILIARIES,
    SUBJECTS,
    Token,
    Tree,
    ancestors,
    clause_of,
    finite_verb,
    is_passive,
    spans_of,
    subject_of,
    subtree,
    top,
)
from claims.analysis.types import Connective, LinkKind, Strength, Tense

_NO_EVENTS = ("DATE", "TIME", "GPE", "LOC", "FAC", "MONEY", "QUANTITY", "PERCENT", "CARDINAL")
_SPANS_OF_TIME = ("ever", "first", "last", "time", "year", "month", "week", "day", "decade", "long")


@dataclass(frozen=True)
class Joint:
    """A connective, while its words are still tokens."""

    cue: Cue
    cause: Token
    effect: Token

    @property
    def aim(self) -> Token | None:
        rule = self.cue.rule
        return self.cause if rule.kind is LinkKind.PURPOSE and rule.form != "participle" else None

    def connective(self) -> Connective:
        rule, words = self.cue.rule, self.cue.words
        blamer = None
        if rule.form == "blaming":
            subject = None if is_passive(words[0]) else subject_of(words[0])
            blamer = spans_of(subtree(subject)) if subject else ()
        return Connective(
            cue=spans_of(words),
            cause=self.cause.span,
            effect=self.effect.span,
            kind=rule.kind,
            strength=rule.strength,
            tense=self._tense(),
            rule=rule.id,
            blamer=blamer,
        )

    def _tense(self) -> Tense:
        """What is to blame for "the outage" caused it, but the cause of "cancer" causes it."""
        tense = tense_of(top(self.cue.words))
        particular = self.cue.rule.form != "verb" and self.effect.has("the", "this", "that")
        return Tense.PAST if particular and tense is Tense.PRESENT else tense


def find_joints(tree: Tree, before: Token | None) -> Iterator[Joint]:
    """`before` heads the last sentence's statement, which "as a result" points back to."""
    taken: set[Token] = set()
    for token in tree:
        joints = () if token in taken else (_joint(cue, before) for cue in cues_at(token))
        if joint := next(filter(None, joints), None):
            taken.update(joint.cue.words)
            yield joint


def tense_of(word: Token) -> Tense:
    """A perfect counts as past, and so does a participle such as "floods caused by rain"."""
    for clause in (word, *ancestors(word)):
        if _is_perfect(clause) or (clause.tag == "VBN" and not clause.first(*AUXILIARIES)):
            return Tense.PAST
        if verb := finite_verb(clause):
            if verb.lemma in ("will", "would"):
                return Tense.FUTURE
            return Tense.PAST if is_past(clause) else Tense.PRESENT
    return Tense.PAST


def _joint(cue: Cue, before: Token | None) -> Joint | None:
    rule, host = cue.rule, top(cue.words).head
    if rule.beside and not (host and host.lemma in rule.beside):
        return None
    cause, effect = FINDERS[rule.form](cue.words, before)
    if rule.turned:
        cause, effect = effect, cause
    if cause is None or effect is None or cause is effect or not (cause.is_word and effect.is_word):
        return None
    if rule.unless & {cause.lemma, effect.lemma, cue.words[-1].word_at(1)}:
        return None
    if rule.strength is not Strength.SURE and not cause.is_verb and cause.entity in _NO_EVENTS:
        return None
    joint = Joint(cue, cause, effect)
    return joint if all(_CONDITIONS[name](joint) for name in rule.when) else None


def _is_perfect(clause: Token) -> bool:
    return any(word.lemma in ("have", "'ve") for word in clause.all("aux"))


def _is_timeless(joint: Joint) -> bool:
    """The "since" of time goes with a perfect, or with a stretch of time."""
    first, main = joint.cue.words[0], clause_of(joint.effect)
    near = [word for word in main.all("attr", "npadvmod", "advmod", "acomp") if word < first]
    stretches = any(w.lemma in _SPANS_OF_TIME or w.tag == "JJS" for w in subtree(*near))
    hangs_on_a_noun = joint.cause.head is not None and not joint.cause.head.is_verb
    dated = stretches or hangs_on_a_noun or first.word_at(-1) == "ever"
    return first.lower != "since" or not (_is_perfect(main) or dated)


def _is_joining(joint: Joint) -> bool:
    """The "so" that opens a clause, and not that of "so quiet" or "so far"."""
    so = joint.cue.words[0]
    opens = so.word_at(-1) in (",", ";", "and") and so.head is joint.effect
    return opens and joint.effect.first(*SUBJECTS) is not None


def _is_past_or_impersonal(joint: Joint) -> bool:
    """A person who is responsible for something may only be in charge of it."""
    in_charge = kind_of(joint.cause) is Kind.PERSON or joint.cause.pos in ("PROPN", "PRON")
    responsible = joint.cue.words[0].lower == "responsible"
    return not (responsible and in_charge) or tense_of(joint.cue.words[0]) is Tense.PAST


def _has_a_clause(joint: Joint) -> bool:
    verb = joint.cue.words[0]
    has_a_doer = verb.first("dobj") or joint.effect.first(*SUBJECTS) or is_passive(verb)
    return joint.effect.relation in ("ccomp", "xcomp", "oprd") and bool(has_a_doer)


_CONDITIONS: Mapping[Condition, Callable[[Joint], bool]] = {
    "adverbial": lambda joint: joint.cause.relation == "advcl",
    "gerund": lambda joint: joint.cause.tag == "VBG",
    "joining": _is_joining,
    "loose": lambda joint: top(joint.cue.words).relation not in ("dobj", "ROOT", "nsubj", "pobj"),
    "of_a_verb": lambda joint: joint.effect.pos == "VERB" and joint.cause.pos in ("NOUN", "VERB"),
    "past_or_impersonal": _is_past_or_impersonal,
    "timeless": _is_timeless,
    "with_a_clause": _has_a_clause,
}

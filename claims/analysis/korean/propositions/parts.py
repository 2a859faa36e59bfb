"""A clause on its way to being a statement, and the statement that it becomes."""

from dataclasses import dataclass, field

from claims.analysis.korean.clauses import whole
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.functions import Function
from claims.analysis.korean.grammar import Link
from claims.analysis.korean.predicates import Parse, Predicate
from claims.analysis.korean.subjects import Discourse, Mention, mention
from claims.analysis.korean.tree import Tree
from claims.analysis.types import Force, OperatorType, Role, Uncheckable
from claims.spans import Span, Spans


@dataclass(frozen=True)
class Part:
    clause: Predicate
    words: frozenset[int]
    ending: int | None  # The morpheme that gives way to a final ending, unless it has its own.
    role: Role = Role.CLAIM
    subject: str = ""  # Restored from outside its words.
    speaker: Mention | None = None  # Who 나 is.
    past: bool = False  # It takes its tense from a later clause, which is in the past.
    shed: frozenset[Finding] = frozenset()  # The frames that were taken off it.
    incomplete: bool = False  # It is reported of somebody whom the text leaves unsaid.

    def is_past(self, parse: Parse) -> bool:
        ending = self.clause.ending if self.ending is None else self.ending
        before, link = parse.morphemes[ending - 1], parse.morphemes[ending : ending + 1]
        if self.past or (before.tag == "EP" and "었" in before.form):
            return True
        return any(each.form in ("ㄴ", "은", "던") for each in link) and not self.clause.stative


@dataclass(frozen=True, eq=False)
class Statement:
    span: Spans
    predicate: Span
    normalized: str
    role: Role
    uncheckable: Uncheckable | None
    worded: frozenset[Finding]
    reports: tuple["Statement", ...]


@dataclass(frozen=True)
class Reading:
    """One sentence, while its statements are drawn out."""

    tree: Tree
    findings: list[Finding]
    discourse: Discourse
    previous: tuple[Statement, ...]  # What 이는 would point to.
    statements: list[Statement] = field(default_factory=list)

    def part(self, clause: Predicate) -> Part:
        ending = None if clause is self.tree.root else clause.ending
        return Part(clause, frozenset(whole(self.tree, clause)), ending)

    def worded(self, part: Part) -> list[Finding]:
        """The findings whose cues the part still holds."""
        return [
            each
            for each in self.findings
            if each not in part.shed
            and self.tree.parse.word_of(each.start) in part.words
            and (part.ending is None or each.start < part.ending)
        ]

    def name(self, part: Part, subject: int) -> str:
        parse, speaker = self.tree.parse, part.speaker
        if speaker and parse.is_a("first_person", subject):
            if not parse.is_a("first_person_plural", subject):
                return speaker.name
            # A body's 우리 is the body. A person's may be a party, a team or the nation.
            if not speaker.person or speaker.principal != speaker.name:
                return speaker.principal
        return mention(self.tree, subject, self.discourse, restricted=True).name

    def needs_agent(self, clause: Predicate) -> bool:
        """Whether the clause tells of a deed, done or promised, and so of somebody who does it."""
        own = [each for each in self.findings if each.clause is clause]
        if any(each.has(OperatorType.MODALITY) and Force.FUTURE not in each.forces for each in own):
            return False
        if self.tree.arguments(clause, Function.OBJECT):
            return True
        if not clause.verb.tagged("VV") or clause.passive:
            return False
        return clause.verb.form.endswith("하") or bool(self.tree.dependents(clause, Link.QUOTE))

    def is_owned(self, clause: Predicate) -> bool:
        """Whether the clause is a promise or a denial, which speakers make about themselves."""
        own = {force for each in self.findings if each.clause is clause for force in each.forces}
        return bool(own & {Force.FUTURE, Force.NOT})

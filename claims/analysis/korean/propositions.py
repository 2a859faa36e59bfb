"""Cuts a sentence into statements that stand alone. In doubt, the larger unit is kept whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from claims.analysis.korean.attachment import CONJUNCTS, SUBJECTS, Function, Tree, is_speaker
from claims.analysis.korean.clauses import clauses_of, spans_of, whole
from claims.analysis.korean.findings import Finding
from claims.analysis.korean.grammar import Link, grammar, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.subjects import (
    Discourse,
    Mention,
    continues,
    is_named,
    mention,
    own_subject,
    shared_subject,
)
from claims.analysis.korean.wording import closed, with_particle, write
from claims.analysis.types import Force, OperatorType, Role, Uncheckable
from claims.spans import Span, Spans, covers


@dataclass(frozen=True)
class Part:
    """A clause on its way to being a statement."""

    clause: Predicate
    words: frozenset[int]
    ending: int  # The morpheme that gives way to a final ending.
    role: Role = Role.CLAIM
    subject: str = ""  # Restored from outside its words.
    speaker: Mention | None = None  # Who 나 is.
    past: bool = False


@dataclass(frozen=True, eq=False)
class Statement:
    span: Spans
    predicate: Span
    normalized: str
    role: Role
    uncheckable: Uncheckable | None
    worded: Spans  # The text whose cues the wording keeps.
    reports: tuple["Statement", ...] = ()


@dataclass
class Reading:
    tree: Tree
    findings: list[Finding]
    discourse: Discourse
    statements: list[Statement] = field(default_factory=list)


def statements(tree: Tree, findings: list[Finding], discourse: Discourse) -> list[Statement]:
    """The statements of a sentence. What is said comes before the saying."""
    reading = Reading(tree, findings, discourse)
    root = _part(tree, tree.parse.predicates[len(tree.parse.words) - 1])
    earlier = discourse.speaker or discourse.topic
    if earlier and earlier.speaks and continues(tree) and _needs_agent(reading, root.clause):
        root = replace(root, subject=earlier.name)
    _state(reading, root)
    return reading.statements


def _part(tree: Tree, clause: Predicate) -> Part:
    return Part(clause, frozenset(whole(tree, clause)), clause.ending)


def _state(reading: Reading, part: Part) -> list[Statement]:
    """Adds a part's statements to the reading, and returns the outermost."""
    tree = reading.tree
    for conjunct in reversed(tree.dependents(part.clause, *CONJUNCTS, Link.CONCESSION)):
        if conjunct.first in part.words and _can_split(reading, part, conjunct):
            earlier, later = _split(reading, part, conjunct)
            return _state(reading, earlier) + _state(reading, later)
    for finding in reversed(_own(reading, part)):
        if inner := _unwrapped(reading, part, finding):
            said = _state(reading, inner)
            later = [each for each in _own(reading, part) if each.start > finding.start]
            if finding.has(OperatorType.ATTRIBUTION) or (later and not finding.introduction):
                return [_add(reading, part, said)]
            return said
    said = [each for content in _contents(reading, part) for each in _state(reading, content)]
    main = _add(reading, part, said)
    return [main, *(each for aside in _asides(reading, part) for each in _state(reading, aside))]


def _own(reading: Reading, part: Part) -> list[Finding]:
    """The findings in the part's own clause whose cues it still holds."""
    worded = _worded(reading.tree, part)
    return [
        each
        for each in reading.findings
        if each.clause is part.clause
        and each.forces != (Force.ALTHOUGH,)
        and (covers(worded, each.cue[0][0]) or set(each.introduction) & part.words)
    ]


def _can_split(reading: Reading, part: Part, conjunct: Predicate) -> bool:
    tree, parse = reading.tree, reading.tree.parse
    position = parse.words[conjunct.first].morphemes[0].start
    if any(covers(each.scope, position) and not each.contents for each in _own(reading, part)):
        return False
    if any(
        covers(each.scope, position) and each.clause is part.clause
        for each in reading.findings
        if each.introduction and part.words.issuperset(each.introduction)
    ):
        return False
    if conjunct.rule in ("even-if", "or", "not-but"):
        return False
    if conjunct.link is not Link.COORDINATE or parse.has_tense(conjunct):
        return True
    separate = own_subject(tree, part.clause)
    both = (
        separate is not None
        and separate > conjunct.last
        and own_subject(tree, conjunct) is not None
    )
    return both or conjunct.rule == "and-also" or parse.words[conjunct.last].comma


def _split(reading: Reading, part: Part, conjunct: Predicate) -> tuple[Part, Part]:
    tree, parse = reading.tree, reading.tree.parse
    words = part.words & whole(tree, conjunct)
    rest = part.words - words
    tense = parse.morphemes[part.ending - 1]
    past = part.past or (tense.tag == "EP" and tense.form != "겠")
    earlier = replace(part, clause=conjunct, words=words, ending=conjunct.ending)
    earlier = replace(
        earlier, past=past and conjunct.link is Link.COORDINATE and not conjunct.stative
    )
    later = replace(part, words=rest)
    return _with_subject(reading, earlier), _with_subject(reading, later)


def _with_subject(reading: Reading, part: Part) -> Part:
    """A conjunct takes the subject that it shares, and a description the topic that it is about."""
    tree = reading.tree
    subject = shared_subject(tree, part.clause)
    if subject in part.words:
        earlier = tree.dependents(part.clause, Link.COORDINATE, Link.CONTRAST)
        topic = shared_subject(tree, earlier[-1]) if earlier else None
        described = part.clause.stative and tree.functions[subject] is Function.SUBJECT
        if (
            topic is None
            or topic in part.words
            or not described
            or tree.functions[topic] is not Function.TOPIC
        ):
            return replace(part, subject="")
        subject = topic
    if subject is None:
        return part
    return replace(part, subject=_name(reading, part, subject))


def _name(reading: Reading, part: Part, subject: int) -> str:
    if part.speaker and reading.tree.parse.is_a("first_person", subject):
        return part.speaker.name
    return mention(reading.tree, subject, reading.discourse, restricted=True).name


def _unwrapped(reading: Reading, part: Part, finding: Finding) -> Part | None:
    """The part without a frame that stands in its own clause: X에 따르면, or 것으로 알려졌다."""
    parse = reading.tree.parse
    if finding.introduction:
        return replace(part, words=part.words.difference(finding.introduction))
    if not finding.has(OperatorType.EVIDENTIALITY) or finding.contents:
        return None
    last = parse.word_of(finding.start)
    if last not in part.clause.words or not parse.morphemes[finding.start].tagged("E"):
        return None
    words = frozenset(word for word in part.words if word <= last)
    return replace(part, words=words, ending=finding.start, past=False)


def _contents(reading: Reading, part: Part) -> Iterator[Part]:
    """The statements that the part's frames hold, each by its innermost frame."""
    tree, parse = reading.tree, reading.tree.parse
    held = {
        content: finding
        for finding in reversed(reading.findings)
        for content in finding.contents
        if content.first in part.words and content is not part.clause
    }
    for content in sorted(held, key=lambda each: each.first):
        finding = held[content]
        nested = any(content.first in whole(tree, other) for other in held if other is not content)
        if nested or not _is_statement(reading, content):
            continue
        supposed = part.role is Role.HYPOTHETICAL or {Force.OPEN, Force.WANTS} & set(finding.forces)
        inner = replace(
            _part(tree, content),
            role=Role.HYPOTHETICAL if supposed else Role.CLAIM,
            speaker=finding.speaker,
        )
        if shared_subject(tree, content) is None:
            inner = replace(inner, subject=_understood_subject(reading, part, finding, content))
            if not inner.subject and (len(inner.words) < 3 or content.link is not Link.QUOTE):
                continue
        if not (content.link is Link.QUESTION and any(parse.is_a("wh", w) for w in inner.words)):
            yield inner


def _is_statement(reading: Reading, content: Predicate) -> bool:
    """Reported orders, proposals and questions assert nothing."""
    morphemes = reading.tree.parse.morphemes
    link, stem = morphemes[content.ending], morphemes[content.ending - 1]
    ordered = link.form.startswith(("라", "으라")) and stem.tagged("VV", "VX", "EP")
    return not (ordered or is_a("unassertive", link.form))


def _understood_subject(reading: Reading, part: Part, finding: Finding, content: Predicate) -> str:
    """경찰은 범인을 잡았다고 밝혔다 is about the police, and A씨는 훔친 혐의를 받는다 about A씨."""
    tree = reading.tree
    if finding.speaker and finding.has(OperatorType.ATTRIBUTION):
        return finding.speaker.name if _needs_agent(reading, content) else ""
    if content.link is not Link.CONTENT:
        return ""
    if objects := [
        w for w in tree.arguments(finding.clause, Function.OBJECT) if is_speaker(tree.parse, w)
    ]:
        return (
            _name(reading, part, objects[0]) if is_a("charging", finding.clause.verb.form) else ""
        )
    subject = shared_subject(tree, finding.clause)
    if not is_a("undergoing", finding.clause.verb.form) or subject == tree.heads[content.last]:
        return ""
    return part.subject if subject is None else _name(reading, part, subject)


def _needs_agent(reading: Reading, clause: Predicate) -> bool:
    """Whether the clause tells of a deed, done or promised, and so of somebody who does it."""
    own = [each for each in reading.findings if each.clause is clause]
    if any({Force.OBLIGED, Force.POSSIBLE, Force.ABLE} & set(each.forces) for each in own):
        return False
    if clause.stative or is_a("passive", clause.verb.form):
        return False
    acts = reading.tree.arguments(clause, Function.OBJECT, Function.COMPLEMENT)
    return bool(acts) or clause.verb.form.endswith("하")


def _asides(reading: Reading, part: Part) -> Iterator[Part]:
    """What the part supposes or takes for granted. The part keeps these words as well."""
    tree, parse = reading.tree, reading.tree.parse
    for clause in clauses_of(parse):
        if tree.parent(clause) is not part.clause or clause.first not in part.words:
            continue
        aside = replace(_part(tree, clause), role=Role.CONTEXT, speaker=part.speaker)
        if clause.link is Link.CAUSE and parse.has_tense(clause):
            if own_subject(tree, clause) is not None:
                yield aside
        elif clause.link is Link.RELATIVE and (head := _described(tree, clause)) is not None:
            yield replace(aside, subject=mention(tree, head, reading.discourse).name)


def _described(tree: Tree, clause: Predicate) -> int | None:
    """The named subject that a relative clause tells a fact about, as in 어제 사퇴한 김민수 장관."""
    parse, head = tree.parse, tree.heads[clause.last]
    if head is None or not is_named(tree, head) or len(whole(tree, clause)) < 2:
        return None
    if any(tree.functions[word] in SUBJECTS for word in whole(tree, clause)):
        return None
    if parse.morphemes[clause.ending].form in ("ㄹ", "을") or clause.verb.tagged("VA"):
        return None
    return head if tree.functions[head] in (*SUBJECTS, Function.OBJECT) else None


def _add(reading: Reading, part: Part, said: list[Statement]) -> Statement:
    tree, parse = reading.tree, reading.tree.parse
    words = sorted(part.words)
    while len(words) > 1 and tree.functions[words[0]] is Function.CONNECTIVE:
        del words[0]
    replaced = dict(_pronouns(reading, part))
    if tree.heads[part.clause.last] is not None or part.ending != part.clause.ending:
        words = [word for word in words if word <= parse.word_of(part.ending)]
        replaced[words[-1]] = closed(parse, part.clause, part.ending, past=part.past)
    statement = Statement(
        span=spans_of(parse, part.words),
        predicate=(part.clause.verb.start, spans_of(parse, [part.clause.first])[0][1]),
        normalized=write(parse, words, replaced, part.subject),
        role=part.role,
        uncheckable=_uncheckable(reading, part),
        worded=_worded(tree, part),
        reports=tuple(said),
    )
    reading.statements.append(statement)
    return statement


def _worded(tree: Tree, part: Part) -> Spans:
    parse = tree.parse
    spans = spans_of(parse, part.words)
    if (
        part.ending == len(parse.morphemes)
        or part.ending == part.clause.ending
        and tree.heads[part.clause.last] is None
    ):
        return spans
    end = parse.morphemes[part.ending - 1].end
    return tuple((start, min(stop, end)) for start, stop in spans if start < end)


def _pronouns(reading: Reading, part: Part) -> Iterator[tuple[int, str]]:
    tree, parse = reading.tree, reading.tree.parse
    for word in part.words:
        particle = parse.words[word].morphemes[-1]
        if tree.functions[word] not in SUBJECTS or particle.form in ("도", "만"):
            continue
        first = (
            part.speaker
            and parse.is_a("first_person", word)
            and not any(
                word in whole(tree, each)
                for each in clauses_of(parse)
                if each.link is Link.QUOTE and each.last < part.clause.first
            )
        )
        if first or (parse.is_a("third_person", word) and not parse.words[word].quotation):
            yield (
                word,
                with_particle(_name(reading, part, word), "이" if particle.tag == "JKS" else "은"),
            )


def _uncheckable(reading: Reading, part: Part) -> Uncheckable | None:
    parse = reading.tree.parse
    last = parse.words[part.clause.last]
    if "?" in parse.text[last.morphemes[-1].start : last.span[1]]:
        return Uncheckable.QUESTION
    for rule in grammar().moods:
        if any(
            parse.word_of(hit.cue[-1]) in part.clause.words for hit in parse.stream.find(rule.regex)
        ):
            return rule.uncheckable
    verbless = not part.clause.verb.tagged("V")
    return Uncheckable.FRAGMENT if len(part.words) + bool(part.subject) < 2 + verbless else None

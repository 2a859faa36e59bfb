"""Who a clause is about, when Korean leaves it unsaid or says only 그."""

from dataclasses import dataclass, field, replace
from itertools import chain

from claims.analysis.korean.clauses import spans_of
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import ADNOMINALS, COMPLEMENTS, CONJUNCTS, Link, is_a
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.tree import Tree
from claims.spans import Spans

_SHARING = (Link.COORDINATE, Link.CONTRAST, Link.CONCESSION, Link.CAUSE, Link.ADVERBIAL)


@dataclass(frozen=True)
class Mention:
    name: str
    span: Spans
    person: bool = False
    named: bool = False
    speaks: bool = False  # A person, a body or a publication.

    @property
    def principal(self) -> str:
        """Whom it speaks for: what 교육부 관계자 promises, 교육부 will do."""
        words = self.name.split()
        while words and is_a("spokesperson", words[-1]):
            words.pop()
        return " ".join(words).removesuffix("의") if words else self.name


@dataclass
class Discourse:
    """What the sentences so far have left in the reader's mind."""

    topic: Mention | None = None  # Of the previous sentence.
    speaker: Mention | None = None  # Of the previous sentence, if it reported speech.
    scope: Spans = ()  # What 이는 would point to.
    reported: bool = False  # Whether that was somebody's report, and not the writer's own word.
    names: dict[tuple[str, str], str] = field(default_factory=dict)  # By surname and title.

    @property
    def voice(self) -> Mention | None:
        """Who would go on speaking or acting, if the next sentence names nobody."""
        earlier = self.speaker or self.topic
        return earlier if earlier and earlier.speaks else None


def own_subject(tree: Tree, clause: Predicate) -> int | None:
    found = tree.arguments(clause, Function.TOPIC) or tree.arguments(clause, Function.SUBJECT)
    words = tree.parse.words
    clausal = (  # 그가 온 것은 어제다
        each.last
        for each in tree.dependents(clause, Link.NOMINAL)
        if words[each.last].has("JKS", "JX") and not words[each.last].has("JKB", "JKO")
    )
    acting = (  # 국방부에서는 요청을 거절했다
        word
        for word in tree.arguments(clause, Function.OBLIQUE)
        if _is_acting_body(tree, word) and tree.arguments(clause, Function.OBJECT)
    )
    return next(chain(found, clausal, acting), None)


def _is_acting_body(tree: Tree, word: int) -> bool:
    return tree.parse.is_a("body", word) and tree.parse.surface(word).endswith("에서는")


def shared_subject(tree: Tree, clause: Predicate) -> int | None:
    """The clause's subject, or else that of the clause which it follows or leads up to."""
    sharing = [clause]
    while sharing[-1].link in _SHARING and (parent := tree.parent(sharing[-1])):
        sharing.append(parent)
    for each in sharing:
        subject = _subject_so_far(tree, each)
        if subject is not None and subject < clause.first:
            return subject
    return None


def _subject_so_far(tree: Tree, clause: Predicate) -> int | None:
    """The 비가 of 비가 와서 … stays in its own clause. A topic or a doer carries on."""
    subject = own_subject(tree, clause)
    if subject is not None:
        return subject
    for earlier in reversed(tree.dependents(clause, *_SHARING)):
        subject = _subject_so_far(tree, earlier)
        if subject is not None and (
            earlier.link in CONJUNCTS
            or tree.functions[subject] is Function.TOPIC
            or tree.parse.is_speaker(subject)
        ):
            return subject
    return None


def noun_phrase(tree: Tree, head: int) -> range:
    """A noun with the words before it, as far back as its nearest relative clause."""
    words = tree.subtree(head)
    clauses = [at for at in words[:-1] if _ends_clause(tree, at)]
    return range(clauses[-1] + 1, head + 1) if clauses else words


def _ends_clause(tree: Tree, word: int) -> bool:
    """A lone adjective, as in 많은 주민, is part of the name."""
    predicate = tree.parse.predicates.get(word)
    return predicate is not None and (bool(tree.children[word]) or not predicate.verb.tagged("VA"))


def mention(tree: Tree, head: int, discourse: Discourse, *, restricted: bool = False) -> Mention:
    """What a noun phrase names. If `restricted`, a common noun keeps its relative clause."""
    parse = tree.parse
    words = noun_phrase(tree, head)
    if restricted and not is_named(tree, head):
        words = tree.subtree(head)
    span = (spans_of(parse, words)[0][0], parse.words[head].stem[-1].end)
    name = parse.text[span[0] : span[1]]
    if parse.is_a("third_person", head):
        known = _antecedent(tree, head, discourse)
        return replace(known, span=(span,)) if known else Mention(name, (span,))
    if len(words) == 2:
        name = discourse.names.get((parse.lemma(head - 1), parse.lemma(head)), name)
    person = parse.is_a("person", head) or _is_name(tree, head)
    speaks = parse.is_speaker(head)
    return Mention(name, (span,), person and speaks, is_named(tree, head), speaks)


def _antecedent(tree: Tree, pronoun: int, discourse: Discourse) -> Mention | None:
    """The person that the last sentence was about. An unnamed source can only go on speaking."""
    topic, clause = discourse.topic, tree.clause_of(pronoun)
    if topic is None or not topic.person or tree.parse.words[pronoun].has("XSN"):
        return None
    speaks_on = clause is not None and bool(tree.dependents(clause, Link.QUOTE))
    return topic if topic.named or speaks_on or discourse.speaker is None else None


def is_named(tree: Tree, head: int) -> bool:
    """Whether the phrase picks out its referent by name, with no help from a relative clause."""
    parse = tree.parse
    if parse.words[head].stem[-1].tagged("NNP"):
        return True
    if parse.is_a("landmark", head):
        return parse.words[noun_phrase(tree, head)[0]].morphemes[0].tagged("NNP")
    titled = parse.is_a("person", head) and not parse.words[head].has("XSN")
    return titled and any(_is_name(tree, word) for word in noun_phrase(tree, head))


def _is_name(tree: Tree, word: int) -> bool:
    stem = tree.parse.words[word].stem[0]
    return stem.tag == "NNP" and len(stem.form) == 3 and is_a("surname", stem.form[0])


def remember_names(tree: Tree, discourse: Discourse) -> None:
    """After 김민수 국토부 장관, 김 장관 means that person, unless two people fit."""
    parse = tree.parse
    for head in range(len(parse.words)):
        names = [word for word in noun_phrase(tree, head)[-5:-1] if _is_name(tree, word)]
        if parse.is_a("person", head) and names and not parse.words[names[-1]].has("J"):
            title = parse.words[head].stem[-1]
            name = parse.text[parse.words[names[-1]].morphemes[0].start : title.end]
            key = (name[0], title.form)
            if discourse.names.setdefault(key, name)[:3] != name[:3]:
                discourse.names[key] = " ".join(key)


def speaker_of(tree: Tree, clause: Predicate, discourse: Discourse) -> Mention | None:
    """Who does the saying in this clause."""
    parse = tree.parse
    if clause.passive:
        return None
    head = tree.heads[clause.last]
    subject = shared_subject(tree, clause)
    if subject is not None and subject not in parse.predicates:
        speaker = mention(tree, subject, discourse)
        return replace(speaker, speaks=True) if speaker.speaks or not clause.stative else None
    if clause.link is Link.RELATIVE and head is not None:
        return mention(tree, head, discourse) if parse.is_speaker(head) else None
    if (body := standing_in(tree, clause)) is not None:
        return mention(tree, body, discourse)
    if clause.link in (*COMPLEMENTS, *ADNOMINALS):
        parent = tree.parent(clause)
        return speaker_of(tree, parent, discourse) if parent else None
    return discourse.voice


def standing_in(tree: Tree, clause: Predicate) -> int | None:
    """A body that may do the deed though it is marked as a place: 시청에서 발표했다."""
    parse = tree.parse
    for word in tree.arguments(clause, Function.OBLIQUE):
        if parse.is_speaker(word) and any(m.form == "에서" for m in parse.words[word].morphemes):
            return word
    return None


def topic_of(tree: Tree, discourse: Discourse) -> Mention | None:
    """What the sentence is about, for the next one to lean on."""
    subject = shared_subject(tree, tree.root)
    return (
        dropped_subject(tree, discourse) if subject is None else mention(tree, subject, discourse)
    )


def dropped_subject(tree: Tree, discourse: Discourse) -> Mention | None:
    """The person or body that the last sentence was about, if this one names no subject.

    A chatty 요 and a promise in 겠 drop the writer instead.
    """
    parse, voice = tree.parse, discourse.voice
    if voice is None or voice.name in parse.text[slice(*parse.span)]:
        return None
    if any(_may_be_the_subject(tree, word) for word in range(len(parse.words))):
        return None
    endings = [each.form for each in parse.morphemes[-2:]]
    narrated = endings[-1].endswith("다") and "겠" not in endings
    return voice if narrated and not parse.words[tree.root.first].quotation else None


def _may_be_the_subject(tree: Tree, at: int) -> bool:
    """Of the whole sentence. 야권에서는 stands in for one, and a minor clause may have taken it."""
    parse, clause = tree.parse, tree.clause_of(tree.heads[at])
    word, speaks = parse.words[at], parse.is_speaker(at)
    stands_in = parse.surface(at).endswith("에서는") or (word.has("JX") and speaks)
    if word.quotation or clause is None or not (stands_in or tree.functions[at] in SUBJECTS):
        return False
    link = tree.statement(clause).link
    if link is Link.RELATIVE:
        return speaks or tree.functions[at] is Function.TOPIC
    return tree.is_main(clause) or link not in (Link.QUOTE, Link.CONTENT, Link.QUESTION)

"""A sentence's clauses and noun phrases, each worded to stand alone."""

from collections.abc import Iterator, Mapping, Sequence

from claims.analysis.korean.causes.connectives import Joint, tense_of
from claims.analysis.korean.causes.ends import Place, names_a_fact, place
from claims.analysis.korean.clauses import core, spans_of
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import ADNOMINALS, COMPLEMENTS, Link
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.propositions.conjugation import closed, with_particle
from claims.analysis.korean.subjects import Discourse, dropped_subject, mention, shared_subject
from claims.analysis.korean.subjects import Mention as Name
from claims.analysis.korean.tree import Tree
from claims.analysis.types import LinkKind, Mention, MentionKind, Part, Piece, Strength, Tense
from claims.spans import Span

_NO_HEADS = (Function.COMPOUND, Function.DETERMINER, Function.CONNECTIVE, Function.ADVERB)


def find_mentions(tree: Tree, joints: Sequence[Joint], discourse: Discourse) -> Iterator[Mention]:
    """`joints` are the sentence's own."""
    parse = tree.parse
    ends = {end.word: end for j in joints for end in (j.cause, j.effect) if end.tree is tree}
    cues = {word for joint in joints for word in joint.words if joint.rule.form != "verb"}
    for word in range(len(parse.words)):
        clause = parse.predicates.get(word)
        names = parse.words[word].nominal and tree.functions[word] not in _NO_HEADS
        is_head = clause.first == word if clause else names and word not in cues
        head = ends.get(word) or (place(tree, word) if is_head else None)
        if head and head.clause:
            yield _clause(head, head.clause, joints, discourse)
        elif head:
            yield _noun_phrase(head, joints, discourse)


def _noun_phrase(head: Place, joints: Sequence[Joint], discourse: Discourse) -> Mention:
    tree, parse = head.tree, head.tree.parse
    name = mention(tree, head.word, discourse)
    leans = tree.functions[head.word] is Function.COMPOUND  # Its modifiers hang on the 때문.
    words = [word for word in tree.subtree(head.word + leans) if word <= head.word]
    if head.word in parse.predicates:  # Its arguments belong to the copula.
        subjects = [w for w in tree.children[head.word] if tree.functions[w] in SUBJECTS]
        words = [word for word in words if word > max(subjects, default=-1)]
    words = sorted(set(words) - _given_causes(head, joints))
    spelt = {head.word: parse.text[slice(*head.span)]}
    if parse.is_a("third_person", head.word):
        words, spelt = [head.word], {head.word: name.name}
    pieces = _pieces(tree, words, spelt)
    return Mention(
        head=head.span,
        kind=_kind(tree, head.word, name),
        pieces=(*pieces[:-1], Piece(head.span, pieces[-1].wording)),
        reach=_reach(tree, head.word),
        name=name.name if name.named else "",
    )


def _kind(tree: Tree, word: int, name: Name) -> MentionKind:
    parse = tree.parse
    if parse.is_a("time", word):
        return MentionKind.TIME
    if parse.is_a("person", word) or name.person:
        return MentionKind.GROUP if parse.words[word].has("XSN") else MentionKind.PERSON
    if any(parse.is_a(name, word) for name in ("body", "speaker", "folk")):
        return MentionKind.GROUP
    located = parse.words[word].has("NNP") and _locates(tree, word)
    listed = parse.is_a("landmark", word) or parse.is_a("site", word)
    return MentionKind.PLACE if located or listed else MentionKind.THING


def _locates(tree: Tree, word: int) -> bool:
    return any(each.form in ("에서", "에") for each in tree.parse.words[word].morphemes[1:])


def _clause(
    head: Place, clause: Predicate, joints: Sequence[Joint], discourse: Discourse
) -> Mention:
    tree, parse = head.tree, head.tree.parse
    words = core(tree, clause, keep=(*COMPLEMENTS, *ADNOMINALS)) - _given_causes(head, joints)
    words -= {word for word in words if tree.functions[word] is Function.CONNECTIVE}
    own = next((joint for joint in joints if joint.cause.span == head.span), None)
    is_aim = own is not None and own.rule.kind is LinkKind.PURPOSE
    spelt: dict[int, str] = {}
    if own and is_aim:
        words.update(own.words)
    else:
        ending = _ending(tree, clause, own)
        last = parse.word_of(min(ending, len(parse.morphemes) - 1))
        words = {word for word in words if word < last} | {last}
        spelt[last] = _plain_form(tree, clause, ending)
    subject = _subject(tree, clause)
    restored = "" if is_aim or subject in words else _name(tree, clause, subject, discourse)
    for word in words:
        if parse.is_a("third_person", word) and word == subject:
            spelt[word] = with_particle(mention(tree, word, discourse).name, "이")
    opening = (Piece((head.span[0],) * 2, with_particle(restored, "이")),) if restored else ()
    return Mention(
        head=head.span,
        kind=MentionKind.CLAUSE,
        pieces=opening + _pieces(tree, sorted(words), spelt),
        reach=_reach(tree, clause.last),
        parts=tuple(_parts(tree, clause, subject)),
        is_aim=is_aim,
    )


def _ending(tree: Tree, clause: Predicate, joint: Joint | None) -> int:
    """The 기 of 내렸기 때문이다 ends the clause, though the verb group goes on."""
    if joint and joint.rule.form == "predicate" and joint.words[0] in clause.words:
        return joint.cue[0] - 1
    return clause.ending


def _plain_form(tree: Tree, clause: Predicate, ending: int) -> str:
    """퍼졌을까 and 퍼졌습니다 both become 퍼졌다."""
    parse, stem = tree.parse, tree.parse.morphemes[ending - 1]
    if stem.tag == "EP" and "었" in stem.form and ending < len(parse.morphemes):
        return parse.text[parse.words[stem.word].morphemes[0].start : stem.end] + "다"
    past = clause.link is not Link.FINAL and tense_of(tree, clause.first) is Tense.PAST
    return closed(parse, clause, ending, past=past).rstrip(".")


def _given_causes(head: Place, joints: Sequence[Joint]) -> set[int]:
    """The words that link the head to something else, with all that hangs on them."""
    tree = head.tree
    left_out: set[int] = set()
    for joint in joints:
        if joint.rule.form == "adverb":
            left_out.update(joint.words)
        elif joint.effect.span == head.span and joint.rule.form in ("postposition", "ending"):
            stated = joint.rule.strength is not Strength.AMBIGUOUS
            left_out.update(tree.subtree(joint.words[-1]) if stated else ())
        elif joint.rule.form == "verb" and joint.words[0] in tree.subtree(head.word)[:-1]:
            is_an_end = head.span in (joint.cause.span, joint.effect.span)
            left_out.update(tree.subtree(joint.words[0]) if is_an_end else ())
        elif joint.cause.span == head.span and joint.rule.form == "predicate":
            topics = (w for w in tree.children[head.word] if joint.effect.word in tree.subtree(w))
            if joint.effect.tree is tree:
                left_out.update(word for topic in topics for word in tree.subtree(topic))
    return left_out - {head.word}


def _subject(tree: Tree, clause: Predicate) -> int | None:
    """A relative clause with none has its noun for one."""
    subject = shared_subject(tree, clause)
    noun = tree.heads[clause.last]
    if subject is None and clause.link is Link.RELATIVE and noun not in tree.parse.predicates:
        return noun
    if subject is not None and names_a_fact(tree, subject):
        return next(iter(tree.arguments(clause, Function.SUBJECT)), None)
    return None if subject in tree.parse.predicates else subject


def _name(tree: Tree, clause: Predicate, subject: int | None, discourse: Discourse) -> str:
    if subject is not None:
        return mention(tree, subject, discourse).name
    dropped = dropped_subject(tree, discourse) if tree.is_main(clause) else None
    return dropped.name if dropped else ""


def _pieces(tree: Tree, words: Sequence[int], spelt: Mapping[int, str]) -> tuple[Piece, ...]:
    parse = tree.parse
    return tuple(
        Piece(spans_of(parse, [word])[0], " " + spelt.get(word, parse.surface(word)))
        for word in words
    )


def _reach(tree: Tree, word: int) -> Span:
    return spans_of(tree.parse, tree.subtree(word))[0]


def _parts(tree: Tree, clause: Predicate, subject: int | None) -> Iterator[tuple[Part, Span]]:
    if subject is not None:
        yield Part.PATIENT if clause.passive else Part.AGENT, Place(tree, subject).span
    for word in tree.arguments(clause, Function.OBJECT, Function.OBLIQUE, Function.SUBJECT):
        if word != subject:
            yield _part(tree, word), Place(tree, word).span


def _part(tree: Tree, word: int) -> Part:
    if tree.functions[word] is not Function.OBLIQUE:
        return Part.PATIENT
    if tree.parse.is_a("time", word):
        return Part.TIME
    return Part.PLACE if _locates(tree, word) else Part.OTHER

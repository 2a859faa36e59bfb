"""Splits "A and B", where each half is true by itself."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import in_the_singular, is_a_participle
from claims.analysis.english.tree import (
    AUXILIARIES,
    NOUNS,
    SUBJECTS,
    Token,
    conjuncts,
    finite_verb,
    first_word,
    is_in_a_title,
    subject_of,
    subtree,
)
from claims.analysis.types import Force, OperatorType

_LINKS = ("and", "but", "yet")
_NAMES = ("PERSON", "GPE", "ORG", "LOC")
_LONGEST_LIST = 6


def split_clauses(draft: Draft, marks: list[Mark]) -> list[Draft]:
    """Joined clauses, or verbs that share a subject. Empty if the whole must stay together."""
    head = draft.head
    heads = [word for word in conjuncts(head) if draft.holds(word) and word.is_verb]
    links = [link for word in heads for link in word.all("cc") if draft.holds(link)]
    links = [link for link in links if heads[0] < link < heads[-1]]
    if len(heads) < 2 or heads[0] is not head or any(word.lower not in _LINKS for word in links):
        return []
    if not all(word.head in heads and _is_separable(word, draft) for word in heads[1:]):
        return []
    if any(_binds(mark, draft, heads) for mark in marks):
        return []
    parts = []
    for own in heads:
        others = subtree(*(word for word in own.all("conj") if word in heads))
        body = subtree(own) - others - set(links) - _joining_words(own)
        if own is head:
            body |= set(draft.words) - subtree(head)
        shared = [] if own is head else _shared(own, heads, draft)
        following = next((word for word in heads if own < word), None)
        if shared is None or (following and _lacks_its_end(own, body, following)):
            return []
        parts.append(draft.part(own, [*shared, *(word for word in draft.words if word in body)]))
    return parts


def _is_separable(conjunct: Token, draft: Draft) -> bool:
    """Something must mark the joint, and what follows must not lean on an unclear pronoun."""
    first = first_word(conjunct)
    before = conjunct.sentence[max(first.index - 2, 0) : first.index + 1]
    subject = conjunct.first(*SUBJECTS)
    pauses = (",", ";", "—", "–", "--") if subject or conjunct.first("conj") else ()
    joined = any(word.tag == "CC" or word.lower in pauses for word in before)
    leans = subject in draft.unclear and draft.head.first(*SUBJECTS) not in draft.unclear
    leans = leans or (subject is not None and subject.tag[0] == "W")
    hyphenated = "-" in (conjunct.word_at(-1), conjunct.word_at(1))
    return joined and not (leans or hyphenated or is_in_a_title(conjunct))


def _lacks_its_be(verb: Token) -> bool:
    """As in "is a novel and set in Derby". The parser may take "set" for a past tense."""
    acts = verb.first("dobj", "ccomp", "xcomp") and verb.lemma not in words("naming")
    if acts or verb.first(*SUBJECTS, *AUXILIARIES):
        return False
    return verb.lemma in words("passive") and is_a_participle(verb)


def _binds(mark: Mark, draft: Draft, heads: list[Token]) -> bool:
    """Whether an operator holds the halves together, as a condition or a denial does."""
    head = heads[0]
    if head not in mark.scope or mark.affix:
        return False
    if mark.force in (Force.DENIES, Force.FALSE, Force.UNPROVEN, Force.OPEN, Force.IF):
        return heads[-1] in mark.scope
    if mark.force is Force.THEN:
        starts_anew = head.has("but") and all(word.first(*SUBJECTS) for word in heads[1:])
        return mark.anchor < head and not starts_anew
    if mark.aside and mark not in draft.opened:
        return heads[-1] in mark.scope
    if mark.force is Force.NOT and head in mark.heads and heads[1] in mark.scope:
        return True
    in_subject = mark.anchor in subtree(*head.all(*SUBJECTS))
    counts = mark.type in (OperatorType.QUANTIFIER, OperatorType.NEGATION)
    return in_subject and counts and not heads[1].first(*SUBJECTS)


def _joining_words(head: Token) -> set[Token]:
    """The "not only" of "not only A but also B", and the "that" of "and that B"."""
    pairs = [word for word in head.children if word.lower == "not" and word.word_at(1) == "only"]
    only = [word.sentence[word.index + 1] for word in pairs]
    that = [word for word in head.all("mark") if word.lower == "that"]
    return {*pairs, *only, *that, *subtree(*head.all("preconj"))}


def _shared(own: Token, heads: list[Token], draft: Draft) -> list[Token] | None:
    """The words that a later conjunct borrows from an earlier. None if it cannot stand alone."""
    if own.first(*SUBJECTS):
        shares_a_setting = not any(word.word_at(-1) == "," for word in heads[0].all("cc"))
        setting = _setting(heads[0], own) if shares_a_setting and heads[0].has("and") else set()
        return [word for word in draft.words if word in setting] if finite_verb(own) else None
    giver = next((word for word in reversed(heads) if word < own and word.first(*SUBJECTS)), None)
    giver = giver or heads[0]
    subject = subject_of(giver)
    if subject is None or subject.relation == "expl" or giver < subject:
        return None
    if giver.has("not") and giver.has("only") and min(giver.children).lower == "not":
        return None
    named = subtree(*giver.all(*SUBJECTS))
    if subject.head is not giver or subject.tag[0] == "W":
        named = {word for word in draft.words if word not in subtree(giver)}
    else:
        named |= _setting(giver, own)
    be = [word for word in (giver, *giver.all("auxpass")) if word.lemma == "be"]
    if be and _lacks_its_be(own):
        named |= {*giver.all("aux"), *be}
    elif not finite_verb(own):
        auxiliaries = _lent_auxiliaries(giver, own)
        if auxiliaries is None:
            return None
        named |= set(auxiliaries)
    return [word for word in draft.words if word in named]


def _setting(giver: Token, own: Token) -> set[Token]:
    """The time or place that opens the first clause, unless the later one has its own date."""
    subject = giver.first(*SUBJECTS)
    if subject is None or any(word.entity == "DATE" for word in subtree(own)):
        return set()
    phrases = [word for word in giver.all("prep", "npadvmod") if word < subject]
    commas = [word for word in giver.all("punct") if word < subject and word.lower == ","]
    return subtree(*phrases, *commas) if phrases else set()


def _lent_auxiliaries(giver: Token, own: Token) -> list[Token] | None:
    lent = giver.all(*AUXILIARIES)
    if own.first(*AUXILIARIES):
        return lent[:1] if lent and lent[0].tag == "MD" else None
    if own.tag == "VB":
        return lent[:1] if lent and giver.lemma != "do" and lent[0].lemma != "be" else None
    if own.tag == "VBN" and own.first("dobj"):
        return [word for word in lent if word.relation == "aux"]
    return lent if lent and own.tag == giver.tag else None


def _lacks_its_end(head: Token, body: set[Token], following: Token) -> bool:
    """In "bought and sold shares", the first verb's object comes after the second."""
    last = max((word for word in body if word.is_word), default=head)
    if last.pos == "AUX" or last.relation == "prep":
        return True
    ends_on_verb = last is head or last.relation == "prt"
    return ends_on_verb and not following.first(*SUBJECTS)


def split_phrases(draft: Draft, marks: list[Mark]) -> list[Draft]:
    """Joined subjects or objects, unless they act together or anything is counted or denied."""
    head = draft.head
    own_words = set(draft.words)
    if not finite_verb(head) or head.first("conj", "ccomp", "xcomp", "advcl") in own_words:
        return []
    if any(word.lemma in words("collective") for word in own_words):
        return []
    for mark in marks:
        hedges = mark.type is OperatorType.MODALITY and mark.force is not Force.OPEN
        passes = hedges or mark.is_report or mark.force in (Force.ALTHOUGH, Force.AFFIX)
        if head in mark.scope and not passes:
            return []
    for first in head.all("nsubj", "nsubjpass", "dobj"):
        members = conjuncts(first)
        if draft.holds(first) and _is_a_list(members) and _distributes(members, draft):
            return [_with_member(draft, members, member) for member in members]
    return []


def _is_a_list(members: list[Token]) -> bool:
    links = [link.lower for member in members for link in member.all("cc")]
    if links != ["and"] or not 1 < len(members) <= _LONGEST_LIST:
        return False
    if any(word.pos not in NOUNS or word.first("appos", "relcl", "acl") for word in members):
        return False
    if any(member.first("prep", "xcomp", "ccomp") for member in members) or _runs_on(members[-1]):
        return False
    if all(member.entity in _NAMES for member in members):
        starts = (min(_own_words(member)) for member in members[1:])
        return all(start.opens_entity or start.lower == "the" for start in starts)
    if any(member.pos == "PROPN" or is_in_a_title(member) for member in members):
        return False
    modified = [
        bool(member.first("det", "nummod", "poss", "amod", "compound")) for member in members
    ]
    determined = all(member.first("det", "nummod", "poss") for member in members)
    return determined or not any(modified)


def _runs_on(last: Token) -> bool:
    """Whether an adjective follows, which may describe one member or all."""
    return any(last < word for word in last.all("amod", "advmod"))


def _distributes(members: list[Token], draft: Draft) -> bool:
    first = members[0]
    rest = set(draft.words) - subtree(first)
    if any(word.pos == "NUM" and word.entity != "DATE" for word in rest):
        return False
    if first.relation == "dobj":
        return True
    if any(word.lower in ("their", "they", "them") for word in rest):
        return False
    # Two who "wrote the song" did it together, so a subject needs "both" or to be countries.
    apart = first.has("both") or all(member.entity == "GPE" for member in members)
    return apart and draft.head.lemma != "be" and bool(draft.head.first("dobj", "auxpass"))


def _own_words(member: Token) -> set[Token]:
    return subtree(member) - subtree(*member.all("conj", "cc", "preconj", "punct"))


def _with_member(draft: Draft, members: list[Token], member: Token) -> Draft:
    hyphens = {word for word in member.all("punct") if word.lower == "-"}
    part = draft.without(subtree(members[0]) - _own_words(member) - hyphens)
    singular = members[0].relation != "dobj" and member.tag not in ("NNS", "NNPS")
    return part.with_spellings(in_the_singular(draft.head)) if singular else part

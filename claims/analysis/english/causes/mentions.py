"""A sentence's clauses and noun phrases, each worded to stand alone."""

from collections.abc import Iterator, Mapping, Sequence

from claims.analysis.english.causes.connectives import Joint, tense_of
from claims.analysis.english.causes.ends import held_to_account
from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import Kind, kind_of, name_of
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.punctuation import tidy
from claims.analysis.english.propositions.verbs import as_a_subject, form_of_be, made_finite
from claims.analysis.english.propositions.wording import phrase_of, restored_pronouns, spelt_words
from claims.analysis.english.tree import (
    AUXILIARIES,
    NOUNS,
    SUBJECTS,
    Token,
    Tree,
    clause_of,
    finite_verb,
    first_word,
    is_aside,
    is_clause,
    is_passive,
    is_plural,
    is_set_off,
    subject_of,
    subtree,
)
from claims.analysis.types import Mention, MentionKind, Part, Piece, Strength, Tense

_MODIFIERS = (*AUXILIARIES, "compound", "amod", "nummod", "nmod", "det", "expl", "quantmod")
_PLACES = ("GPE", "LOC", "FAC")
_TIMES = ("DATE", "TIME")
_RELATIVES = ("WDT", "WP", "WRB")
_LINKING = ("advcl", "mark", "parataxis", "intj", "dep", "preconj")


def find_mentions(
    tree: Tree, joints: Sequence[Joint], referents: Mapping[Token, Token]
) -> Iterator[Mention]:
    """`joints` are all those with an end in this sentence."""
    ends = {end for joint in joints for end in (joint.cause, joint.effect)}
    for head in tree:
        if head in ends or _is_head(head):
            aim = next((joint for joint in joints if joint.aim is head), None)
            draft = _draft(head, joints, aim)
            kept = tidy(draft) or [head]
            respelt = draft.respelt | restored_pronouns(draft, kept, referents, set())
            yield Mention(
                head=head.span,
                kind=_kind(referents.get(head, head)),
                pieces=tuple(Piece(w.span, text) for w, text in spelt_words(kept, respelt)),
                reach=_reach(head),
                parts=tuple((part, word.span) for part, word in _parts(head)),
                name=phrase_of(_proper_name(head)),
                referent=referent.span if (referent := _referent(head, referents)) else None,
                plural=is_plural(head),
                is_aim=aim is not None,
            )


def _is_head(word: Token) -> bool:
    names_something = word.is_verb or word.pos in (*NOUNS, "PRON", "NUM")
    return _states(word) or (word.is_word and names_something and word.relation not in _MODIFIERS)


def _states(word: Token) -> bool:
    """The adjective of "was unsafe" or "left two dead"."""
    return word.pos == "ADJ" and (word.relation in ("acomp", "oprd") or bool(word.first(*SUBJECTS)))


def _kind(head: Token) -> MentionKind:
    is_a_gerund_phrase = head.tag == "VBG" and head.relation in ("csubj", "csubjpass", "nsubj")
    if (head.is_verb and not is_a_gerund_phrase and _subject(head)) or _states(head):
        return MentionKind.CLAUSE
    if head.entity in _PLACES or head.entity in _TIMES:
        return MentionKind.PLACE if head.entity in _PLACES else MentionKind.TIME
    if head.lower in ("he", "him", "his", "she", "her", "i", "me", "my", "you", "who"):
        return MentionKind.PERSON
    if head.entity in ("ORG", "NORP") or head.lower in ("we", "us", "our"):
        return MentionKind.GROUP
    if head.lemma in words("person") or kind_of(head) is Kind.PERSON:
        return MentionKind.GROUP if is_plural(head) else MentionKind.PERSON
    return MentionKind.GROUP if head.lemma in words("body") else MentionKind.THING


def _draft(head: Token, joints: Sequence[Joint], aim: Joint | None) -> Draft:
    if head.relation == "acomp" and head.head:
        head = head.head
    own = (subtree(head) - _left_out(head, joints)) | subtree(*_setting(head, joints))
    own.update(aim.cue.words if aim else ())
    draft = Draft(head, sorted(own), _in_lower_case(own))
    return _with_subject(draft) if not aim and _kind(head) is MentionKind.CLAUSE else draft


def _left_out(head: Token, joints: Sequence[Joint]) -> set[Token]:
    """The clauses beside and under it, its asides, and the causes that are given for it."""
    whole = subtree(head)
    hanging = [word for word in head.children if _only_hangs_on(head, word)]
    hanging += [word for word in whole - {head} if is_aside(word)]
    if head.is_verb and _opens_a_result(first := first_word(head)):
        hanging.append(first)
    for joint in joints:
        rule, ends = joint.cue.rule, (joint.cause, joint.effect)
        if rule.form == "adverb" or (head in ends and rule.strength is not Strength.AMBIGUOUS):
            others = ends if head in ends else ()
            hanging += (w for w in (*joint.cue.words, *others) if w in whole and w is not head)
    return subtree(*hanging)


def _opens_a_result(word: Token) -> bool:
    """The parser may take the "so" of ", so 300 workers left" for part of the subject."""
    grades = word.word_at(1) in ("many", "much", "few", "little", "far")
    return word.lower == "so" and word.word_at(-1) == "," and not grades


def _setting(head: Token, joints: Sequence[Joint]) -> Iterator[Token]:
    """In "caused a fire in Leeds on Friday", the place and the day may hang on "caused"."""
    for joint in joints:
        verb = joint.cue.words[0]
        if joint.cue.rule.form == "verb" and joint.effect is head and verb < head:
            later = (word for word in verb.all("prep", "npadvmod") if head < word)
            yield from (w for w in later if w.lower != "by" and not is_set_off(w))


def _only_hangs_on(head: Token, word: Token) -> bool:
    match word.relation:
        case "acl" | "relcl":  # One that narrows a noun stays, and an aside is left out anyway.
            return head.is_verb
        case "conj" | "cc":
            return head.is_verb or is_clause(word)
        case "ccomp":  # The first half of a run-on sentence.
            return word < head and head.lemma not in reporting_verbs()
        case "advmod":
            return word.tag == "WRB"
        case "advcl" if head.is_verb and word.pos == "ADJ" and word is head.neighbour(1):
            return False  # The "dry" of "ran dry".
    return word.relation in _LINKING


def _in_lower_case(own: set[Token]) -> dict[Token, str]:
    """A word that is capitalised only because it opens its sentence."""
    first = next((word for word in min(own).sentence if word.is_word), None)
    if first is None or first not in own or not first.text.istitle() or first.text == "I":
        return {}
    # The capital alone makes the entity tagger take "Trains" for a firm.
    is_a_firm = first.entity == "ORG" and first.tag != "NNS"
    named = first.pos == "PROPN" or is_a_firm or first.entity in ("NORP", "PERSON", *_PLACES)
    return {} if named else {first: first.lower}


def _subject(head: Token) -> Token | None:
    """In "forced residents to flee", the residents. In "the man who fled", the man."""
    subject = head.first(*SUBJECTS)
    governor = head.head
    if subject and subject.tag in _RELATIVES and governor:
        return governor
    if not subject and governor and head.relation in ("xcomp", "oprd"):
        return governor.first("dobj") or _subject(governor)
    if not subject and governor and head.relation == "conj" and governor.is_verb:
        return _subject(governor)
    return subject or subject_of(head)


def _with_subject(draft: Draft) -> Draft:
    """Gives a clause the subject that it shares and, if it has no tense, that of its context."""
    head = draft.head
    subject = held_to_account(head) or _subject(head)
    if subject is None:
        return draft
    relatives = [
        w for w in draft.words if w.tag in _RELATIVES and clause_of(w) is head and w < head
    ]
    kept = [word for word in draft.words if word not in relatives]
    respelt = dict(draft.respelt)
    if subject not in kept:
        name = [word for word in name_of(subject) if word not in subtree(head)] or [subject]
        kept = name + kept
        respelt |= _in_lower_case(set(name))
    respelt |= as_a_subject(subject) or {}
    return Draft(head, kept, respelt | _tensed(head, subject))


def _tensed(head: Token, subject: Token) -> dict[Token, str]:
    if finite_verb(head) or (head.head is None and head.tag == "VBN"):
        return {}
    past, plural = tense_of(head) is Tense.PAST, is_plural(subject)
    shares_be = head.relation == "conj" and head.head is not None and is_passive(head.head)
    undergone = is_passive(head) or shares_be or head.relation == "oprd"
    passive = head.tag == "VBN" and undergone and not head.first("dobj", "nsubj")
    if (passive or not head.is_verb) and not head.first(*AUXILIARIES):
        return {head: f"{form_of_be(past=past, plural=plural)} {head.text}"}
    return made_finite(head, past=past, plural=plural)


def _reach(head: Token) -> tuple[int, int]:
    above = head.head if head.relation in ("pobj", "pcomp") and head.head else head
    whole = subtree(above)
    return min(whole).span[0], max(whole).span[1]


def _parts(head: Token) -> Iterator[tuple[Part, Token]]:
    if (head.is_verb or _states(head)) and (subject := _subject(head) or subject_of(head)):
        yield Part.PATIENT if is_passive(head) else Part.AGENT, subject
    yield from ((Part.AGENT, word) for word in head.all("poss"))
    yield from ((Part.PATIENT, word) for word in head.all("dobj"))
    yield from ((Part.TIME, word) for word in head.all("npadvmod") if word.entity in _TIMES)
    for preposition in head.all("prep", "agent", "dative"):
        for word in preposition.all("pobj"):
            yield _part_after(preposition, word), word


def _part_after(preposition: Token, word: Token) -> Part:
    if word.entity in _TIMES:
        return Part.TIME
    if preposition.relation == "agent":
        return Part.AGENT
    if preposition.lower == "of":
        return Part.PATIENT
    locates = preposition.lower in ("at", "near", "inside", "outside", "across")
    return Part.PLACE if locates or word.entity in _PLACES else Part.OTHER


def _proper_name(head: Token) -> list[Token]:
    if head.pos != "PROPN":
        return []
    return sorted([head, *(w for w in subtree(*head.all("compound")) if w.entity == head.entity)])


def _referent(head: Token, referents: Mapping[Token, Token]) -> Token | None:
    clause = clause_of(head)
    if head.tag in _RELATIVES and clause.relation == "relcl":
        return clause.head
    return head.head if head.relation == "appos" else referents.get(head)

"""Lifts out what a sentence says in passing: relative clauses and appositions."""

from dataclasses import replace
from itertools import dropwhile

from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import Kind, kind_of, name_of
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import (
    as_a_subject,
    form_of_be,
    is_past,
    made_definite,
    made_finite,
)
from claims.analysis.english.tree import (
    NOUNS,
    PAUSES,
    SUBJECTS,
    Token,
    ancestors,
    clause_of,
    finite_verb,
    first_word,
    is_aside,
    is_negated,
    is_plural,
    is_set_off,
    subtree,
)
from claims.analysis.types import Role


def lift_asides(draft: Draft, reported: set[Token]) -> tuple[Draft, list[Draft]]:
    """The draft without the asides that can stand alone, and those asides as context."""
    lifted: list[Draft] = []
    gone: set[Token] = set()
    for word in draft.words:
        noun = word.head
        if word in gone or word in reported or word is draft.head or not is_aside(word):
            continue
        if noun is None or noun.pos not in NOUNS or word in ancestors(draft.head):
            continue
        if not draft.holds(noun) or (word.relation == "appos" and len(noun.all("appos")) > 1):
            continue
        if _is_named(word, noun) and noun is not draft.head:
            closing = max(token for token in subtree(word) if token.is_word).neighbour(1)
            gone |= _description(noun, word)
            if closing and closing.lower == "," and noun.relation in SUBJECTS:
                gone.add(closing)
            lifted.append(_naming(draft, noun, word))
        elif aside := _lift(draft, noun, word):
            gone |= subtree(word)
            lifted.append(aside)
    return draft.without(gone), [replace(aside, role=Role.CONTEXT) for aside in lifted]


def narrowing_clause(draft: Draft, head: Token) -> Draft | None:
    """ "It has a flaw that could stop it" holds "The flaw could stop it", if the flaw exists."""
    noun = head.head
    if noun is None or noun.pos not in NOUNS or noun.relation == "attr":
        return None
    is_general = is_plural(noun) and noun.relation in SUBJECTS and not noun.first("det", "nummod")
    if is_general or noun.has("no", "any", "every", "all", "each") or is_negated(clause_of(noun)):
        return None
    return _lift(draft, noun, head)


def _lift(draft: Draft, noun: Token, head: Token) -> Draft | None:
    name = name_of(noun)
    own = list(dropwhile(lambda word: word.lower in PAUSES, sorted(subtree(head))))
    if not name or not own or noun.has("no") or noun.relation == "conj" or noun.first("conj"):
        return None
    is_broken = any(word.lower in (";", ":", '"', "''") for word in name)
    if is_broken or _may_belong_elsewhere(noun, head):
        return None
    if head.relation == "relcl":
        return _relative(draft, name, head, own)
    if head.relation == "acl" and head.tag == "VBN" and not head.first("aux", *SUBJECTS):
        present = head.lemma in words("lasting")
        return _with_be(draft, name, head, own, past=not present)
    if head.relation == "appos" and _describes(head, noun):
        return _with_be(draft, name, head, own, past=False)
    return None


def _may_belong_elsewhere(noun: Token, aside: Token) -> bool:
    """In "a film of the same name, directed by Lee", it is not the name that Lee directed."""
    if not is_set_off(aside):
        return False
    first = first_word(aside)
    is_next = not any(word.is_word for word in noun.sentence[noun.index + 1 : first.index])
    if noun.relation in SUBJECTS:
        return aside.relation == "acl" and aside.lemma in words("lasting") and not is_next
    higher = noun.head.head if noun.relation == "pobj" and noun.head else None
    rival = higher if higher and higher.pos in NOUNS else None
    if aside.has("who") or (aside.relation == "appos" and kind_of(aside) is Kind.PERSON):
        is_someone = kind_of(noun) is not Kind.THING or (aside.relation == "appos" and not rival)
        return not is_someone or (rival is not None and kind_of(rival) is not Kind.THING)
    if aside.relation == "acl" and noun.pos != "PROPN":
        return True
    return not is_next or (rival is not None and aside.relation != "appos")


def participle_clause(draft: Draft, head: Token) -> Draft | None:
    """ "Founded in 1990, the charity grew" holds "The charity was founded in 1990"."""
    subject = draft.head.first("nsubj", "nsubjpass")
    if (
        subject is None
        or as_a_subject(subject) is None
        or head.first("mark", "aux", "conj", *SUBJECTS)
    ):
        return None
    name, own = name_of(subject), sorted(subtree(head))
    if head is not own[0] or len(own) < 2 or not draft.holds(subject):
        return None
    if head.tag == "VBN" and head < subject and head.lemma in words("passive") | {"bear"}:
        return _with_be(draft, name, head, own, past=head.lemma not in words("lasting"))
    happened = finite_verb(draft.head) is draft.head and draft.head.tag == "VBD"
    if head.tag == "VBG" and happened and is_set_off(head) and head.lemma in words("deed"):
        part = draft.part(head, [*name, *own])
        return _definite(part.with_spellings(made_finite(head, past=True, plural=False)), subject)
    return None


def _relative(draft: Draft, name: list[Token], head: Token, own: list[Token]) -> Draft | None:
    pronoun, noun = own[0], head.head
    if not finite_verb(head) or noun is None:
        return None
    # After an object, "which" may stand for the whole clause: "It cut jobs, which angered staff".
    loose = pronoun.lower == "which" and noun.relation in ("dobj", "pobj") and noun.pos != "PROPN"
    if loose and (head.lemma in words("consequence") or not _agrees(noun, head)):
        return None
    if (
        pronoun.lower in ("who", "which", "that")
        and pronoun.relation in SUBJECTS
        and pronoun.head is head
    ):
        return _definite(draft.part(head, [*name, *own[1:]]), noun)
    if pronoun.lower == "whose" and pronoun.head and pronoun.head.relation in SUBJECTS:
        part = draft.part(head, [*name, *own[1:]])
        return _definite(part.with_spellings({name[-1]: possessive(name[-1].text)}), noun)
    if pronoun.lower == "which" and pronoun.relation == "dobj" and pronoun.head is head:
        before = [word for word in own[1:] if not head < word]
        after = [word for word in own if head < word]
        return _definite(draft.part(head, [*before, *name, *after]), noun)
    return None


def _agrees(noun: Token, head: Token) -> bool:
    verb = finite_verb(head)
    return not (verb and is_plural(noun) and (verb.tag == "VBZ" or verb.lower == "was"))


def _describes(head: Token, noun: Token) -> bool:
    """ "Lee, the mayor" does. "Austin, Texas" and "two crops, rice and maize" do not."""
    if head.pos not in NOUNS or head.entity in ("DATE", "GPE", "TIME") or head.lower == "one":
        return False
    first = first_word(head)
    office = head.lemma in words("person") and noun.entity == "PERSON" and first.word_at(-1) != "("
    described = head.first("det", "poss") or office
    in_list = noun.first("conj") or (is_plural(noun) and noun.entity == "NORP")
    runs_on = first.word_at(-1) == ":" or first.text.rstrip(".") in words("abbreviation")
    return bool(described) and noun.pos == "PROPN" and not (in_list or runs_on)


def _is_named(head: Token, noun: Token) -> bool:
    """As in "the mayor, Ann Lee, resigned", where the name is the one to keep."""
    described = noun.pos == "NOUN" and (noun.has("the") or noun.first("poss"))
    plain = not (noun.first("conj") or head.first("conj") or is_plural(noun))
    return head.relation == "appos" and head.entity == "PERSON" and bool(described) and plain


def _description(noun: Token, name: Token) -> set[Token]:
    return {word for word in subtree(noun) if word < min(subtree(name))}


def _naming(draft: Draft, noun: Token, name: Token) -> Draft:
    own = sorted(_description(noun, name))
    return _with_be(draft, name_of(name), noun, own, past=False)


def _with_be(draft: Draft, name: list[Token], head: Token, own: list[Token], past: bool) -> Draft:
    noun = next(word for word in name if word.head not in name)
    verb = form_of_be(past=past or _is_bygone(head), plural=is_plural(noun))
    return _definite(draft.part(head, [*name, *own]).with_word_before(own[0], verb), noun)


def _is_bygone(head: Token) -> bool:
    """An office held at a dated past event may not be held now."""
    setting = subtree(*clause_of(head).all("prep", "npadvmod"))
    dated = any(word.entity == "DATE" and word.text.isdigit() for word in setting)
    return head.pos in NOUNS and dated and is_past(head) and not head.has("former")


def _definite(draft: Draft, noun: Token) -> Draft:
    return draft.with_spellings(made_definite(noun))


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"

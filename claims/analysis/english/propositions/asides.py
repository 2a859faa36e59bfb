"""Lifts out what a sentence says in passing: relative clauses and appositions."""

from dataclasses import replace
from itertools import dropwhile

from claims.analysis.english.lexicon import words
from claims.analysis.english.mentions import name_of
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.propositions.verbs import form_of_be, is_past
from claims.analysis.english.tree import (
    NOUNS,
    PAUSES,
    SUBJECTS,
    Token,
    ancestors,
    finite_verb,
    clause_of,
    is_aside,
    is_negated,
    is_plural,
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
        if noun is None or noun.pos not in NOUNS or draft.head not in ancestors(word):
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
    if not name or not own or noun.has("no") or noun.relation == "conj":
        return None
    if head.relation == "relcl":
        return _relative(draft, name, head, own)
    if head.relation == "acl" and head.tag == "VBN" and not head.first("aux", *SUBJECTS):
        present = head.lemma in words("lasting")
        return _with_be(draft, name, head, own, past=not present)
    if head.relation == "appos" and _describes(head, noun):
        return _with_be(draft, name, head, own, past=False)
    return None


def _relative(draft: Draft, name: list[Token], head: Token, own: list[Token]) -> Draft | None:
    pronoun, noun = own[0], head.head
    if not finite_verb(head) or noun is None:
        return None
    # After an object, "which" may stand for the whole clause: "It cut jobs, which angered staff".
    if pronoun.lower == "which" and noun.relation in ("dobj", "pobj") and noun.pos != "PROPN":
        if head.lemma in words("consequence") or not _agrees(noun, head):
            return None
    if pronoun.lower in ("who", "which", "that") and pronoun.relation in SUBJECTS and pronoun.head is head:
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
    first = min(word for word in subtree(head) if word.is_word or word is head)
    office = head.lemma in words("person") and noun.entity == "PERSON"
    described = head.first("det", "poss") or office
    in_list = noun.first("conj") or len(noun.all("appos")) > 2
    return bool(described) and noun.pos == "PROPN" and not in_list and first.word_at(-1) != ":"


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
    first = own[0]
    opening = first.lower if first.index == 0 and first.pos != "PROPN" else first.text
    part = draft.part(head, [*name, *own]).with_spellings({first: f"{verb} {opening}"})
    return _definite(part, noun)


def _is_bygone(head: Token) -> bool:
    """An office held at a dated past event may not be held now."""
    dated = any(word.entity == "DATE" and word.text.isdigit() for word in head.sentence)
    return head.pos in NOUNS and dated and is_past(head) and not head.has("former")


def _definite(draft: Draft, noun: Token) -> Draft:
    articles = (word for word in noun.all("det") if word.lower in ("a", "an"))
    return draft.with_spellings(dict.fromkeys(articles, "the"))


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"

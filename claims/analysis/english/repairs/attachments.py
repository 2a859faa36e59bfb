"""Hangs words and clauses where they belong."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    NOUNS,
    QUOTE_MARKS,
    SUBJECTS,
    Token,
    Tree,
    conjuncts,
    finite_verb,
    is_inside_quotes,
    root,
    subtree,
)

_BREAKS = (";", ":", "—", "–", "--")


def reattach(tree: Tree) -> None:
    for token in tree:
        head = token.head
        if head is None:
            continue
        if token.relation == "aux" and token.tag == "NNP":
            _free_a_name_taken_for_a_modal(token, head)
        if token.relation == "conj" and token.has("that"):
            _rejoin_a_second_that_clause(token)
        if token.relation == "conj" and token.tag in ("VBD", "VBN") and not head.first("cc"):
            _return_a_participle_to_its_noun(token)
        if token.lower == "not" and token.word_at(1) == "to":
            _negate_the_infinitive(token)
        if token.relation == "ccomp" and (head.lemma in reporting_verbs() or token.has("whether")):
            _free_the_writers_clause(token, head)
        if token.lemma in words("statement") and token.relation in ("nsubj", "nsubjpass"):
            _rejoin_a_statement_and_its_content(token)
        if token.relation in ("dobj", "oprd") and head.lemma == "say":
            _invert_a_saying(token, head)
        if token.lower == "evidence" and head.lower == "without":
            _return_content_to_its_verb(token)
    _part_spliced_clauses(root(tree))
    _give_a_headline_to_its_source(root(tree))


def _free_a_name_taken_for_a_modal(name: Token, verb: Token) -> None:
    """As in "May said"."""
    name.pos = "PROPN"
    name.attach(verb, "npadvmod" if verb.first(*SUBJECTS) else "nsubj")


def _invert_a_saying(speaker: Token, verb: Token) -> None:
    """In "..., said Lee", Lee is not what was said."""
    if (
        speaker.pos in NOUNS
        and not verb.first(*SUBJECTS)
        and verb.word_at(-1) in (*QUOTE_MARKS, ",")
    ):
        speaker.attach(verb, "nsubj")


def _return_a_participle_to_its_noun(verb: Token) -> None:
    """In "is one of the works said to be lost", nothing joins "said" to "is"."""
    noun = verb.neighbour(-1)
    if noun and noun.pos in NOUNS and noun not in subtree(verb):
        for later in verb.all("cc", "conj"):
            later.attach(verb.head, later.relation)
        verb.tag = "VBN"
        verb.attach(noun, "acl")


def _rejoin_a_second_that_clause(clause: Token) -> None:
    """In "said that P, and that Q", Q is said too."""
    verb = clause.head
    link = min(subtree(clause)).neighbour(-1)
    if verb is None or not any(word.lower == "that" for word in clause.all("mark")):
        return
    content = next((word for word in verb.all("ccomp") if verb < word < clause), None)
    if content and link and link.relation == "cc":
        link.attach(content, "cc")
        clause.attach(content, "conj")


def _negate_the_infinitive(negation: Token) -> None:
    verb = negation.sentence[negation.index + 1].head
    before = negation.neighbour(-1)
    infinitive = verb and verb.tag == "VB" and negation < verb and verb not in subtree(negation)
    if infinitive and before and before.lemma != "be":
        negation.attach(verb, "neg")


def _free_the_writers_clause(content: Token, verb: Token) -> None:
    """In "A said P, but B found Q", Q is the writer's. With "but that Q", it would be A's."""
    if content < verb:
        return
    for clause in conjuncts(content)[1:]:
        subject = clause.first(*SUBJECTS)
        link = min(subtree(clause)).neighbour(-1)
        if not (link and link.relation == "cc") or clause.first("mark") or is_inside_quotes(link):
            continue
        reports = clause.lemma in reporting_verbs() and clause.tag == verb.tag
        if subject:
            anew = subject.pos != "PRON" or content.has("whether")
            is_free = (link.lower in words("contrast") and anew) or (
                reports and link.word_at(-1) == ","
            )
        else:
            is_free = (reports and clause.lemma in words("saying")) or _commands(clause, content)
        if is_free:
            link.attach(verb, "cc")
            clause.attach(verb, "conj")


def _commands(verb: Token, content: Token) -> bool:
    """In "ruled that the ban was void and ordered a refund", a ban orders nothing."""
    voices = words("person") | words("body")
    things = (noun for noun in content.all(*SUBJECTS) if noun.tag == "NN")
    return verb.lemma in words("commanding") and any(noun.lemma not in voices for noun in things)


def _rejoin_a_statement_and_its_content(noun: Token) -> None:
    """In "A rumour is circulating that P", P belongs to the rumour."""
    verb = noun.head
    if verb is None or verb.lemma not in words("circulating") or verb < noun:
        return
    for word in sorted(subtree(*(child for child in verb.children if verb < child))):
        if word.relation == "mark" and word.lower == "that" and word.head and word.head is not verb:
            word.head.attach(noun, "acl")
            return


def _return_content_to_its_verb(evidence: Token) -> None:
    """In "claimed without evidence that P", P is what was claimed."""
    verb = evidence.head.head if evidence.head else None
    if verb and verb.lemma in reporting_verbs():
        for clause in evidence.all("acl", "relcl"):
            clause.attach(verb, "ccomp")


def _give_a_headline_to_its_source(verb: Token) -> None:
    """As in "Minister to resign, sources say", where what is said has no tense."""
    ends = not any(word.is_word for word in verb.sentence[verb.index + 1 :])
    if ends and verb.lemma in words("saying") and verb.first("nsubj") and not verb.first("ccomp"):
        for said in verb.all("npadvmod", "dep", "advcl")[:1]:
            said.attach(verb, "ccomp")


def _part_spliced_clauses(head: Token) -> None:
    """The parser makes A the complement of B in "A; B" and "A, B". They are equals."""
    for clause in head.all("ccomp"):
        if head < clause or not finite_verb(clause) or not head.first(*SUBJECTS):
            continue
        if _is_spliced(clause, head):
            clause.attach(None, "ROOT")
            for word in head.children[:]:
                if word < clause:
                    word.attach(clause, word.relation)
            head.attach(clause, "conj")
            return


def _is_spliced(clause: Token, head: Token) -> bool:
    last = max(word for word in subtree(clause) if word.is_word or word is clause)
    between = {word.lower for word in head.sentence[last.index : head.index]}
    reports = head.lemma in reporting_verbs()
    taken = {word.relation for word in head.children if head < word}
    if between.intersection(_BREAKS):
        has_an_object = "dobj" in taken and head.lemma not in words("addressing")
        return not reports or has_an_object or bool(taken & {"ccomp", "xcomp"})
    is_whole = bool(taken & {"dobj", "attr", "acomp"})
    return "," in between and is_whole and not reports and not is_inside_quotes(clause)

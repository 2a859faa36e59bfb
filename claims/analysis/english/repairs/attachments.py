"""Hangs words and clauses where they belong."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    NOUNS,
    QUOTE_MARKS,
    SUBJECTS,
    Token,
    Tree,
    ancestors,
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
        if token.relation == "aux" and token.tag in ("NNP", "NN", "MD"):
            _free_a_noun_taken_for_a_modal(token, head)
        if token.relation in ("appos", "npadvmod") and token.lemma in words("statement"):
            _free_a_comment_on_a_report(token)
        if token.index == 0 and token.lower == "were" and token.relation == "ccomp":
            token.attach(head, "advcl")  # As in "Were the dam to fail, the town would flood".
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
    _return_a_rating_to_its_verb(root(tree))


def _free_a_noun_taken_for_a_modal(noun: Token, verb: Token) -> None:
    """As in "May said" and "her will was read". No modal stands before a tense."""
    if noun.tag != "NNP":
        if noun.word_at(1) not in ("is", "was", "has", "does", "did"):
            return
        noun.tag = "NN"
        for word in verb.all(*SUBJECTS, "det"):
            word.attach(noun, {"DT": "det", "PRP$": "poss"}.get(word.tag, "amod"))
    noun.pos = "PROPN" if noun.tag == "NNP" else "NOUN"
    noun.attach(verb, "npadvmod" if verb.first(*SUBJECTS) else "nsubj")


def _free_a_comment_on_a_report(noun: Token) -> None:
    """In "said that P, a claim that the firm denies", the comment is the writer's."""
    content = next((word for word in ancestors(noun) if word.relation == "ccomp"), None)
    if content and content.head and noun.has("a", "an") and not is_inside_quotes(noun):
        noun.attach(content.head, "npadvmod")


def _return_a_rating_to_its_verb(verb: Token) -> None:
    """As in "rated the claim that P false"."""
    last = max((word for word in verb.sentence if word.is_word), default=verb)
    rates = verb.lemma in words("rating") and last.lower in words("verdict") and verb.first("dobj")
    if rates and last.pos == "ADJ" and not last.first(*SUBJECTS) and not verb.first("oprd"):
        holder = last.head
        if holder and holder.lemma != "be":
            for word in last.children[:]:
                word.attach(holder, "dobj" if word.pos in NOUNS else word.relation)
            last.attach(verb, "oprd")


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

"""The scopes of cues that report or judge a statement: what was said, and who said it."""

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Reach
from claims.analysis.english.operators.scopes import negated
from claims.analysis.english.tree import (
    NOUNS,
    SUBJECTS,
    Token,
    ancestors,
    clause_of,
    conjuncts,
    finite_verb,
    first_word,
    is_clause,
    is_inside_quotes,
    is_passive,
    is_set_off,
    subject_of,
    subtree,
)


def content(anchor: Token) -> Reach | None:
    """The clause that a verb, noun or adjective reports."""
    if anchor.pos in NOUNS:
        heads = stated_clauses(anchor)
        return Reach(heads, subtree(*heads), _owner(anchor)) if heads else None
    if heads := _complements(anchor):
        return Reach(heads, subtree(*heads) | _raised(anchor, heads), speaker_of(anchor))
    if _is_parenthetical(anchor):
        return _around(anchor, speaker_of(anchor))
    return None


def content_or_object(anchor: Token) -> Reach | None:
    """The content, or else the thing reported: "denied the charge", "accused him of fraud"."""
    if found := content(anchor):
        return found
    heads = anchor.all("dobj", "nsubjpass") + [
        word for word in anchor.all("prep") if word.lower in ("of", "for", "about")
    ]
    source = _owner(anchor) if anchor.pos in NOUNS else speaker_of(anchor)
    return Reach(heads, subtree(*heads), source) if heads else None


def act(anchor: Token) -> Reach | None:
    """The infinitive that a verb, adjective or noun takes: "its failure to publish"."""
    if anchor.pos not in NOUNS:
        return content(anchor)
    heads = [word for word in anchor.all("acl") if word.has("to")]
    return Reach(heads, subtree(*heads)) if heads else None


def host(anchor: Token) -> Reach | None:
    """The clause that an adverb or a phrase such as "according to X" is set in."""
    named = [word for word in subtree(anchor) if word.relation == "pobj"]
    source = min(named, key=lambda word: len(list(ancestors(word))), default=None)
    return _around(anchor, source)


def statement(anchor: Token) -> Reach | None:
    """The content of the word that the cue modifies: "falsely claimed", "a false report"."""
    head = anchor.head
    if head is None or (head.pos in NOUNS and head.lemma not in words("statement")):
        return None
    found = content(head) or (content_or_object(head) if head.lemma in words("accusing") else None)
    if not found and head.relation == "nsubj" and head.head and head.head.lemma in words("saying"):
        found = content(head.head)
    return Reach(found.heads, found.words) if found else None


def judged(anchor: Token) -> Reach | None:
    """The statement that is called false. One that is only pointed to has no words here."""
    verb = clause_of(anchor)
    if verb.relation == "xcomp" and verb.head:
        verb = verb.head
    subject = subject_of(verb) if verb.lemma == "lack" else verb.first("dobj") or subject_of(verb)
    if subject is None:
        return None
    if subject.is_verb:
        return Reach([subject], subtree(subject))
    heads = stated_clauses(subject)
    if not heads and subject.lower == "it":
        heads = [word for word in (*verb.all("ccomp"), *anchor.all("ccomp")) if anchor < word]
        heads = heads or [word for noun in verb.all("attr") for word in stated_clauses(noun)]
    if not heads and subject.lemma in words("statement"):
        heads = [word for word in subject.all("prep") if word.lower in ("of", "about")]
    if heads or subject.lemma in words("statement") or subject.lower in words("pointer"):
        return Reach(heads, subtree(*heads))
    return None


def unproven(anchor: Token) -> Reach:
    """The negated clause, and within it whatever there is no evidence for."""
    reach = negated(anchor)
    proof = anchor.head or anchor
    infinitives = [
        word for word in sorted(reach.words) if word.word_at(-1) == "to" and word.is_verb
    ]
    for word in (proof, *proof.all("attr", "dobj"), *infinitives):
        for holder in (word, *word.all("acl", "relcl")):
            if found := content(holder):
                return Reach([*reach.heads, *found.heads], reach.words | found.words)
    return reach


def unconfirmed(anchor: Token) -> Reach | None:
    """The cue's infinitive, if a statement hangs on it: "refused to confirm that it leaked"."""
    reach = act(anchor)
    verbs = [verb for head in reach.heads for verb in conjuncts(head)] if reach else []
    holders = (holder for verb in verbs for holder in (verb, *verb.all("dobj")))
    return reach if any(map(content, holders)) else None


def prevented(anchor: Token) -> Reach | None:
    """The act that did not happen: "stopped the ferry from sailing"."""
    preps = [prep for word in (anchor, *anchor.all("dobj")) for prep in word.all("prep")]
    heads = [word for prep in preps if prep.lower == "from" for word in prep.children]
    heads = [head for head in heads if head.tag == "VBG"]
    doers = subtree(*anchor.all("dobj", "nsubjpass"))
    return Reach(heads, subtree(*(head.head or head for head in heads)) | doers) if heads else None


def stated_clauses(noun: Token) -> list[Token]:
    """The clause of "the claim that P", or of "the claim is that P"."""
    heads = [word for word in noun.all("acl", "ccomp", "relcl") if _is_statement(word)]
    if not heads and noun.head and noun.head.lemma == "be" and noun.relation in ("nsubj", "attr"):
        return [word for word in noun.head.all("ccomp") if noun < word]
    return heads


def speaker_of(verb: Token) -> Token | None:
    if is_passive(verb):
        agent = verb.first("agent")
        return agent.first("pobj") if agent else None
    nearest = min(verb.all("nsubj"), key=lambda word: abs(word.index - verb.index), default=None)
    subject = nearest or subject_of(verb)
    if subject is None or subject.relation == "expl":
        return None
    if subject.lower == "it" and verb.lemma in words("raising"):
        return None
    if subject.tag in ("WP", "WDT") and verb.relation == "relcl":
        return verb.head
    return subject


def _is_statement(clause: Token) -> bool:
    """A relative clause lacks a part, and so is no statement: "the claim that she made"."""
    if any(not prep.children and prep.tag == "IN" for prep in clause.all("prep")):
        return False
    if clause.relation != "relcl":
        return bool(clause.first("mark", *SUBJECTS)) and finite_verb(clause) is not None
    subject = clause.first(*SUBJECTS)
    whole = clause.first("attr", "acomp", "ccomp", "auxpass") or any(
        clause < word for word in clause.all("dobj")
    )
    first = min(subtree(clause))
    if first.lower == "that" and subject not in (None, first):
        return bool(whole) or clause.lemma not in words("passing on")
    return bool(subject and whole and not any(word.tag[0] == "W" for word in (subject, first)))


def _complements(anchor: Token) -> list[Token]:
    heads = anchor.all("ccomp", "xcomp", "csubjpass")
    if anchor.relation in ("acomp", "attr") and anchor.head:
        heads += [word for word in anchor.head.all("ccomp", "csubj") if anchor < word]
    if any(anchor < word and finite_verb(word) for word in heads):
        heads = [word for word in heads if anchor < word or _is_quoted(word)]
    heads += [word for word in anchor.all("dobj", "oprd", "dep") if _is_quoted(word)]
    if not heads:
        heads = [word for word in anchor.all("advcl") if word.has("that", "whether")]
    if not heads and anchor.lemma in words("accusing"):
        heads = [word for prep in anchor.all("prep") for word in prep.all("pcomp")]
    return sorted(heads)


def _is_quoted(head: Token) -> bool:
    return is_inside_quotes(head) and first_word(head).word_at(-1) in ('"', "''")


def _raised(verb: Token, heads: list[Token]) -> set[Token]:
    """The doer of a reported act: "X is said to have", "accused X of", "urged X to"."""
    if any(head.first(*SUBJECTS) for head in heads):
        return set()
    doers = subtree(*verb.all("nsubjpass"))
    if verb.lemma not in words("addressing"):
        doers |= subtree(*verb.all("dobj"))
    return doers | {head.head for head in heads if head.relation == "pcomp" and head.head}


def _is_parenthetical(verb: Token) -> bool:
    """As in "The dam, officials say, is safe" and "As the minister said, it is safe"."""
    if min(subtree(verb)).lower == "(" or min(subtree(verb)).word_at(-1) == "(":
        return False
    if verb.head and is_inside_quotes(verb) and not is_inside_quotes(verb.head):
        return False
    has_object = verb.first("dobj") and verb.lemma not in words("addressing")
    if verb.head is None or not verb.first(*SUBJECTS) or has_object or verb.first("auxpass"):
        return verb.relation == "parataxis"
    return verb.relation == "parataxis" or (
        verb.relation in ("advcl", "relcl", "ccomp", "conj", "dep")
        and (_opens_with_as(verb) or (is_set_off(verb) and not verb.first("mark", "prep")))
    )


def _opens_with_as(verb: Token) -> bool:
    """And not with "as long as"."""
    links = [word for word in verb.all("mark") if word.lower == "as"]
    return any(word.word_at(-2) != "as" and word.word_at(2) != "as" for word in links)


def _around(anchor: Token, source: Token | None) -> Reach | None:
    if anchor.head is None:
        return None
    head = clause_of(anchor.head)
    aside = subtree(anchor)
    subject = head.first(*SUBJECTS)
    if subject and anchor < subject and is_inside_quotes(subject) and not is_inside_quotes(anchor):
        aside |= subtree(*(word for word in head.all("prep", "npadvmod") if word < anchor))
    found = subtree(head) - aside - subtree(*head.all("mark"))
    opens = min(aside) < min(subtree(*head.all(*SUBJECTS)) or {head})
    for other in head.all("conj"):
        independent = is_clause(other) and other.first(*SUBJECTS)
        if independent and anchor < other and (head.has(*words("contrast")) or not opens):
            found -= subtree(other, *head.all("cc"))
    if anchor.pos == "ADV":
        found -= subtree(*(word for word in head.all("advcl") if word < head))
    if head.relation == "conj" and head.head and not head.first(*SUBJECTS) and max(found) < anchor:
        head = head.head  # A source named at the end covers all the verbs of one subject.
        found = subtree(head) - aside
    return Reach([head], found, source, aside)


def _owner(noun: Token) -> Token | None:
    """Whose claim it is: "the mayor's claim", "a claim by the mayor"."""
    by = [
        word for prep in noun.all("prep") if prep.lower in ("by", "from") for word in prep.children
    ]
    return noun.first("poss") or next((word for word in by if word.relation == "pobj"), None)

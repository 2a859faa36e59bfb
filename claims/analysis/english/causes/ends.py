"""For each form of connective, how to find the cause and the effect from the cue."""

from collections.abc import Callable, Mapping

from claims.analysis.english.causes.rules import Form
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    NOUNS,
    SUBJECTS,
    Token,
    ancestors,
    clause_of,
    is_passive,
    is_set_off,
    subject_of,
    top,
)

# A finder is given the cue and the last sentence's statement. It gives the cause and the effect.
End = Token | None
Ends = tuple[End, End]
Finder = Callable[[list[Token], End], Ends]

_RELATIVES = ("WDT", "WP")
_POINTERS = ("this", "that")
_HOLDING_TO_ACCOUNT = (
    *("arrest", "charge", "convict", "detain", "fine", "jail", "prosecute", "punish", "sentence"),
    *("sue", "ban", "dismiss", "expel", "fire", "sack", "suspend"),
    *("condemn", "criticise", "criticize", "praise", "reward", "thank"),
)


def statement_of(head: Token) -> Token:
    """The clause itself or, if it only reports, what it reports."""
    while head.lemma in reporting_verbs() and (said := head.first("ccomp")):
        head = said
    return head


def held_to_account(verb: Token) -> End:
    """In "police arrested the driver for causing a crash", the one who caused it."""
    judging = verb.head.head if verb.relation == "pcomp" and verb.head else None
    if verb.word_at(-1) not in ("for", "of", "with", "not"):  # Not "after chasing him".
        return None
    return judging.first("dobj") if judging and judging.lemma in _HOLDING_TO_ACCOUNT else None


def _conjunction(cue: list[Token], before: End) -> Ends:
    last = cue[-1]
    clause = last.head if last.relation in ("mark", "advmod") else None
    if clause is None or clause < last or not clause.is_verb:
        return None, None
    if any(word < cue[0] and word.lower in ("as", "even") for word in top(cue).children):
        return None, None
    return clause, _host(top([*cue, clause]), before)


def _infinitive(cue: list[Token], before: End) -> Ends:
    aim = cue[-1].head if cue[-1].relation == "aux" else None
    return (aim, _host(top([*cue, aim]), before)) if aim else (None, None)


def _preposition(cue: list[Token], before: End) -> Ends:
    following = cue[-1].neighbour(1)
    if cue[-1].relation == "aux" or following is None or following.tag == "VB":
        return None, None
    return _meant(_object_of(cue), before), _host(top(cue), before)


def _object_of(cue: list[Token]) -> End:
    objects = (child for word in reversed(cue) for child in word.all("pobj", "pcomp", "dobj"))
    return next((child for child in objects if cue[-1] < child), None)


def _host(phrase: Token, before: End) -> End:
    """What a phrase or a clause gives the reason for."""
    while phrase.relation == "conj" and phrase.head and not phrase.head.is_verb:
        phrase = phrase.head
    host = phrase.head
    if host is None:
        return before
    if host.pos in NOUNS and host < clause_of(host):  # Deaths due to flooding have doubled.
        return host
    clause = clause_of(host)
    predicates = (word for word in clause.all("attr", "acomp") if word is not phrase)
    if clause.lemma == "be" and not any(predicates):  # The delay was due to fog.
        return _meant(subject_of(clause), before, it=True)
    return host if host.is_verb else clause


def _meant(word: End, before: End, *, it: bool = False) -> End:
    """What "this" or "which" stands for. Any other word stands for itself."""
    if word is None:
        return None
    clause = clause_of(word)
    if word.tag in _RELATIVES and clause.head:
        return _antecedent(clause.head, clause)
    if word.lower in _POINTERS or (it and word.lower == "it"):
        return _earlier(clause, before)
    return word


def _antecedent(noun: Token, relative: Token) -> Token:
    """In "the bank raised rates, which led to a slump", it is the whole clause."""
    clause = clause_of(noun)
    return clause if is_set_off(relative) and clause < noun else noun


def _earlier(clause: Token, before: End) -> End:
    """The clause before this one, in its own sentence or else in the last."""
    joined = [word for word in clause.all("ccomp", "advcl") if word < clause and word.is_verb]
    if joined and joined[-1].first(*SUBJECTS) and not joined[-1].first("mark"):
        return joined[-1]
    head = clause.head
    if head and head < clause and clause.relation in ("conj", "advcl", "relcl", "parataxis"):
        return statement_of(clause_of(head))
    if head and head < clause and is_set_off(clause) and head.lemma not in reporting_verbs():
        return clause_of(head)
    return before


def _verb(cue: list[Token], before: End) -> Ends:
    verb = cue[0]
    if not verb.is_verb:
        return _around_a_mistagged_verb(cue)
    if is_passive(verb) and cue[-1].pos != "ADP":
        hosts = (verb, *verb.all("xcomp"))
        agents = [w for host in hosts for w in host.all("agent", "prep") if w.lower == "by"]
        cause = _meant(_object_of(agents[:1]), before) if agents else None
        return cause, verb.first("xcomp") or _doer(verb, before)
    return _doer(verb, before), _outcome(cue)


def _around_a_mistagged_verb(cue: list[Token]) -> Ends:
    """ "5G causes cancer" may be parsed as one long noun."""
    sentence, first, last = cue[0].sentence, cue[0].index, cue[-1].index
    left, right = sentence[:first], [word for word in sentence[last + 1 :] if word.is_word]
    if any(word.is_verb for word in sentence) or not (left and right):
        return None, None
    nouns = [word for word in right if word.pos in NOUNS and word.relation != "compound"]
    fits = left[-1].pos in NOUNS and right[0].pos != "ADP" and cue[0].lower != cue[0].lemma
    return (left[-1], nouns[0]) if fits and nouns else (None, None)


def _doer(verb: Token, before: End) -> End:
    """In "the wall fell, causing panic", the participle has its clause for a subject."""
    head = verb.head
    if head and verb.tag == "VBG" and not verb.first(*SUBJECTS, "aux"):
        if verb.relation == "conj":
            return _doer(head, before)
        if verb.relation in ("advcl", "dep") or (verb.relation == "acl" and is_set_off(verb)):
            return clause_of(head)
    return _meant(held_to_account(verb) or subject_of(verb), before)


def _outcome(cue: list[Token]) -> End:
    verb = cue[0]
    if cue[-1].relation in ("prep", "dative"):
        # To lead someone to a place is to guide them.
        return None if set(verb.all("dobj")) - set(cue) else _object_of(cue)
    if cue[-1].relation == "aux" and cue[-1].head:  # "Led to shop closures", with shop as a verb.
        return cue[-1].head.first("dobj") or cue[-1].head
    later = [word for word in verb.all("ccomp", "xcomp", "oprd") if verb < word]
    return next(iter(later), None) or next((w for w in verb.all("dobj") if w not in cue), None)


def _blaming(cue: list[Token], before: End) -> Ends:
    verb = cue[0]
    if not verb.is_verb:
        return None, None
    blamed = subject_of(verb) if is_passive(verb) else verb.first("dobj")
    return _meant(_object_of(cue), before), _meant(blamed, before)


def _participle(cue: list[Token], before: End) -> Ends:
    verb = cue[0]
    loose = verb.relation in ("advcl", "acl", "xcomp", "conj") and verb.first("dobj", "ccomp")
    if verb.tag != "VBG" or not loose or verb.first("mark", "aux", *SUBJECTS):
        return None, None
    above = [word for word in ancestors(verb) if word.tag != "VBG" or word.first("aux")]
    if not above or verb < above[0] or above[0].pos == "ADP":
        return None, None
    return clause_of(above[0]), verb


def _noun(cue: list[Token], before: End) -> Ends:
    noun = top(cue)
    copula = noun.head
    if copula is None or copula.lemma != "be":
        return None, None
    explained = _object_of(cue) or noun.first("relcl", "acl")
    if noun.relation == "attr":
        return _meant(subject_of(copula), before, it=True), _meant(explained, before)
    stated = (word for word in copula.all("attr", "ccomp", "advcl") if copula < word)
    cause = next((word for word in stated if word.pos != "PRON"), None)
    return cause if noun.relation == "nsubj" else None, _meant(explained, before)


def _adverb(cue: list[Token], before: End) -> Ends:
    own = clause_of(cue[-1])
    frame = clause_of(cue[0]) if cue[-1].lower == "why" else own
    return _earlier(frame, before), own


FINDERS: Mapping[Form, Finder] = {
    "conjunction": _conjunction,
    "infinitive": _infinitive,
    "preposition": _preposition,
    "verb": _verb,
    "blaming": _blaming,
    "participle": _participle,
    "noun": _noun,
    "adverb": _adverb,
}

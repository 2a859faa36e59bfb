"""Forms of words, for a clause that is given a new subject or a tense of its own."""

from claims.analysis.english.tree import AUXILIARIES, NOUNS, Token, finite_verb

_BE = {("past", False): "was", ("past", True): "were", ("now", False): "is", ("now", True): "are"}
_PRONOUNS = "I i me my, we us our, you your, he him his, she her, it its, they them their"
_SUBJECT_FORMS = {
    form: forms.split()[0] for forms in _PRONOUNS.split(", ") for form in forms.split()
}


def form_of_be(*, past: bool, plural: bool) -> str:
    return _BE["past" if past else "now", plural]


def conjugate(lemma: str, *, past: bool, plural: bool) -> str:
    from lemminflect import getInflection

    if lemma == "be":
        return form_of_be(past=past, plural=plural)
    if lemma == "lie" and past:
        return "lied"  # What people are accused of is seldom lying down.
    if plural and not past:
        return lemma
    return next(iter(getInflection(lemma, tag="VBD" if past else "VBZ")), lemma)


def is_a_participle(verb: Token) -> bool:
    """By its spelling, whatever its tag."""
    from lemminflect import getInflection

    return verb.lower in getInflection(verb.lemma, tag="VBN")


def is_past(head: Token) -> bool:
    while not (verb := finite_verb(head)) and head.head:
        head = head.head
    return verb is not None and verb.tag == "VBD"


def in_the_singular(head: Token) -> dict[Token, str]:
    """The spelling that makes a clause's verb agree with a third person singular."""
    verb = finite_verb(head)
    if verb is None or verb.tag == "MD" or (verb.tag == "VBD" and verb.lemma != "be"):
        return {}
    lemma = {"'ve": "have", "'m": "be", "'re": "be"}.get(verb.lower, verb.lemma)
    return {verb: conjugate(lemma, past=verb.tag == "VBD", plural=False)}


def made_finite(head: Token, *, past: bool, plural: bool) -> dict[Token, str]:
    """The spellings that turn "to have sold" or "selling" into "sold", with "did" for a "not"."""
    auxiliaries = head.all(*AUXILIARIES)
    respelt = {word: "" for word in auxiliaries if word.lower == "to"}
    first, *rest = [word for word in auxiliaries if word not in respelt] + [head]
    if not rest and (negation := next((w for w in head.all("neg") if w.lower == "not"), None)):
        do = conjugate("do", past=past, plural=plural)
        return respelt | {negation: f"{do} not", head: head.lemma}
    if first.lemma == "have" and rest:
        respelt[first] = ""
        first, past = rest[0], True
    return respelt | {first: conjugate(first.lemma, past=past, plural=plural)}


def as_a_subject(doer: Token) -> dict[Token, str] | None:
    """The spelling that turns "him" into "he". None if the word could head no sentence."""
    if doer.pos in NOUNS:
        return {}
    return {doer: _SUBJECT_FORMS[doer.lower]} if doer.lower in _SUBJECT_FORMS else None


def made_definite(noun: Token) -> dict[Token, str]:
    """The spelling that turns "a man" into "the man"."""
    return {word: "the" for word in noun.all("det") if word.lower in ("a", "an")}

"""Who and what a text speaks of: names for its speakers, and the referents of its pronouns.

A pronoun is resolved only where one mention fits it. A wrong name is worse than a pronoun.
"""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum

from claims.analysis.english.lexicon import words
from claims.analysis.english.operators.marks import Mark
from claims.analysis.english.operators.rules import reporting_verbs
from claims.analysis.english.tree import (
    NOUNS,
    Token,
    Tree,
    ancestors,
    clause_of,
    is_passive,
    is_plural,
    is_set_off,
    subject_of,
    subtree,
    top,
    without_asides,
)
from claims.analysis.types import OperatorType


class Kind(Enum):
    PERSON = "person"
    THING = "thing"
    GROUP = "group"


_KIND_OF = {
    **dict.fromkeys(("he", "him", "his", "she", "her"), Kind.PERSON),
    **dict.fromkeys(("it", "its"), Kind.THING),
    **dict.fromkeys(("they", "them", "their"), Kind.GROUP),
}
_SUBJECTS = ("nsubj", "nsubjpass")
_FEMALE = ("she", "her")
FIRST_PERSON = ("i", "me", "my")
_SENTENCES_REMEMBERED = 3
LONGEST_NAME = 12
_TIMES_AND_AMOUNTS = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY")


@dataclass
class _Memory:
    """The mentions of the last few sentences, as (word, referent)."""

    sentences: deque[list[tuple[Token, Token]]] = field(
        default_factory=lambda: deque(maxlen=_SENTENCES_REMEMBERED + 1)
    )
    is_female: dict[str, bool] = field(default_factory=dict)


def resolve_pronouns(
    trees: list[Tree], marks: list[list[Mark]], quoted: set[Token]
) -> dict[Token, Token]:
    """Each clear pronoun, and the head word of the mention that it stands for."""
    referents: dict[Token, Token] = {}
    memory = _Memory()
    for tree in trees:
        memory.sentences.appendleft([])
        for token in tree:
            referent = _by_name(token) if _is_mention(token) else None
            if token.lower in _KIND_OF and (referent := _referent(token, memory, quoted)):
                referents[token] = referent
                if _KIND_OF[token.lower] is Kind.PERSON:
                    memory.is_female[referent.lower] = token.lower in _FEMALE
            if referent:
                memory.sentences[0].append((token, referent))
    return referents | _first_persons([mark for own in marks for mark in own], referents, quoted)


def _first_persons(
    marks: list[Mark], referents: dict[Token, Token], quoted: set[Token]
) -> dict[Token, Token]:
    """A quoted "I" is the speaker, unless the speaker is quoting someone else."""
    voices = [mark for mark in marks if mark.source and mark.type is OperatorType.ATTRIBUTION]
    requoted = {
        word
        for mark in voices
        if mark.anchor in quoted and any(word.lower == "'" for word in mark.anchor.sentence)
        for word in mark.scope
    }
    found: dict[Token, Token] = {}
    for mark in voices:
        speaker = referents.get(top(mark.source), top(mark.source))
        if mark.anchor not in quoted and _is_mention(speaker) and _may_be_a_person(speaker):
            own = (mark.scope & quoted) - requoted
            found |= {word: speaker for word in own if word.lower in FIRST_PERSON}
    return found


def unclear_pronouns(tree: Tree, referents: dict[Token, Token]) -> frozenset[Token]:
    """Those that stand for something, when there is no telling what."""
    unresolved = (word for word in tree if word.lower in _KIND_OF and word not in referents)
    return frozenset(word for word in unresolved if word.lower != "it" or not _is_empty(word))


def name_of(mention: Token) -> list[Token]:
    """The words that pick the mention out, short enough to put in another sentence."""
    if mention.pos == "PROPN" and mention.entity == "PERSON" and not is_plural(mention):
        names = [word for word in subtree(*mention.all("compound")) if word.entity == "PERSON"]
        titles = [word for word in mention.all("compound") if word.lower[:-1] in words("title")]
        return mention.sentence[min([mention, *(names or titles)]).index : mention.index + 1]
    if mention.pos == "PRON" and mention.lower in (*_KIND_OF, *FIRST_PERSON, "we", "us", "you"):
        return [mention]
    whole = without_asides(mention) - subtree(*mention.all("relcl", "acl", "advcl"))
    if len(whole) > LONGEST_NAME:
        whole -= subtree(*(word for word in mention.all("prep") if word.lower != "of"))
    kept = [word for word in sorted(whole) if word.is_word]
    return [word for word in sorted(whole) if kept and not (word < kept[0] or kept[-1] < word)]


def kind_of(mention: Token) -> Kind:
    if is_plural(mention) and not (mention.entity in ("GPE", "ORG") and not mention.has("and")):
        return Kind.GROUP
    named = mention.entity == "PERSON" or any(
        word.lower.rstrip(".") in words("title") or word.lemma in words("person")
        for word in mention.all("compound", "appos")
        if mention.pos == "PROPN"
    )
    return Kind.PERSON if named or mention.lemma in words("person") else Kind.THING


def _by_name(mention: Token) -> Token:
    """In "the mayor, Ann Lee", the name."""
    names = [word for word in mention.all("appos") if word.entity == "PERSON"]
    return names[0] if len(names) == 1 and mention.tag == "NN" else mention


def _is_mention(token: Token) -> bool:
    return (
        token.pos in NOUNS
        and token.is_word
        and token.relation not in ("compound", "nmod", "npadvmod", "attr", "appos", "oprd", "amod")
        and token.entity not in _TIMES_AND_AMOUNTS
    )


def _referent(pronoun: Token, memory: _Memory, quoted: set[Token]) -> Token | None:
    kind = _KIND_OF[pronoun.lower]
    if pronoun.lower == "it" and _is_empty(pronoun):
        return None
    if pronoun.relation == "poss" and _is_reflexive(pronoun, memory):
        return None
    if (earlier := _object_of_the_verb_before(pronoun)) and _fits(pronoun, earlier, memory):
        return earlier
    for age, mentions in enumerate(memory.sentences):
        fitting = [
            (word, referent)
            for word, referent in mentions
            if (word in quoted) == (pronoun in quoted)
            and _may_corefer(pronoun, word)
            and _fits(pronoun, referent, memory)
        ]
        if kind is Kind.PERSON and fitting:
            if _is_overshadowed(fitting):
                return None
            speakers = [pair for pair in fitting if _is_speaker(pair[0])]
            return _only(fitting) or (_only(speakers) if _is_speaker(pronoun) else None)
        if kind is not Kind.PERSON and (fitting or age):
            return _thing_or_group(pronoun, fitting, age)
    return None


def _object_of_the_verb_before(pronoun: Token) -> Token | None:
    """As in "won the state in 2008 but lost it in 2012"."""
    verb = pronoun.head
    if not (verb and verb.head and pronoun.relation == "dobj" and verb.relation == "conj"):
        return None
    earlier = verb.head.first("dobj")
    return earlier if earlier and _is_mention(earlier) and not verb.first(*_SUBJECTS) else None


def _is_overshadowed(fitting: list[tuple[Token, Token]]) -> bool:
    """In "Trotsky backed Stalin and wrote his memoirs", the subject may be someone too."""
    if any(word.relation in _SUBJECTS for word, _ in fitting):
        return False
    subjects = (subject_of(clause_of(word)) for word, _ in fitting)
    return any(subject and (subject.tag == "NNP" or subject.lower == "one") for subject in subjects)


def _thing_or_group(pronoun: Token, fitting: list[tuple[Token, Token]], age: int) -> Token | None:
    """Things are many, so only a subject will do, and only one with no rival after it."""
    subjects = [pair for pair in fitting if pair[0].relation in _SUBJECTS]
    if not subjects:
        return None
    word, referent = subjects[-1]
    if pronoun.relation not in (*_SUBJECTS, "poss"):
        return None if age else _only(fitting)
    rivals = [other for other, _ in fitting if word < other and word not in ancestors(other)]
    if any(other.relation == "dobj" or not age for other in rivals):
        return None
    if pronoun.lower == "it":
        # "The firm said it sold" is about the firm. "The firm said it was safe" is not.
        verb = clause_of(pronoun)
        acts = verb.lemma != "be" and not is_passive(verb)
        if _is_speaker(word) and not ((acts and _is_body(referent)) or _is_speaker(pronoun)):
            return None
        if age and not (_is_body(referent) or referent.pos == "PROPN" or is_passive(verb)):
            return None
    return _only(subjects)


def _only(mentions: list[tuple[Token, Token]]) -> Token | None:
    names = {referent.lower for _, referent in mentions}
    return mentions[0][1] if len(names) == 1 else None


def _fits(pronoun: Token, referent: Token, memory: _Memory) -> bool:
    kind = _KIND_OF[pronoun.lower]
    if kind is not Kind.PERSON:
        return kind_of(referent) is kind
    if not _may_be_a_person(referent):
        return False
    female = pronoun.lower in _FEMALE
    names = {word.lemma.rstrip(".") for word in (referent, *referent.all("compound"))}
    if names & words("male" if female else "female"):
        return False
    return memory.is_female.get(referent.lower, female) == female


def _may_be_a_person(mention: Token) -> bool:
    """The entity tagger takes some surnames for firms."""
    bare = mention.tag == "NNP" and mention.relation in _SUBJECTS and not mention.first("det")
    surname = bare and mention.entity in ("", "ORG") and mention.text.istitle()
    return surname or kind_of(mention) is Kind.PERSON


def _is_reflexive(possessive: Token, memory: _Memory) -> bool:
    """Whether "their" may belong to a subject that no noun of its own clause names."""
    subject = subject_of(clause_of(possessive))
    if subject is None or possessive < subject or possessive in subtree(subject):
        return False
    return subject.pos not in NOUNS and all(word is not subject for word, _ in memory.sentences[0])


def _may_corefer(pronoun: Token, word: Token) -> bool:
    """In "Lee met him", him is not Lee. Nor is a pronoun the phrase that holds it."""
    if word in ancestors(pronoun) and word.pos != "PROPN":
        return False
    is_object = pronoun.relation in ("dobj", "pobj", "dative")
    return not (is_object and subject_of(clause_of(pronoun)) is word)


def _is_speaker(word: Token) -> bool:
    return word.relation == "nsubj" and bool(word.head and word.head.lemma in reporting_verbs())


def _is_body(mention: Token) -> bool:
    return mention.entity in ("ORG", "GPE") or mention.lemma in words("body")


def _is_empty(it: Token) -> bool:
    """As in "it is clear that" and "it rained"."""
    verb = it.head
    if verb is None or verb.lemma in words("weather"):
        return True
    if verb.lemma not in words("raising") and not is_passive(verb):
        return False
    predicates = [verb, *verb.all("acomp", "attr")]
    later = (word for above in predicates for word in above.all("ccomp", "xcomp", "advcl", "relcl"))
    return any(it < word and not is_set_off(word) for word in later)

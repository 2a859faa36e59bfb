"""A sentence's dependency tree, and the questions that the reading asks of it.

The labels are spaCy's English ones. Unlike a spaCy token, ours can be attached anew, and can be
held in a set with the tokens of other sentences.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING

from claims.analysis.english.lexicon import words
from claims.spans import Span, Spans

if TYPE_CHECKING:
    from spacy.tokens import Doc

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
AUXILIARIES = ("aux", "auxpass")
NOUNS = ("NOUN", "PROPN")
QUOTE_MARKS = ('"', "''", "'")
PAUSES = (",", "—", "–", "--", "-", "(", ";", ":")
_FINITE = ("VBD", "VBP", "VBZ", "MD")
_CLAUSAL = ("ccomp", "xcomp", "advcl", "relcl", "acl", "csubj", "csubjpass", "pcomp", "parataxis")


@dataclass(eq=False, slots=True, repr=False)
class Token:
    sentence: list["Token"]
    index: int
    span: Span
    text: str
    lower: str
    lemma: str
    pos: str
    tag: str
    relation: str
    entity: str
    opens_entity: bool
    head: "Token | None" = None
    children: list["Token"] = field(default_factory=list)

    def __repr__(self) -> str:
        return self.text

    def __lt__(self, other: "Token") -> bool:
        return self.span < other.span

    def all(self, *relations: str) -> list["Token"]:
        return [child for child in self.children if child.relation in relations]

    def first(self, *relations: str) -> "Token | None":
        return next((child for child in self.children if child.relation in relations), None)

    def has(self, *lemmas: str) -> bool:
        return any(child.lemma in lemmas for child in self.children)

    def neighbour(self, step: int) -> "Token | None":
        index = self.index + step
        return self.sentence[index] if 0 <= index < len(self.sentence) else None

    def word_at(self, step: int) -> str:
        neighbour = self.neighbour(step)
        return neighbour.lower if neighbour else ""

    def attach(self, head: "Token | None", relation: str) -> None:
        if self.head:
            self.head.children.remove(self)
        self.head, self.relation = head, relation
        if head:
            head.children = sorted([*head.children, self])

    @property
    def is_word(self) -> bool:
        return self.text in ("$", "£", "€", "%") or any(map(str.isalnum, self.text))

    @property
    def is_verb(self) -> bool:
        return self.pos in ("VERB", "AUX")


Tree = list[Token]


def build(doc: "Doc", text: str, offset: int) -> Tree:
    """The tree of the sentence that starts at `offset`, with one root and no blank tokens."""
    tree: Tree = []
    kept = {}
    for word in doc:
        if word.is_space:
            continue
        start, end = offset + word.idx, offset + word.idx + len(word)
        lemma = (word.lemma_ or word.text).lower()
        kept[word.i] = Token(
            sentence=tree,
            index=len(tree),
            span=(start, end),
            text=text[start:end],
            lower=word.text.lower(),
            lemma="not" if word.text.lower() == "n't" else lemma,
            pos=word.pos_,
            tag=word.tag_,
            relation=word.dep_,
            entity=word.ent_type_,
            opens_entity=word.ent_iob_ == "B",
        )
        tree.append(kept[word.i])
    for at, token in kept.items():
        token.head = next((kept[above.i] for above in doc[at].ancestors if above.i in kept), None)
    for number, top in enumerate(tops := [token for token in tree if token.head is None]):
        top.head, top.relation = (tops[0], "dep") if number else (None, "ROOT")
    for token in tree:
        if token.head:
            token.head.children.append(token)
    return tree


def root(tree: Tree) -> Token:
    return next(token for token in tree if token.head is None)


def subtree(*heads: Token) -> set[Token]:
    found, waiting = set(), list(heads)
    while waiting:
        token = waiting.pop()
        found.add(token)
        waiting.extend(token.children)
    return found


def first_word(head: Token) -> Token:
    """Where its phrase or clause starts, past any punctuation."""
    return min(word for word in subtree(head) if word.is_word or word is head)


def ancestors(token: Token) -> Iterator[Token]:
    while token.head:
        token = token.head
        yield token


def top(tokens: Collection[Token]) -> Token:
    """The one nearest the root."""
    return min(tokens, key=lambda token: (sum(1 for _ in ancestors(token)), token.index))


def conjuncts(head: Token) -> list[Token]:
    """The head and all that is coordinated after it."""
    found = [head]
    for token in found:
        found.extend(token.all("conj"))
    return sorted(found)


def is_clause(token: Token) -> bool:
    while token.relation == "conj" and token.head and token.is_verb:
        if token.first(*SUBJECTS):
            return True
        token = token.head
    if token.head is None:
        return True
    return token.relation in _CLAUSAL and (token.is_verb or token.first(*SUBJECTS) is not None)


def clause_of(token: Token) -> Token:
    """The predicate of the smallest clause that holds the token."""
    return next(above for above in (token, *ancestors(token)) if is_clause(above))


def finite_verb(head: Token) -> Token | None:
    """The word that carries the clause's tense."""
    return next((verb for verb in (*head.all(*AUXILIARIES), head) if verb.tag in _FINITE), None)


def subject_of(head: Token) -> Token | None:
    """The clause's own subject, or the one that it shares with the clause or noun above it."""
    while not (subject := head.first(*SUBJECTS)) and head.head:
        if head.relation in ("acl", "relcl"):
            return head.head
        if head.relation not in ("conj", "xcomp", "advcl", "pcomp", "prep", "acomp"):
            return None
        if head.relation == "prep" and head.head.lemma in words("accusing"):
            return head.head.first("dobj", "nsubjpass") or subject_of(head.head)
        head = head.head
    return subject


def is_passive(head: Token) -> bool:
    return head.first("auxpass", "nsubjpass", "agent") is not None or (
        head.tag == "VBN" and head.relation in ("acl", "advcl") and not head.first("aux")
    )


def is_negated(head: Token) -> bool:
    return head.first("neg") is not None and not head.has("but", "only")


def is_plural(noun: Token) -> bool:
    many = noun.tag in ("NNS", "NNPS") and noun.entity != "PERSON"
    return many or noun.lower in ("we", "they") or noun.has("and")


def is_set_off(token: Token) -> bool:
    """Whether a comma, dash or bracket parts this phrase from what comes before it."""
    first = first_word(token)
    before = first.word_at(-2) if first.word_at(-1) in QUOTE_MARKS else first.word_at(-1)
    return before in PAUSES or first.word_at(-2) + first.word_at(-1) == ',"'


def is_inside_quotes(token: Token) -> bool:
    return sum(word.lower in ('"', "''") for word in token.sentence[: token.index]) % 2 == 1


def is_in_a_title(token: Token) -> bool:
    """Whether the word is capitalised as part of a name: "Tomorrow Never Dies was a hit"."""
    if not token.text.istitle() or token.text == "I":
        return False
    if not any(word.text.islower() and word.pos in ("VERB", "AUX") for word in token.sentence):
        return False  # A headline capitalises everything.
    before = token.neighbour(-1)
    if (before and before.is_word) or token.entity == "WORK_OF_ART":
        return True
    run = takewhile(lambda word: word.text.istitle(), token.sentence[token.index + 1 :])
    return any(word.pos in ("VERB", "AUX", "PRON") and word.text != "I" for word in run)


def is_aside(token: Token) -> bool:
    """A relative clause or apposition that adds to its noun, and does not narrow it."""
    return token.relation in ("relcl", "acl", "appos") and is_set_off(token)


def without_asides(*heads: Token) -> set[Token]:
    whole = subtree(*heads)
    return whole - subtree(*(word for word in whole if word not in heads and is_aside(word)))


def spans_of(tokens: Iterable[Token]) -> Spans:
    """One span for each run of neighbouring tokens, without the punctuation at its ends."""
    runs: list[list[Token]] = []
    for token in sorted(tokens):
        if runs and runs[-1][-1] is token.neighbour(-1):
            runs[-1].append(token)
        else:
            runs.append([token])
    trimmed = ([token for token in run if token.is_word] for run in runs)
    return tuple((run[0].span[0], run[-1].span[1]) for run in trimmed if run)

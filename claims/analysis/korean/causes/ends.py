"""For each form of connective, how to find the cause and the effect from the cue."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import ADNOMINALS, COMPLEMENTS, Link, is_a
from claims.analysis.korean.patterns import Match
from claims.analysis.korean.predicates import Predicate
from claims.analysis.korean.subjects import own_subject, shared_subject
from claims.analysis.korean.tree import Tree
from claims.spans import Span

Form = Literal["adverb", "predicate", "noun", "ending", "postposition", "verb"]


@dataclass(frozen=True, eq=False)
class Place:
    """The head of a clause or a noun phrase. The 누전 of 누전이다 is a noun, though a predicate."""

    tree: Tree
    word: int
    clause: Predicate | None = None

    @property
    def span(self) -> Span:
        """A noun without its particles, or a verb with its endings."""
        word = self.tree.parse.words[self.word]
        kept = word.morphemes if self.clause else word.stem
        return kept[0].start, max(morpheme.end for morpheme in kept)


End = Place | None
Ends = tuple[End, End]
# A finder is given the cue and the last sentence's statement. It gives the cause and the effect.
Finder = Callable[[Tree, Match, End], Ends]


def place(tree: Tree, word: int | None) -> End:
    if word is None or word < 0:
        return None
    clause = tree.parse.predicates.get(word)
    return Place(tree, clause.first if clause else word, clause)


def statement_of(tree: Tree) -> Place:
    """The main clause or, if it only reports, what it reports."""
    clause = tree.root
    while tree.parse.reports(clause) and (said := tree.dependents(clause, *COMPLEMENTS)):
        clause = said[-1]
    return Place(tree, clause.first, clause)


def _adverb(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    first, last = parse.word_of(match.cue[0]), parse.word_of(match.cue[-1])
    later = [each for word, each in parse.predicates.items() if word > last]
    clause = next((each for each in later if each.link not in (*ADNOMINALS, Link.ADVERBIAL)), None)
    follows_a_clause = first - 1 in parse.predicates
    cause = place(tree, first - 1) if follows_a_clause else before
    return cause, place(tree, clause.first) if clause else None


def _predicate(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    cue = parse.word_of(match.cue[0])
    clause = parse.predicates.get(parse.word_of(match.whole[-1]))
    if clause is None or not match.cue[0]:
        return None, None
    marked = parse.word_of(match.cue[0] - 1)
    cause = Place(tree, cue) if marked == cue else place(tree, marked)
    if cause is None or parse.is_a("pointing", marked):
        return None, None
    subject = shared_subject(tree, clause)
    instead = tree.parent(clause) if clause.link is Link.ADVERBIAL else None
    if clause.verb.tagged("VCN") and instead and not instead.verb.tagged("VC"):  # A가 아니라 B
        return cause, place(tree, instead.first)
    if cause.clause:  # The verb group takes in 때문이다, and with it the subjects of both.
        topics = (word for word in tree.children[clause.first] if names_a_fact(tree, word))
        subject = next(topics, None)
    return cause, before if subject is None else _meant(tree, subject, before)


def names_a_fact(tree: Tree, word: int) -> bool:
    """As do 오른 것은, 오른 이유는 and 이는."""
    parse = tree.parse
    fact = parse.lemma(word) in ("것", "거", "이유", "까닭", "원인") or parse.is_a("anaphor", word)
    return fact and parse.words[word].has("JX")


def _meant(tree: Tree, word: int, before: End) -> End:
    """What 이는 or 오른 이유 stands for. Any other word stands for itself."""
    if tree.parse.is_a("anaphor", word) and not tree.children[word]:
        return before
    if word not in tree.parse.predicates and tree.parse.lemma(word) in ("이유", "까닭", "원인"):
        return _explained(tree, word, before)
    return place(tree, word)


def _explained(tree: Tree, noun: int, before: End) -> End:
    """The 화재 of 화재의 주요 원인."""
    parse = tree.parse
    for word in reversed(tree.subtree(noun)[:-1]):
        clause = parse.predicates.get(word)
        if parse.is_a("pointing", word):
            return before
        if not (parse.is_a("foremost", word) or (clause and clause.verb.tagged("VA"))):
            return place(tree, word)
    return None


def _noun(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    noun = parse.word_of(match.cue[0])
    clause = tree.clause_of(noun)
    if clause is None:
        return None, None
    names = clause.verb.tagged("VC") or is_a("appearing_so", clause.verb.form)
    complements = _marked_with(tree, clause, "로", "으로", "JKC")
    if noun == clause.first or noun in complements:
        cause = place(tree, own_subject(tree, clause))
    elif tree.functions[noun] in SUBJECTS:
        named = [clause.first] if clause.verb.tagged("VCP") else complements
        cause = Place(tree, named[-1]) if named else None
    else:
        return None, None
    if not names or cause is None or parse.is_a("no_answer", cause.word):
        return None, None
    return cause, _explained(tree, noun, before)


def _marked_with(tree: Tree, clause: Predicate, *particles: str) -> list[int]:
    """The arguments that carry one of these particles, given by form or by tag."""
    return [
        word
        for word in tree.children[clause.first]
        if any(
            {each.form, each.tag} & {*particles} for each in tree.parse.words[word].morphemes[1:]
        )
    ]


def _ending(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    clause = parse.predicates.get(parse.word_of(match.whole[0]))
    if clause is None or clause.link is Link.FINAL or match.whole[0] < clause.ending:
        return None, None
    last = max(clause.last, parse.word_of(match.cue[-1]))
    effect = tree.clause_of(tree.heads[last])
    return place(tree, clause.first), place(tree, effect.first) if effect else None


def _postposition(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    noun, last = parse.word_of(match.whole[0]), parse.word_of(match.cue[-1])
    if noun in parse.predicates or parse.is_a("time", noun):
        return None, None
    if parse.lemma(noun) == "등" and noun:
        noun -= 1
    head = tree.heads[parse.predicates[last].last if last in parse.predicates else last]
    if head in parse.predicates and _is_a_name(tree, head):
        above = tree.parent(parse.predicates[head])
        head = above.first if above else head
    if head and head - 1 > last and parse.lemma(head) in ("때문", "탓", "덕분"):
        head -= 1  # 폭설로 인한 체증 때문에
    return _meant(tree, noun, before), place(tree, head)


def _is_a_name(tree: Tree, word: int) -> bool:
    """Kiwi finds a verb in a name that it does not know: 해온시에 as 해 온 시에."""
    own = tree.parse.words[word]
    return own.morphemes[-1].tagged("JKB") and own.has("ETM")


def _verb(tree: Tree, match: Match, before: End) -> Ends:
    parse = tree.parse
    clause = parse.predicates.get(parse.word_of(match.cue[0]))
    if clause is None:
        return None, None
    doer = shared_subject(tree, clause)
    if doer is None and clause.link is Link.RELATIVE:
        doer = tree.heads[clause.last]
    objects = tree.arguments(clause, Function.OBJECT)
    if match.whole[0] < match.cue[0]:  # The pattern starts at the other end's particle.
        objects = [parse.word_of(match.whole[0])]
    if doer is None or not objects:
        return None, None
    return _meant(tree, doer, before), _meant(tree, objects[-1], before)


FINDERS: Mapping[Form, Finder] = {
    "adverb": _adverb,
    "predicate": _predicate,
    "noun": _noun,
    "ending": _ending,
    "postposition": _postposition,
    "verb": _verb,
}

"""Dependencies between eojeols, by rule.

Korean is head-final and its arcs do not cross. So the words are attached from the right, and a
word's head is the next word or one of that word's ancestors. The rules choose among those.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from claims.analysis.korean.grammar import Complement, Link, Reach, is_a
from claims.analysis.korean.predicates import Parse, Predicate, is_postposition


class Function(StrEnum):
    """What a word is to its head. The values are the relations of Universal Dependencies."""

    ROOT = "root"
    SUBJECT = "nsubj"
    TOPIC = "nsubj:topic"
    OBJECT = "obj"
    PREDICATIVE = "xcomp"
    OBLIQUE = "obl"
    SOURCE = "obl:source"
    ADVERB = "advmod"
    CONNECTIVE = "cc"
    DETERMINER = "det"
    MODIFIER = "nmod"
    COMPOUND = "compound"
    CONJUNCT = "conj"
    AUXILIARY = "aux"
    ADNOMINAL = "acl"
    COMPLEMENT = "ccomp"
    ADVERBIAL = "advcl"


SUBJECTS = (Function.SUBJECT, Function.TOPIC)
COMPLEMENTS = (Link.QUOTE, Link.QUESTION, Link.NOMINAL)
ADNOMINALS = (Link.CONTENT, Link.RELATIVE)
CONJUNCTS = (Link.FINAL, Link.COORDINATE, Link.CONTRAST)
_BY_PARTICLE = {
    "JKS": Function.SUBJECT,
    "JKO": Function.OBJECT,
    "JKC": Function.PREDICATIVE,
    "JKG": Function.MODIFIER,
    "JKB": Function.OBLIQUE,
    "JC": Function.CONJUNCT,
}


@dataclass(frozen=True)
class Tree:
    parse: Parse
    functions: list[Function]
    heads: list[int | None]
    children: list[list[int]]  # From left to right.

    def ancestors(self, word: int | None) -> Iterator[int]:
        """The word, then each head above it."""
        while word is not None:
            yield word
            word = self.heads[word]

    def subtree(self, word: int) -> range:
        first = word
        while self.children[first]:
            first = self.children[first][0]
        return range(first, word + 1)

    def arguments(self, predicate: Predicate, *functions: Function) -> list[int]:
        return [
            word for word in self.children[predicate.first] if self.functions[word] in functions
        ]

    def clause_of(self, word: int | None) -> Predicate | None:
        predicates = self.parse.predicates
        return next((predicates[at] for at in self.ancestors(word) if at in predicates), None)

    def parent(self, predicate: Predicate) -> Predicate | None:
        return self.clause_of(self.heads[predicate.last])

    def dependents(self, predicate: Predicate, *links: Link) -> list[Predicate]:
        """The clauses that hang directly on a predicate by one of these links."""
        found = (self.parse.predicates.get(word) for word in self.children[predicate.first])
        return [each for each in found if each and each.link in links]


def attach(parse: Parse) -> Tree:
    count = len(parse.words)
    functions = [_function(parse, at) for at in range(count)]
    tree = Tree(parse, functions, [None] * count, [[] for _ in range(count)])
    for at in reversed(range(count - 1)):
        head = tree.heads[at] = _head(tree, at)
        tree.children[head].insert(0, at)
    return tree


def _function(parse: Parse, at: int) -> Function:
    word = parse.words[at]
    if at == len(parse.words) - 1:
        return Function.ROOT
    if predicate := parse.predicates.get(at):
        return _clause_function(predicate) if at == predicate.last else Function.AUXILIARY
    if any(r.reach is Reach.REST and parse.word_of(m.cue[-1]) == at for r, m in parse.markers):
        return Function.SOURCE
    if word.has("E"):
        return Function.MODIFIER if word.has("ETM") else Function.OBLIQUE
    if is_postposition(parse, at + 1) and word.nominal:
        return Function.COMPOUND
    if parse.is_a("connective", at) and (len(word.stem) == len(word.morphemes) or word.has("MA")):
        return Function.CONNECTIVE
    if word.morphemes[-1].tagged("J"):
        return _case(parse, at)
    if word.morphemes[-1].tagged("MM"):
        return Function.DETERMINER
    return _bare_noun(parse, at) if word.nominal else Function.ADVERB


def _clause_function(predicate: Predicate) -> Function:
    if predicate.link in ADNOMINALS:
        return Function.ADNOMINAL
    if predicate.link in COMPLEMENTS:
        return Function.COMPLEMENT
    return Function.CONJUNCT if predicate.link in CONJUNCTS else Function.ADVERBIAL


def _case(parse: Parse, at: int) -> Function:
    word = parse.words[at]
    particles = word.morphemes[len(word.stem) :]
    for particle in reversed(particles):
        if particle.tag in _BY_PARTICLE:
            return _BY_PARTICLE[particle.tag]
    if not word.nominal or parse.is_a("time", at) or parse.is_a("adverbial_noun", at):
        return Function.OBLIQUE
    if is_a("topic_particle", particles[-1].form):
        return Function.TOPIC
    return Function.SUBJECT if is_a("focus_particle", particles[-1].form) else Function.OBLIQUE


def _bare_noun(parse: Parse, at: int) -> Function:
    if parse.is_a("time", at):
        continued = parse.is_a("time", at + 1) or parse.is_a("adverbial_noun", at + 1)
        return Function.COMPOUND if continued else Function.OBLIQUE
    if parse.is_a("adverbial_noun", at):
        return Function.OBLIQUE
    return Function.CONJUNCT if parse.words[at].comma else Function.COMPOUND


def _head(tree: Tree, at: int) -> int:
    parse, function = tree.parse, tree.functions[at]
    if function in (Function.AUXILIARY, Function.COMPOUND) or is_postposition(parse, at + 1):
        return at + 1
    candidates = _candidates(tree, at)
    predicate = parse.predicates.get(at)
    if function in (Function.ADNOMINAL, Function.MODIFIER, Function.DETERMINER) or (
        function is Function.CONJUNCT and not predicate
    ):
        return _noun(tree, at, candidates)
    if function is Function.ADVERB and _modifies_next(tree, at):
        return at + 1
    clauses = [parse.predicates[word] for word in candidates if word in parse.predicates]
    if not clauses:
        return candidates[-1]
    if function in (Function.CONNECTIVE, Function.SOURCE):
        return _outermost(tree, clauses).first
    takes = _takes_clause if predicate else _takes_word
    return next((each for each in clauses if takes(tree, each, at)), clauses[-1]).first


def _candidates(tree: Tree, at: int) -> list[int]:
    """The heads that cross no arc and no quotation mark."""
    parse = tree.parse
    predicates, own = parse.predicates, parse.words[at].quotation
    open_to = [w for w in tree.ancestors(at + 1) if w not in predicates or predicates[w].first == w]
    if own and not parse.closes_quotation(at):
        return [word for word in open_to if parse.words[word].span[0] < own[1]] or open_to
    return [word for word in open_to if not _is_sealed(tree, word, at)] or open_to[-1:]


def _is_sealed(tree: Tree, word: int, outsider: int) -> bool:
    """A quotation is closed to earlier words, unless it is only part of a phrase or a clause."""
    parse = tree.parse
    quotation = parse.words[word].quotation
    if quotation is None or quotation[0] < parse.words[outsider].span[1] - 1:
        return False
    predicate = parse.predicates.get(word)
    if predicate is None:
        return not parse.closes_quotation(word)
    if tree.functions[outsider] is not Function.SUBJECT or tree.arguments(predicate, *SUBJECTS):
        return True
    return is_speaker(parse, outsider) and not _subject_before(tree, outsider)


def _noun(tree: Tree, at: int, candidates: list[int]) -> int:
    """A modifier belongs to the last noun of the compound after it, a determiner to the first."""
    parse = tree.parse
    nouns = [word for word in candidates if parse.words[word].nominal]
    if not nouns:
        return candidates[0]
    if tree.functions[at] is Function.DETERMINER or parse.is_a("time", nouns[0]):
        return nouns[0]
    passed = {Function.COMPOUND}
    if tree.functions[at] is Function.CONJUNCT:
        passed |= {Function.CONJUNCT, Function.MODIFIER}
    for noun in nouns:
        if tree.functions[noun] not in passed or is_postposition(parse, noun + 1):
            return noun
        if parse.is_a("report", noun) and tree.functions[at] is Function.ADNOMINAL:
            return noun
    return nouns[-1]


def _modifies_next(tree: Tree, at: int) -> bool:
    following = tree.parse.words[at + 1]
    return tree.parse.is_a("degree", at) and not following.morphemes[0].tagged("NNP")


def _outermost(tree: Tree, clauses: list[Predicate]) -> Predicate:
    return next((each for each in clauses if each.link is Link.FINAL), clauses[-1])


def _takes_word(tree: Tree, clause: Predicate, at: int) -> bool:
    function = tree.functions[at]
    if _is_bare_modifier(clause):
        adjacent = all(tree.functions[w] is Function.ADVERB for w in range(at + 1, clause.first))
        if not adjacent or function in (Function.OBJECT, Function.TOPIC):
            return False
        return function is not Function.SUBJECT or _describes_subject(tree, clause, at)
    if function is Function.TOPIC:
        return _takes_topic(tree, clause, at)
    if function is Function.SUBJECT:
        return _takes_subject(tree, clause, at)
    if function is Function.OBJECT:
        return not (clause.stative or tree.arguments(clause, Function.OBJECT))
    return not _sets_the_scene(tree, clause, at)


def _is_bare_modifier(clause: Predicate) -> bool:
    """새로운 and 빠르게 seldom have arguments of their own."""
    modifies = clause.link is Link.RELATIVE or clause.rule == "manner"
    return modifies and clause.verb.tagged("VA", "VCP") and not is_a("existence", clause.verb.form)


def _describes_subject(tree: Tree, clause: Predicate, at: int) -> bool:
    """인구가 많은 도시 has its own subject, and 정부가 새로운 정책을 has not."""
    parent = tree.parent(clause)
    if clause.link is not Link.RELATIVE or parent is None:
        return False
    if tree.arguments(parent, *SUBJECTS):
        return True
    return _subject_before(tree, at) and tree.heads[clause.last] != parent.first


def _takes_topic(tree: Tree, clause: Predicate, at: int) -> bool:
    """A topic belongs to the first main clause that has none, and otherwise as near as it can."""
    parent = tree.parent(clause)
    if parent is None:
        return True
    if _is_main(tree, clause):
        if clause.link in CONJUNCTS or tree.arguments(parent, Function.TOPIC):
            return True
        own = tree.arguments(clause, *SUBJECTS)
        return bool(tree.arguments(parent, *SUBJECTS)) and not own
    statement = _statement(tree, clause)
    if statement.link not in (Link.QUOTE, Link.CONTENT, Link.QUESTION, Link.NOMINAL):
        return False
    if clause is not statement and clause.link not in CONJUNCTS:
        return False
    if _subject_before(tree, at) and not tree.arguments(clause, Function.TOPIC):
        return statement.link is not Link.NOMINAL
    return statement.link in (Link.QUOTE, Link.CONTENT) and not _can_speak(tree, statement, at)


def _can_speak(tree: Tree, statement: Predicate, at: int) -> bool:
    """Whether a subject before a reported clause could be the one who reports it."""
    parent = tree.parent(statement)
    if parent is None or tree.arguments(parent, *SUBJECTS):
        return False
    if tree.functions[at] is Function.TOPIC and tree.arguments(statement, *SUBJECTS):
        return True
    return statement.link is Link.CONTENT or is_speaker(tree.parse, at)


def _takes_subject(tree: Tree, clause: Predicate, at: int) -> bool:
    parent = tree.parent(clause)
    if parent is None:
        return True
    if tree.arguments(clause, *SUBJECTS):
        counted = tree.parse.words[at + 1].has("SN", "NR", "MM")
        doubled = counted or (clause.stative and not is_speaker(tree.parse, at))
        return doubled or (_is_main(tree, clause) and clause.link in CONJUNCTS)
    if tree.arguments(parent, *SUBJECTS) or _subject_before(tree, at):
        return True
    if clause.link is Link.RELATIVE:
        return not tree.arguments(clause, Function.OBJECT)
    return clause.link is not Link.QUOTE or not is_speaker(tree.parse, at)


def _sets_the_scene(tree: Tree, clause: Predicate, at: int) -> bool:
    """Whether an adverbial says when or where something was said, or passes a relative clause."""
    parse = tree.parse
    if _is_main(tree, clause):
        return False
    marked = parse.words[at].comma or is_a("topic_particle", parse.words[at].morphemes[-1].form)
    statement = _statement(tree, clause)
    if statement.link is Link.RELATIVE:
        return marked or bool(tree.arguments(clause, *SUBJECTS))
    noun = at - 1 if is_postposition(parse, at) else at
    if parse.is_a("venue", noun) or parse.is_a("concerning", at):
        return True
    dated = parse.is_a("day", at) and bool(tree.arguments(clause, *SUBJECTS))
    return dated and statement.link is Link.QUOTE and _subject_before(tree, at)


def _takes_clause(tree: Tree, clause: Predicate, at: int) -> bool:
    parse = tree.parse
    dependent = parse.predicates[at]
    if _is_bare_modifier(clause):
        return at + 1 == clause.first and dependent.stative and not parse.has_tense(dependent)
    if dependent.link is Link.QUOTE:
        return _takes_quote(tree, clause, dependent)
    if dependent.link in COMPLEMENTS:
        return clause.rule != "manner"
    if dependent.link is Link.FINAL:
        return clause.link is Link.FINAL or _ends_quotation(parse, clause)
    strong = dependent.link in CONJUNCTS and (parse.has_tense(dependent) or parse.words[at].comma)
    if strong and clause.link not in (*CONJUNCTS, Link.QUOTE):
        return clause.link is Link.CONTENT and dependent.link is Link.COORDINATE
    if _is_main(tree, clause) or parse.words[at].quotation:
        return True
    statement = _statement(tree, clause)
    if statement.link is Link.RELATIVE:
        near = dependent.link in (Link.ADVERBIAL, Link.COORDINATE) and not parse.words[at].comma
        return near and not tree.arguments(clause, *SUBJECTS)
    return not _is_speakers_own(tree, dependent, statement)


def _takes_quote(tree: Tree, clause: Predicate, quote: Predicate) -> bool:
    """In "A"며 "B"고 말했다, both quotations go to the verb of saying."""
    if quote.rule != "quote-and":
        return clause.rule != "manner"
    return _is_main(tree, clause) and (clause.link in CONJUNCTS or reports(tree.parse, clause))


def _is_speakers_own(tree: Tree, dependent: Predicate, statement: Predicate) -> bool:
    """Whether a clause before a reported one is the writer's, as in 회견을 열고 …고 밝혔다."""
    parse = tree.parse
    if reports(parse, dependent) or is_a("appearing", dependent.verb.form):
        return True
    if statement.link is Link.QUOTE and dependent.link in CONJUNCTS:
        return False
    return dependent.link is Link.CONTRAST or dependent.rule == "reaction"


def _ends_quotation(parse: Parse, clause: Predicate) -> bool:
    return any(parse.closes_quotation(word) for word in clause.words)


def _statement(tree: Tree, clause: Predicate) -> Predicate:
    """The clause itself, or the embedded or final clause that it leads up to."""
    while clause.link not in (*COMPLEMENTS, *ADNOMINALS) and (parent := tree.parent(clause)):
        clause = parent
    return clause


def _is_main(tree: Tree, clause: Predicate) -> bool:
    """Whether nothing embeds it, inside the quotation or the sentence that it stands in."""
    statement = _statement(tree, clause)
    return tree.parent(statement) is None or _ends_quotation(tree.parse, statement)


def _subject_before(tree: Tree, at: int) -> bool:
    """Whether an earlier word is waiting to be the subject of the clause above."""
    parse = tree.parse
    for word in reversed(range(at)):
        predicate = parse.predicates.get(word)
        if parse.words[word].quotation != parse.words[at].quotation:
            continue
        if tree.functions[word] is Function.TOPIC:
            return True
        if tree.functions[word] is Function.SUBJECT and is_speaker(parse, word):
            return not any(between in parse.predicates for between in range(word, at))
        if predicate and predicate.link is Link.FINAL:
            break
    return False


def is_speaker(parse: Parse, word: int) -> bool:
    """Whether the word names a person, a body or a publication."""
    return parse.words[word].stem[-1].tagged("NNP", "SL") or parse.is_a("speaker", word)


def reports(parse: Parse, clause: Predicate) -> bool:
    return any(
        Complement.QUOTE in rule.takes
        and rule.forces
        and parse.word_of(match.cue[-1]) == clause.first
        for rule, match in parse.frames
        if parse.morphemes[match.cue[-1]].tagged("V")
    )

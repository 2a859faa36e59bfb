"""Dependencies between eojeols, by rule.

Korean is head-final and its arcs do not cross. So the words are attached from the right, and a
word's head is the next word or one of that word's ancestors. The rules choose among those.
"""

from claims.analysis.korean.functions import SUBJECTS, Function, function_of
from claims.analysis.korean.grammar import COMPLEMENTS, CONJUNCTS, Link, is_a
from claims.analysis.korean.predicates import Parse, Predicate, is_postposition
from claims.analysis.korean.tree import Tree

_OF_NOUNS = (Function.ADNOMINAL, Function.MODIFIER, Function.DETERMINER)


def attach(parse: Parse) -> Tree:
    count = len(parse.words)
    functions = [function_of(parse, at) for at in range(count)]
    tree = Tree(parse, functions, [None] * count, [[] for _ in range(count)])
    for at in reversed(range(count - 1)):
        head = tree.heads[at] = _head(tree, at)
        tree.children[head].insert(0, at)
    return tree


def _head(tree: Tree, at: int) -> int:
    parse, function = tree.parse, tree.functions[at]
    if _leans_on_next(tree, at):
        return at + 1
    candidates = _candidates(tree, at)
    predicate = parse.predicates.get(at)
    if function in _OF_NOUNS or (function is Function.CONJUNCT and not predicate):
        return _noun(tree, at, candidates)
    clauses = [parse.predicates[word] for word in candidates if word in parse.predicates]
    if not clauses:
        return candidates[-1]
    if function is Function.SOURCE or (function is Function.CONNECTIVE and at == 0):
        return next((each for each in clauses if _ends_reach(tree, each)), clauses[-1]).first
    takes = _takes_clause if predicate else _takes_word
    return next((each for each in clauses if takes(tree, each, at)), clauses[-1]).first


def _ends_reach(tree: Tree, clause: Predicate) -> bool:
    """X에 따르면 holds to the end of the sentence, or until a 지만 turns to another speaker."""
    parent = tree.parent(clause)
    turns = clause.link is Link.CONTRAST and parent is not None and tree.parse.reports(parent)
    return turns or clause.link is Link.FINAL


def _leans_on_next(tree: Tree, at: int) -> bool:
    parse, function = tree.parse, tree.functions[at]
    if function in (Function.AUXILIARY, Function.COMPOUND) or is_postposition(parse, at + 1):
        return True
    if function is Function.OBJECT:  # 주민을 대상으로
        return parse.is_a("relational", at + 1) and tree.functions[at + 1] is Function.OBLIQUE
    return function is Function.ADVERB and parse.is_a("degree", at)


def _candidates(tree: Tree, at: int) -> list[int]:
    """The heads that cross no arc and no quotation mark."""
    parse = tree.parse
    predicates, own = parse.predicates, parse.words[at].quotation
    open_to = [w for w in tree.ancestors(at + 1) if w not in predicates or predicates[w].first == w]
    if own and not parse.closes_quotation(at):
        open_to = [word for word in open_to if parse.words[word].span[0] < own[1]] or open_to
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
    if quotation != parse.words[predicate.last].quotation:  # 그는 "물러나야" 한다며
        is_topic = tree.functions[outsider] is Function.TOPIC
        return predicate.link is Link.QUOTE and is_topic and parse.is_speaker(outsider)
    if quotation[0] == parse.words[word].span[0] and predicate.verb.tagged("VCP"):
        return tree.functions[outsider] is Function.TOPIC or not _subject_before(tree, outsider)
    if tree.functions[outsider] is not Function.SUBJECT or tree.arguments(predicate, *SUBJECTS):
        return True
    return not _subject_before(tree, outsider)


def _noun(tree: Tree, at: int, candidates: list[int]) -> int:
    """A modifier belongs to the last noun of the compound after it, a determiner to the first."""
    parse, function = tree.parse, tree.functions[at]
    nouns = [word for word in candidates if parse.words[word].nominal]
    if not nouns:
        return candidates[0]
    if function is Function.DETERMINER or parse.is_a("time", nouns[0]):
        return nouns[0]
    twins = [noun for noun in nouns if parse.lemma(noun) == parse.lemma(at)]
    if function is Function.CONJUNCT and twins:
        return twins[0]
    passed = {Function.COMPOUND}
    if function is Function.CONJUNCT:
        passed |= {Function.CONJUNCT, Function.MODIFIER}
    elif function is Function.ADNOMINAL and parse.predicates[at].link is Link.CONTENT:
        passed |= {Function.MODIFIER}  # …다는 야당의 주장
    for noun in nouns:
        if tree.functions[noun] not in passed or is_postposition(parse, noun + 1):
            return noun
        if function is Function.ADNOMINAL and parse.is_a("report", noun):
            return noun
    return nouns[-1]


def _takes_word(tree: Tree, clause: Predicate, at: int) -> bool:
    function = tree.functions[at]
    if _is_bare_modifier(tree.parse, clause):
        adjacent = all(tree.functions[w] is Function.ADVERB for w in range(at + 1, clause.first))
        if not adjacent or function in (Function.OBJECT, Function.TOPIC):
            return False
        return function is not Function.SUBJECT or _describes_subject(tree, clause, at)
    if clause.link in CONJUNCTS and tree.is_main(clause):
        return True
    if function is Function.TOPIC:
        return _takes_topic(tree, clause, at)
    if function is Function.SUBJECT:
        return _takes_subject(tree, clause, at)
    if function is Function.OBJECT:
        return not (clause.verb.tagged("VA") or tree.arguments(clause, Function.OBJECT))
    return not _sets_the_scene(tree, clause, at)


def _is_bare_modifier(parse: Parse, clause: Predicate) -> bool:
    """새로운, 빠르게 and the 지난 of 지난 3월 seldom have arguments of their own."""
    modifies = clause.link is Link.RELATIVE or clause.rule == "manner"
    if not modifies or clause.last > clause.first or is_a("existence", clause.verb.form):
        return False
    if parse.is_a("ongoing", clause.first):
        return False
    return clause.verb.tagged("VA", "VCP") or is_a("calendar", parse.surface(clause.first))


def _describes_subject(tree: Tree, clause: Predicate, at: int) -> bool:
    """인구가 많은 도시 has its own subject, and 정부가 새로운 정책을 has not."""
    parent = tree.parent(clause)
    if clause.link is not Link.RELATIVE or parent is None or not clause.stative:
        return False
    if tree.arguments(parent, *SUBJECTS):
        return True
    return _subject_before(tree, at) and not tree.parse.is_speaker(at)


def _takes_topic(tree: Tree, clause: Predicate, at: int) -> bool:
    """A topic belongs to the first main clause, unless it is the topic of what is reported."""
    parent = tree.parent(clause)
    if parent is None:
        return True
    if tree.is_main(clause):
        if clause.link in (*COMPLEMENTS, Link.CONTENT) or tree.arguments(parent, Function.TOPIC):
            return True
        return bool(tree.arguments(parent, *SUBJECTS)) and not tree.arguments(clause, *SUBJECTS)
    statement = tree.statement(clause)
    if statement.link is Link.RELATIVE or not (clause is statement or clause.link in CONJUNCTS):
        return False
    holder = tree.parent(statement)
    if statement.link is Link.CONTENT:
        return _is_rumoured_of(tree, statement, at)
    if holder is None or tree.arguments(holder, Function.TOPIC):
        return True
    if holder.passive and tree.parse.is_impersonal(holder):
        return statement.link is Link.QUOTE or not tree.arguments(statement, *SUBJECTS)
    if statement.link is not Link.QUOTE:
        return False
    inner = tree.arguments(statement, Function.SUBJECT)
    if inner and all(map(tree.parse.is_speaker, (at, *inner))):
        return False  # 트럼프는 바이든이 반대했다고 답했다
    if _subject_before(tree, at) or tree.arguments(holder, *SUBJECTS):
        return True
    return _is_described(tree, statement, at)


def _is_rumoured_of(tree: Tree, content: Predicate, at: int) -> bool:
    """In 그 약은 효과가 있다는 증거가 없다, the main clause has its subject and needs no topic."""
    noun, holder = tree.heads[content.last], tree.parent(content)
    if noun is None or holder is None or holder.link not in CONJUNCTS:
        return False
    free = not (tree.arguments(content, *SUBJECTS) and tree.parse.is_speaker(at))
    return free and tree.functions[noun] in SUBJECTS


def _is_described(tree: Tree, quote: Predicate, at: int) -> bool:
    """In 백신은 안전하다고 말했다 the one topic is what is spoken of, and the speaker is unsaid."""
    if tree.parse.is_speaker(at):
        return False
    if is_a("continuation", tree.parse.surface(0)):
        return True
    acted = tree.arguments(quote, *SUBJECTS, Function.OBJECT)
    return not acted and (quote.stative or quote.passive)


def _takes_subject(tree: Tree, clause: Predicate, at: int) -> bool:
    parse, parent = tree.parse, tree.parent(clause)
    if parent is None:
        return True
    if tree.arguments(clause, *SUBJECTS):
        if clause.link is Link.QUOTE and _is_outer_speaker(tree, clause, parent, at):
            return False
        if clause.link is Link.QUOTE and _subject_before(tree, at):
            return True
        counted = parse.words[at + 1].has("SN", "NR")
        return counted or (clause.stative and not parse.is_speaker(at))
    if tree.arguments(parent, *SUBJECTS) or _subject_before(tree, at):
        return True
    if clause.link is Link.RELATIVE:
        return not tree.arguments(clause, Function.OBJECT)
    if clause.link is not Link.QUOTE or not parse.is_speaker(at) or parse.is_impersonal(parent):
        return True
    # In 정부가 속였다고 믿는 사람, the speaker comes after the verb.
    described = tree.heads[parent.last] if parent.link is Link.RELATIVE else None
    return described is not None and parse.is_speaker(described)


def _is_outer_speaker(tree: Tree, quote: Predicate, saying: Predicate, at: int) -> bool:
    """The 경찰이 of 경찰이 범인이 달아났다고 밝혔다고 한다: the quote has its own subject."""
    if tree.arguments(saying, *SUBJECTS):
        return False
    embedded = saying.link in (*COMPLEMENTS, Link.CONTENT) and tree.parse.is_speaker(at)
    return embedded or bool(tree.arguments(quote, Function.TOPIC) and not _subject_before(tree, at))


def _sets_the_scene(tree: Tree, clause: Predicate, at: int) -> bool:
    """Whether an adverbial says when or where something was said, or passes a relative clause."""
    parse = tree.parse
    if tree.is_main(clause):
        return False
    marked = parse.words[at].comma or is_a("topic_particle", parse.words[at].morphemes[-1].form)
    statement = tree.statement(clause)
    if statement.link is Link.RELATIVE:
        return marked or bool(tree.arguments(clause, *SUBJECTS))
    noun = at - 1 if is_postposition(parse, at) else at
    if parse.is_a("venue", noun):
        return True
    if statement.link is Link.QUOTE and parse.is_a("speaker", at) and not _subject_before(tree, at):
        return parse.surface(at).endswith("에서는")  # It stands in for the speaker.
    dated = parse.is_a("day", at) and not parse.words[at].has("J") and _subject_before(tree, at)
    opens = dated or parse.is_a("concerning", at)
    return opens and statement.link is Link.QUOTE and bool(tree.arguments(clause, *SUBJECTS))


def _takes_clause(tree: Tree, clause: Predicate, at: int) -> bool:
    parse = tree.parse
    dependent = parse.predicates[at]
    if _is_bare_modifier(parse, clause):
        return at + 1 == clause.first and dependent.stative and not parse.has_tense(dependent)
    if dependent.rule == "quote-and":  # In "A"며 "B"고 말했다, both go to the verb of saying.
        return tree.is_main(clause) and (clause.link in CONJUNCTS or parse.reports(clause))
    if dependent.link in COMPLEMENTS:
        topical = is_a("topic_particle", parse.words[at].morphemes[-1].form)
        return clause.rule != "manner" and not (topical and clause.link is Link.RELATIVE)
    if dependent.link is Link.FINAL:
        return clause.link is Link.FINAL or parse.ends_quotation(clause)
    if dependent.link in CONJUNCTS and _is_complete(parse, dependent):
        if clause.link is Link.CONTENT:
            return dependent.link is Link.COORDINATE and not parse.words[at].comma
        if clause.link not in (*CONJUNCTS, Link.QUOTE):
            return False
    if clause.rule == "nominal" and dependent.link is not Link.ADVERBIAL and not clause.stative:
        return parse.has_tense(clause)  # Kiwi reads many a noun, such as 알림, as a clause.
    if dependent.link is Link.CONDITION and clause.link in (Link.COORDINATE, Link.ADVERBIAL):
        # Unless a comma closes the two off together, it holds for all that follows.
        return parse.words[clause.last].comma and not parse.words[at].comma
    if tree.is_main(clause):
        return True
    statement = tree.statement(clause)
    if statement.link is Link.RELATIVE:
        near = dependent.link in (Link.ADVERBIAL, Link.COORDINATE) and not parse.words[at].comma
        return near and not (tree.arguments(clause, *SUBJECTS) or _is_staging(parse, dependent))
    return not _is_the_writers(parse, dependent, statement)


def _is_complete(parse: Parse, conjunct: Predicate) -> bool:
    """A conjunct with a tense or a comma is too weighty to hang on a minor clause."""
    weighty = conjunct.rule == "and-also" or conjunct.link is Link.CONTRAST
    return weighty or parse.has_tense(conjunct) or parse.words[conjunct.last].comma


def _is_staging(parse: Parse, clause: Predicate) -> bool:
    """Whether a clause tells how the speaker came to speak: 회견을 열고, 결과를 발표했는데."""
    announces = clause.rule == "background" and is_a("saying", clause.verb.form)
    at_venue = clause.first > 0 and parse.is_a("venue", clause.first - 1)
    return announces or at_venue or is_a("appearing", clause.verb.form)


def _is_the_writers(parse: Parse, dependent: Predicate, statement: Predicate) -> bool:
    """Whether a clause before a reported one lies outside it, as in 회견을 열고 …고 밝혔다."""
    if _is_staging(parse, dependent) or parse.reports(dependent):
        return True
    if statement.link is Link.QUOTE:
        return False
    return dependent.link is Link.CONTRAST or dependent.rule == "reaction"


def _subject_before(tree: Tree, at: int) -> bool:
    """Whether an earlier word is waiting to be the subject of the clause above.

    In 정부는 예산을 늘렸고 야당은 …, it is not: the first clause has used it up.
    """
    parse = tree.parse
    owed = crossed = False
    for word in reversed(range(at)):
        if parse.words[word].quotation not in (None, parse.words[at].quotation):
            continue
        function = tree.functions[word]
        if predicate := parse.predicates.get(word):
            crossed = True
            is_conjunct = function is Function.CONJUNCT
            if predicate.link is Link.FINAL or (is_conjunct and parse.reports(predicate)):
                return False
            owed |= is_conjunct and _is_complete(parse, predicate) and parse.is_speaker(at)
        elif function in SUBJECTS:
            waits = function is Function.TOPIC or (parse.is_speaker(word) and not crossed)
            if waits and not owed:
                return True
            owed = False
    return False

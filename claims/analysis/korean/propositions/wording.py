"""Writes a part out as a sentence: a subject, no pronouns, a final ending, no stray marks."""

import re
from collections.abc import Iterator, Mapping

from claims.analysis.korean.clauses import clauses_of, runs, whole
from claims.analysis.korean.functions import SUBJECTS, Function
from claims.analysis.korean.grammar import Link, is_a
from claims.analysis.korean.predicates import Parse
from claims.analysis.korean.propositions.conjugation import as_noun, closed, with_particle
from claims.analysis.korean.propositions.parts import Part, Reading
from claims.analysis.korean.sentences import quotations

_MARK = re.compile(r"""["“”「」『』]|(?<![A-Za-z])['‘’]|['‘’](?![A-Za-z])""")
_LEFTOVER = re.compile(r"\[\d+\]|\(\s*\)")  # A footnote mark, or the brackets of a link.


def wording(reading: Reading, part: Part) -> str:
    parse = reading.tree.parse
    words = sorted(part.words)
    while len(words) > 1 and _only_links(reading, part, words[0]):
        del words[0]
    replaced = dict(_pronouns(reading, part))
    if part.ending is not None:
        last = parse.word_of(min(part.ending, len(parse.morphemes) - 1))
        words = [word for word in words if word < last] + [last]
        replaced[last] = closed(parse, part.clause, part.ending, past=part.past)
    written = " ".join(_written(parse, run, replaced) for run in runs(words))
    subject = with_particle(part.subject, "은") if part.subject else ""
    return " ".join([*subject.split(), *_balanced(_LEFTOVER.sub("", written)).split()])


def _only_links(reading: Reading, part: Part, word: int) -> bool:
    """그러나 ties it to the sentence before, and 비록 or 만약 to an ending that is gone."""
    tree = reading.tree
    if tree.functions[word] is Function.CONNECTIVE:
        return True
    unlinked = part.clause.link in (Link.CONDITION, Link.CONCESSION, Link.CONTRAST)
    return unlinked and is_a("correlative", tree.parse.surface(word))


def _written(parse: Parse, run: range, replaced: Mapping[int, str]) -> str:
    at, pieces = parse.words[run.start].span[0], []
    for word in (word for word in run if word in replaced):
        start, end = parse.words[word].span
        pieces += [parse.text[at:start], replaced[word]]
        at = end
    return "".join([*pieces, parse.text[at : parse.words[run[-1]].span[1]]])


def _balanced(sentence: str) -> str:
    """Without the quotation marks that lost their partner, or that enclose the whole."""
    pairs = [pair for pair in quotations(sentence) if pair[0] or " " in sentence[pair[1] :]]
    paired = {at for start, end in pairs for at in (start, end - 1)}
    return _MARK.sub(lambda mark: mark.group() * (mark.start() in paired), sentence).strip(" ,")


def _pronouns(reading: Reading, part: Part) -> Iterator[tuple[int, str]]:
    """The subjects that are pronouns, each with the name or the statement that it stands for."""
    tree, parse = reading.tree, reading.tree.parse
    quotes = [e for e in clauses_of(parse) if e.link is Link.QUOTE and e.last < part.clause.first]
    quoted = set().union(*(whole(tree, each) for each in quotes if each.first in part.words))
    for word in part.words - quoted:
        particle = parse.words[word].morphemes[-1]
        name = _referent(reading, part, word)
        if not name or name == parse.lemma(word):
            continue
        if particle.tag == "JKS":
            yield word, with_particle(name, "이")
        elif is_a("topic_particle", particle.form) and tree.functions[word] is Function.TOPIC:
            yield word, with_particle(name, "은")
        elif tree.functions[word] in SUBJECTS or (
            particle.tag == "JKG" and _is_own(reading, part, word)
        ):
            yield word, name + (particle.form if particle.tagged("J") else "")


def _is_own(reading: Reading, part: Part, word: int) -> bool:
    """나의 is the speaker's for certain, but 우리의 may be the nation's, and 그의 anybody's."""
    person = part.speaker is not None and part.speaker.person
    return person and reading.tree.parse.is_a("first_person_singular", word)


def _referent(reading: Reading, part: Part, word: int) -> str:
    tree, parse = reading.tree, reading.tree.parse
    if tree.children[word]:
        return ""
    if parse.is_a("anaphor", word) and len(reading.previous) == 1:
        judged = any(each.points_back and each.clause is part.clause for each in reading.findings)
        return as_noun(reading.previous[0].normalized) if judged else ""
    third = parse.is_a("third_person", word) and not parse.words[word].quotation
    first = part.speaker and parse.is_a("first_person", word)
    return reading.name(part, word) if first or third else ""

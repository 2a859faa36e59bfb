"""Turns the words of a clause into a sentence: a final ending, a subject, no stray marks."""

import re
from collections.abc import Collection, Mapping

from claims.analysis.korean.clauses import runs
from claims.analysis.korean.grammar import is_a
from claims.analysis.korean.parser import Morpheme, kiwi
from claims.analysis.korean.predicates import Parse, Predicate
from claims.analysis.korean.sentences import quotations

Suffix = list[tuple[str, str]]

_PLAIN: Suffix = [("다", "EF")]
_PRESENT: Suffix = [("ᆫ다", "EF")]
_PAST: Suffix = [("었", "EP"), ("다", "EF")]


def with_particle(name: str, particle: str) -> str:
    """The name, with the form of the particle that its last sound calls for."""
    sound = re.sub(r"\([^()]*\)$|\W+$", "", name)[-1:] or name[-1:]
    return name + kiwi().join([(sound, "NNP"), (particle, "JX")])[len(sound) :]


def write(
    parse: Parse, words: Collection[int], replaced: Mapping[int, str], subject: str = ""
) -> str:
    """The words as the text has them, but for those replaced, as one sentence."""
    parts = [with_particle(subject, "은")] if subject else []
    for run in runs(words):
        at, pieces = parse.words[run.start].span[0], []
        for word in (word for word in run if word in replaced):
            start, end = parse.words[word].span
            pieces += [parse.text[at:start], replaced[word]]
            at = end
        parts.append("".join([*pieces, parse.text[at : parse.words[run[-1]].span[1]]]))
    return _balanced(" ".join(" ".join(parts).split()))


def _balanced(sentence: str) -> str:
    """Without the quotation marks that lost their partner, or that enclose the whole."""
    pairs = [(start, end) for start, end in quotations(sentence) if end - start < len(sentence) - 1]
    paired = {at for start, end in pairs for at in (start, end - 1)}
    marks = r"""["“”「」『』]|(?<![A-Za-z])['‘’]|['‘’](?![A-Za-z])"""
    return re.sub(marks, lambda mark: mark.group() * (mark.start() in paired), sentence).strip(" ,")


def closed(parse: Parse, clause: Predicate, ending: int, *, past: bool) -> str:
    """The word that holds this ending, conjugated to end a statement.

    A clause with no tense of its own is put in the past if `past` says that its context is.
    """
    morphemes = parse.morphemes
    word = parse.words[morphemes[min(ending, len(morphemes) - 1)].word]
    kept = morphemes[word.first : ending]
    if ending == len(morphemes) or not kept:
        return parse.text[word.span[0] : word.morphemes[-1].end]
    link = morphemes[ending]
    if link.tag == "JKQ":
        return _conjugated(parse, word.span[0], kept, [("이", "VCP"), *_PLAIN]) + "."
    if link.tag == "EF" and not is_a("quotative", link.form):
        return parse.text[word.span[0] : link.end] + "."
    if link.tag == "ETM" and link.form in ("ㄹ", "을"):
        return parse.text[word.span[0] : link.end] + " 것이다."
    suffix = _suffix(clause, kept[-1], link, past=past)
    return _conjugated(parse, word.span[0], kept, suffix) + "."


def _suffix(clause: Predicate, stem: Morpheme, link: Morpheme, *, past: bool) -> Suffix:
    if stem.tag == "EP" and not stem.form.endswith("시"):
        return _PLAIN
    # 않다 and 못하다 conjugate like the verb that they negate.
    negates = stem.tagged("VX", "EP") and is_a("negative_auxiliary", stem.form)
    stative = stem.tagged("VA", "VC") or is_a("stative", stem.form) or (negates and clause.stative)
    if link.tag == "ETM" and not is_a("quotative", link.form):
        past = link.form == "던" or (link.form != "는" and not stative)
    elif is_a("quotative", link.form):
        past = False
    if past:
        return _PAST
    return _PLAIN if stative else _PRESENT


def _conjugated(parse: Parse, start: int, kept: tuple[Morpheme, ...], suffix: Suffix) -> str:
    """Only the last stem is spelt anew, so that 하였 stays 하였 and names stay as they were."""
    last = kept[-1]
    if last.tag == "EP" and suffix == _PLAIN:
        return parse.text[start : last.end] + "다"
    first = len(kept) - 1
    while first and (kept[first].tagged("EP", "VCP") or kept[first].start < kept[first - 1].end):
        first -= 1
    stems = [(each.form, each.tag, False) for each in kept[first:]]
    spelt: str = kiwi().join([*stems, *((form, tag, False) for form, tag in suffix)])
    if last.tag == "VCP" and first < len(kept) - 1 and kept[first].end <= last.start:
        return parse.text[start : last.start] + spelt[len(kept[first].form) :]
    return parse.text[start : kept[first].start] + spelt

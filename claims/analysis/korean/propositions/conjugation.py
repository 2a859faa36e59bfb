"""Endings and particles, spelt by Kiwi."""

import re

from claims.analysis.korean.grammar import Link, is_a
from claims.analysis.korean.morphemes import Morpheme
from claims.analysis.korean.parser import kiwi
from claims.analysis.korean.predicates import Parse, Predicate

Suffix = tuple[tuple[str, str], ...]

_PLAIN: Suffix = (("다", "EF"),)
_PRESENT: Suffix = (("ᆫ다", "EF"),)
_PAST: Suffix = (("었", "EP"), ("다", "EF"))
_PROSPECTIVE: Suffix = (("ᆯ", "ETM"),)


def with_particle(name: str, particle: str) -> str:
    """The name, with the form of 은 or 이 that its last sound calls for."""
    sound = re.findall(r"[A-Za-z]+|\d+|\w", "x " + re.sub(r"\([^()]*\)$", "", name))[-1]
    tag = "JKS" if particle == "이" else "JX"
    return name + kiwi().join([(sound, "NNP"), (particle, tag)])[len(sound) :]


def as_noun(sentence: str) -> str:
    """ "죽었다." as "죽었다는 것". Nothing, if the sentence has another ending."""
    if not re.search(r"(?<!습니)다\.$", sentence):
        return ""
    return re.sub(r"(?<=이)다는$|(?<=아니)다는$", "라는", sentence[:-1] + "는") + " 것"


def closed(parse: Parse, clause: Predicate, ending: int, *, past: bool) -> str:
    """The word that holds this ending, conjugated to end a statement.

    A clause with no tense of its own is put in the past if `past` says that its context is.
    """
    morphemes = parse.morphemes
    word = parse.words[morphemes[min(ending, len(morphemes) - 1)].word]
    start, kept = word.span[0], morphemes[word.first : ending]
    if ending == len(morphemes) or not kept:
        return parse.text[start : word.morphemes[-1].end]
    link = morphemes[ending]
    if kept[-1].tag == "EF":  # "…하겠다"라는
        return closed(parse, clause, ending - 1, past=past)
    if link.tag == "JKQ":
        return parse.text[start : kept[-1].end]
    if _is_promise(kept):  # 겠다 needs a first person, which the statement no longer has.
        return _conjugated(parse, start, kept[:-1], _PROSPECTIVE) + " 것이다."
    if link.form.startswith(("리라", "으리라")):
        return _conjugated(parse, start, kept, _PROSPECTIVE) + " 것이다."
    if link.tag == "EF" and not is_a("quotative", link.form):
        return parse.text[start : link.end] + "."
    if link.tag == "ETM" and link.form in ("ㄹ", "을") and clause.link is not Link.CONDITION:
        return parse.text[start : link.end] + " 것이다."
    return _conjugated(parse, start, kept, _suffix(clause, kept[-1], link, past=past)) + "."


def _is_promise(kept: tuple[Morpheme, ...]) -> bool:
    if len(kept) < 2 or kept[-1].form != "겠":
        return False
    return kept[-2].tagged("VV", "VX") and not is_a("knowing", kept[-2].form)


def _suffix(clause: Predicate, stem: Morpheme, link: Morpheme, *, past: bool) -> Suffix:
    if stem.tag == "EP" and not stem.form.endswith("시"):
        return _PLAIN
    # 않다 and 못하다 conjugate like the verb that they negate.
    negates = stem.tagged("VX") and is_a("negative_auxiliary", stem.form)
    stative = stem.tagged("VA", "VC") or is_a("stative", stem.form) or (negates and clause.stative)
    if is_a("quotative", link.form):
        return _PRESENT if link.form.startswith(("ㄴ", "는")) else _PLAIN
    if link.tag == "ETM":
        past = past or link.form == "던" or (link.form in ("ㄴ", "은") and not stative)
    else:
        past = past and not is_a("stative", stem.form)
    if past:
        return _PAST
    return _PLAIN if stative else _PRESENT


def _conjugated(parse: Parse, start: int, kept: tuple[Morpheme, ...], suffix: Suffix) -> str:
    """Only the last stem is spelt anew, so that 하였 stays 하였 and names stay as they were."""
    last = kept[-1]
    if last.tag == "EP" and suffix == _PLAIN:
        return parse.text[start : last.end] + "다"
    if last.tag == "VCP":
        noun = parse.text[start : last.start]
        if len(kept) > 1 and (kept[-2].form, kept[-2].tag) == ("거", "NNB"):
            noun = parse.text[start : kept[-2].start] + " 것"
        vowel = with_particle(noun, "은").endswith("는")
        return noun + (("였다" if vowel else "이었다") if suffix == _PAST else "이다")
    first = len(kept) - 1
    while first and (kept[first].tagged("EP") or kept[first].start < kept[first - 1].end):
        first -= 1
    # Kiwi contracts 하 and 었 only in a main verb: the auxiliary 못하 would give 못하았다.
    stems = [(e.form, "VV" if e.form.endswith("하") else e.tag) for e in kept[first:]]
    spelt: str = kiwi().join([(form, tag, False) for form, tag in (*stems, *suffix)])
    return parse.text[start : kept[first].start] + spelt

"""What each eojeol is to its head, read off its particle or its ending."""

from enum import StrEnum

from claims.analysis.korean.grammar import ADNOMINALS, COMPLEMENTS, CONJUNCTS, is_a
from claims.analysis.korean.predicates import Parse, Predicate, is_postposition


class Function(StrEnum):
    """The values are the relations of Universal Dependencies."""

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
_BY_PARTICLE = {
    "JKS": Function.SUBJECT,
    "JKO": Function.OBJECT,
    "JKC": Function.PREDICATIVE,
    "JKG": Function.MODIFIER,
    "JKB": Function.OBLIQUE,
    "JC": Function.CONJUNCT,
}


def function_of(parse: Parse, at: int) -> Function:
    word = parse.words[at]
    if at == len(parse.words) - 1:
        return Function.ROOT
    if predicate := parse.predicates.get(at):
        return _clause_function(predicate) if at == predicate.last else Function.AUXILIARY
    if _is_source(parse, at):
        return Function.SOURCE
    if is_postposition(parse, at + 1) and word.nominal and not word.has("E"):
        return Function.COMPOUND
    if _is_connective(parse, at):
        return Function.CONNECTIVE
    if word.has("E"):
        return Function.MODIFIER if word.has("ETM") else Function.OBLIQUE
    if word.morphemes[-1].tagged("J"):
        return _case(parse, at)
    if word.morphemes[-1].tagged("MM"):
        return Function.DETERMINER
    return _bare_noun(parse, at) if word.nominal else Function.ADVERB


def _is_source(parse: Parse, at: int) -> bool:
    """The 따르면 of 통계청에 따르면, or the speaker in a headline such as 정부 "문제 없다"."""
    quotation = parse.words[at + 1].quotation
    if quotation and quotation[1] > parse.morphemes[-1].end and not parse.words[at].quotation:
        return parse.is_speaker(at) and not parse.words[at].has("JK")
    return parse.introduces(at)


def _is_connective(parse: Parse, at: int) -> bool:
    """The 또 of 또 다른 and the 이에 of 이에 해당한다 are part of what is stated."""
    word = parse.words[at]
    if not is_a("connective", parse.surface(at)):
        return at == 0 and all(each.tagged("IC") for each in word.morphemes)
    governed = is_postposition(parse, at + 1) or (word.has("NP") and at + 1 in parse.predicates)
    another = parse.surface(at) == "또" and parse.is_a("other", at + 1)
    return not (governed or another or (at and parse.is_a("likewise", at)))


def _clause_function(predicate: Predicate) -> Function:
    if predicate.link in ADNOMINALS:
        return Function.ADNOMINAL
    if predicate.link in COMPLEMENTS:
        return Function.COMPLEMENT
    return Function.CONJUNCT if predicate.link in CONJUNCTS else Function.ADVERBIAL


def _case(parse: Parse, at: int) -> Function:
    word = parse.words[at]
    particles = word.morphemes[len(word.stem) :] or word.morphemes
    for particle in reversed(particles):
        if particle.tag in _BY_PARTICLE:
            return _BY_PARTICLE[particle.tag]
    if word.nominal and parse.words[at + 1].morphemes[0].tagged("VCN"):  # 걸작은 아니다
        return Function.PREDICATIVE
    adverbial = parse.is_a("adverbial_noun", at) and not parse.is_a("report", at)  # 결과는
    if adverbial or not word.nominal or parse.is_a("time", at):
        return Function.OBLIQUE
    if is_a("topic_particle", particles[-1].form):
        return Function.TOPIC
    return Function.SUBJECT if is_a("focus_particle", particles[-1].form) else Function.OBLIQUE


def _bare_noun(parse: Parse, at: int) -> Function:
    if parse.is_a("time", at):
        continued = parse.is_a("time", at + 1) or parse.is_a("adverbial_noun", at + 1)
        return Function.COMPOUND if continued else Function.OBLIQUE
    if parse.is_a("among", at) and parse.words[at + 1].has("SN", "NR"):  # 10명 중 4명
        return Function.MODIFIER
    if parse.is_a("adverbial_noun", at):
        return Function.OBLIQUE
    if parse.is_a("likewise", at + 1):
        return Function.TOPIC
    return Function.CONJUNCT if parse.words[at].comma else Function.COMPOUND

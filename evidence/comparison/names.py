"""The names in a sentence, invented ones included."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from claims.analysis.english.parser import parse
from claims.analysis.korean.parser import kiwi
from claims.spans import Span
from evidence.comparison.cues import cue
from evidence.comparison.words import has_hangul

if TYPE_CHECKING:
    from kiwipiepy import Token as Morpheme
    from spacy.tokens import Token

PLACE = "place"
NATIONALITY = "nationality"
_KINDS = {"GPE": PLACE, "LOC": PLACE, "NORP": NATIONALITY, "LANGUAGE": NATIONALITY}
_TRANSLATED = ("NORP", "LANGUAGE", "LOC", "EVENT", "LAW", "WORK_OF_ART")  # Kinds of entity.
_SUBJECT_RELATIONS = ("nsubj", "nsubjpass")
_KOREAN_NOUN_TAGS = ("NNG", "NNP", "NNB", "XSN", "SL", "SH")


@dataclass(frozen=True)
class Name:
    span: Span
    text: str
    kind: str  # PLACE, NATIONALITY, the ending of a Korean name, or nothing known.
    in_subject: bool
    is_transcribed: bool  # The other language writes its sound, and does not translate it.


@lru_cache(maxsize=4096)
def find_names(text: str) -> tuple[Name, ...]:
    return _korean_names(text) if has_hangul(text) else _english_names(text)


def _english_names(text: str) -> tuple[Name, ...]:
    names = []
    # The second half of "Seo-yeon" has no capital.
    persons = {at for one in cue("korean-person").finditer(text) for at in range(*one.span())}
    for is_name, run in groupby(parse([text])[0], lambda t: t.idx in persons or _is_in_name(t)):
        if is_name:
            tokens = list(run)
            first, last = tokens[0], tokens[-1]
            start, end = first.idx, last.idx + len(last)
            kind = _KINDS.get(last.ent_type_, "")
            in_subject = any(word.dep_ in _SUBJECT_RELATIONS for word in (last, *last.ancestors))
            names.append(Name((start, end), text[start:end], kind, in_subject, _has_sound(tokens)))
    return tuple(names)


def _has_sound(tokens: list["Token"]) -> bool:
    """Norvik Bank keeps its sound in Korean. The WHO and the Health Ministry do not."""
    wording = " ".join(map(str, tokens))
    is_translated = tokens[0].is_upper or cue("translated").search(wording)
    return not is_translated and (tokens[0].is_oov or tokens[-1].ent_type_ not in _TRANSLATED)


def _is_in_name(token: "Token") -> bool:
    """Capitals find the names that no tagger has seen. The tagger decides on a first word."""
    is_acronym = len(token) > 2 and token.is_upper
    if not token.text[0].isupper() or (token.pos_ in ("PRON", "DET", "ADP") and not is_acronym):
        return False
    if token.i and token.nbor(-1).text.endswith("°"):
        return False
    if cue("calendar").fullmatch(token.text) and token.ent_type_ != "PERSON":
        return False
    is_first = all(word.is_punct for word in token.doc[max(token.i - 2, 0) : token.i])
    return not is_first or token.pos_ == "PROPN" or token.is_oov or token.ent_type_ == "NORP"


def _korean_names(text: str) -> tuple[Name, ...]:
    morphemes = kiwi().tokenize(text)
    subject_end = next((m.start for m in morphemes if _marks_subject(m)), 0)
    names = []
    for _, eojeol in groupby(morphemes, lambda m: (m.sent_position, m.word_position)):
        for is_punctuation, run in groupby(eojeol, lambda m: m.tag in ("SP", "SSO", "SSC", "SF")):
            name = None if is_punctuation else _korean_name(text, list(run), subject_end)
            names += [name] if name else []
    return tuple(names)


def _marks_subject(morpheme: "Morpheme") -> bool:
    return morpheme.tag == "JKS" or (morpheme.tag == "JX" and morpheme.form in ("은", "는"))


def _korean_name(text: str, morphemes: list["Morpheme"], subject_end: int) -> Name | None:
    """Kiwi splits an unknown name into any words that fit, so an ending such as 시 counts too."""
    nouns = [m for m in morphemes if m.tag in _KOREAN_NOUN_TAGS]
    if not nouns or morphemes[0].tag in ("SN", "NR") or nouns[-1].form == "들":
        return None
    start, end = morphemes[0].start, nouns[-1].end
    if text[end - 1] == "가" and cue("name-ending").search(text[start : end - 1], 2):
        end -= 1  # Kiwi finds the noun 시가 in 다온시가, where 가 is a particle.
    wording = text[start:end]
    ending = cue("name-ending").search(wording, 2)
    kind = ending.group() if ending else ""
    is_proper = any(m.tag == "NNP" for m in nouns)
    is_split = len(morphemes) > 1 and nouns[-1].start > start
    is_latin = re.fullmatch("[A-Z][A-Za-z]+", wording)
    if not (is_proper or (kind and (is_split or nouns[-1].oov)) or is_latin):
        return None
    # 기준금리 ends as a village does, so one syllable is seldom enough to be sure of a name.
    is_sure = is_proper or len(kind) > 1 or kind in ("시", "군")
    is_transcribed = is_sure and not is_latin and not cue("translated").search(wording)
    return Name((start, end), wording, kind, end <= subject_end, is_transcribed)

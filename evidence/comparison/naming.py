"""Whether a passage names whom and where the claim does, or someone or somewhere else."""

import re
from collections.abc import Iterator

from claims.analysis.quantities import find_quantities
from evidence.comparison.cues import around, cue, share_a_cue
from evidence.comparison.dates import DATE_UNITS
from evidence.comparison.kin import country_names, is_respelling, may_both_hold, translations
from evidence.comparison.names import NATIONALITY, PLACE, Name, find_names
from evidence.comparison.sounds import may_sound_like, sounds_like
from evidence.comparison.types import Comparison, Detail, Outcome
from evidence.comparison.words import fold, has_hangul, language_of, stems, words

_NEARBY = 60
# "Peru" is in "Peruvian", and "Canada" and "Canadian" part only after five letters.
_ROOT_LETTERS = 4
_AFTER_A_SHORT_FORM = r"[은는이가을를의에와과로]|\b|특별|광역"


def compare_names(claim: str, passage: str, title: str) -> Iterator[Comparison]:
    whole = f"{title}\n{passage}"
    mentions = {name: mention_of(name, whole) for name in find_names(claim)}
    known = [name for name, mention in mentions.items() if mention]
    for name, mention in mentions.items():
        if mention and not _is_mentioned(name, title) and (kin := _kin(name, claim, passage)):
            yield Comparison(Detail.NAME, Outcome.ELSEWHERE, *kin)
        elif mention:
            yield Comparison(Detail.NAME, Outcome.AGREES, name.text, mention)
        elif rival := _rival(name, claim, passage, is_alone=not known):
            same_subject = any(one.in_subject for one in known) and not name.in_subject
            conflicts = same_subject and _rules_out(name, claim, passage)
            outcome = Outcome.CONFLICTS if conflicts else Outcome.ELSEWHERE
            yield Comparison(Detail.NAME, outcome, name.text, rival.text)
        elif has_hangul(name.text) == has_hangul(passage):  # Or it may be there, translated.
            yield Comparison(Detail.NAME, Outcome.ABSENT, name.text)


def mention_of(name: Name, text: str) -> str:
    """The text's words for the name, or none."""
    if _is_mentioned(name, text):
        return name.text
    return sounds_like(name.text, text) if has_hangul(name.text) != has_hangul(text) else ""


def _is_mentioned(name: Name, text: str) -> bool:
    if cue("alias").fullmatch(name.text) and share_a_cue("alias", name.text, text):
        return True
    if any(re.search(rf"\b{re.escape(other)}(?![a-z])", text) for other in translations(name.text)):
        return True
    if has_hangul(name.text):
        return _is_mentioned_in_korean(name, text)
    own, present = _own_words(name), set(words(text))
    missing = [word for word in own if not _has_word(word, present, loosely=bool(name.kind))]
    if not missing or (len(own) > 1 and "".join(word[0] for word in own) in present):
        return True
    if len(missing) == len(own) and not name.text.isupper():
        return False
    return any(_is_form_of(name, other) for other in find_names(text.replace("\n", ". ")))


def _own_words(name: Name) -> list[str]:
    return words(cue("title").sub("", cue("role").sub("", name.text))) or [fold(name.text)]


def _is_mentioned_in_korean(name: Name, text: str) -> bool:
    """Spacing varies, and "서울" is short for "서울시". "라온시" is not in "가라온시"."""
    spaced = " ?".join(map(re.escape, name.text))
    root = name.text.removesuffix(name.kind)
    short = rf"|{re.escape(root)}(?:{_AFTER_A_SHORT_FORM})" if len(name.kind) == 1 else ""
    return re.search(rf"(?<![가-힣])(?:{spaced}{short})", text) is not None or (
        len(name.text) > 3 and name.text in text
    )


def _has_word(word: str, present: set[str], *, loosely: bool) -> bool:
    if present & {word, word + "s", word.removesuffix("s")}:
        return True
    if any(is_respelling(word, other) for other in present if other[0] == word[0]):
        return True
    root = word[: max(len(word) - 4, _ROOT_LETTERS)]
    return loosely and any(_is_demonym(root, word, other) for other in present)


def _is_demonym(root: str, word: str, other: str) -> bool:
    return other.startswith(root) and max(word, other, key=len).endswith(("an", "ese", "ish", "i"))


def _is_form_of(name: Name, other: Name) -> bool:
    """A surname alone is a form of a full name, and a full name of its initials."""
    own, others = _own_words(name), _own_words(other)
    initials = "".join(word[0] for word in others)
    return set(others) <= set(own) or initials == "".join(own)


def _kin(name: Name, claim: str, passage: str) -> tuple[str, str] | None:
    """Both texts' subjects, where one is a person and the other is that person's relative."""
    namesakes = [other for other in find_names(passage) if mention_of(other, name.text)]
    if not name.in_subject or len(namesakes) != 1 or not namesakes[0].in_subject:
        return None
    own, other = _with_relative(name, claim), _with_relative(namesakes[0], passage)
    # "His wife said that he fled" and "he is her son" are about him all the same.
    rest = f"{claim.replace(own, '')} {passage.replace(other, '')}"
    are_apart = (own == name.text) != (other == namesakes[0].text)
    return (own, other) if are_apart and not cue("kinship").search(rest) else None


def _with_relative(name: Name, text: str) -> str:
    phrase = cue("relative-of").search(around(text, name.span))
    return phrase.group().replace("@", name.text) if phrase else name.text


def _rival(name: Name, claim: str, passage: str, *, is_alone: bool) -> Name | None:
    """The passage's name that stands where the claim's does.

    `is_alone` says that the passage has none of the claim's names.
    """
    others = [other for other in find_names(passage) if not mention_of(other, claim)]
    if has_hangul(name.text) != has_hangul(passage):
        return _rival_in_translation(name, others, is_alone=is_alone)
    # Where the figures agree, one place may well lie in the other, as Kensington does in London.
    is_placed = is_alone and _is_a_setting(name, claim) and not _figures(claim) & _figures(passage)
    for other in others:
        is_another_place = is_placed and _is_a_setting(other, passage)
        if (
            has_hangul(other.text) == has_hangul(name.text)
            and (name.kind == NATIONALITY) == (other.kind == NATIONALITY)
            and (is_another_place or _takes_its_place(name, claim, other, passage))
            and not may_both_hold(name.text, other.text)
        ):
            return other
    return None


def _rules_out(name: Name, claim: str, passage: str) -> bool:
    """Whether only one name can hold. Across languages, a name's sound is too little to go on."""
    is_sure = has_hangul(name.text) == has_hangul(passage) or bool(country_names(name.text))
    return is_sure and (name.kind == NATIONALITY or share_a_cue("only", claim, passage))


def _rival_in_translation(name: Name, others: list[Name], *, is_alone: bool) -> Name | None:
    """The words around two names cannot be compared, and a translated name may be any of them."""
    others = [other for other in others if has_hangul(other.text) != has_hangul(name.text)]
    if country_names(name.text):  # "Pyongyang" may stand for it.
        is_unsure = any(one.kind == PLACE and not country_names(one.text) for one in others)
    else:
        is_alike = any(may_sound_like(name.text, one.text) for one in others)
        is_unsure = is_alike or not name.is_transcribed
    rivals = (
        other
        for other in others
        if (other.is_transcribed or country_names(other.text))
        and (is_alone or name.in_subject == other.in_subject)
        and not may_both_hold(name.text, other.text)
    )
    return None if is_unsure else next(rivals, None)


def _figures(text: str) -> set[float]:
    quantities = find_quantities(text, language_of(text))
    return {quantity.value for quantity in quantities if quantity.unit not in DATE_UNITS}


def _is_a_setting(name: Name, text: str) -> bool:
    return name.is_transcribed and cue("setting").search(around(text, name.span)) is not None


def _takes_its_place(name: Name, claim: str, other: Name, passage: str) -> bool:
    (left, right), (other_left, other_right) = _neighbours(name, claim), _neighbours(other, passage)
    same_role = name.in_subject == other.in_subject
    if name.kind == other.kind and name.kind not in ("", PLACE):
        return same_role
    if has_hangul(name.text):
        return bool(right) and right == other_right
    shares_a_head = words(name.text)[-1:] == words(other.text)[-1:]
    return (
        (shares_a_head and same_role)
        or (len(left) == 2 and left == other_left)
        or (bool(right) and right == other_right and left[-1:] == other_left[-1:])
    )


def _neighbours(name: Name, text: str) -> tuple[list[str], list[str]]:
    """The two words before a name, articles aside, and the content word after it."""
    start, end = name.span
    before = re.findall(r"\b(?!(?:the|an?)\b)\w+", fold(text[max(start - _NEARBY, 0) : start]))
    after = re.sub(r"^\S*", "", text[end : end + _NEARBY])
    return before[-2:], stems(after)[:1]

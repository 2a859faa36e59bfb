"""Clears away the punctuation and linking words that cutting a sentence leaves behind."""

from itertools import zip_longest

from claims.analysis.english.lexicon import words
from claims.analysis.english.propositions.draft import Draft
from claims.analysis.english.tree import QUOTE_MARKS, Token, is_aside, is_in_a_title

STOPS = (".", "!", "?", "…", "...")
PAIRS = {"(": ")", "[": "]", '"': '"', "''": "''", "'": "'"}
_PAUSES = (",", ";", ":", "—", "–", "--", "-")
_CLOSING = {"(": ")", "[": "]", "“": "”", "‘": "’"}


def tidy(draft: Draft) -> list[Token]:
    """The words less an opening "But", and less the punctuation that the cuts left stranded."""
    words_left = draft.words
    while True:
        kept = _trimmed(_without_stranded(_without_unpaired(words_left)), draft)
        if len(kept) == len(words_left):
            return kept
        words_left = kept


def closing_marks(tokens: list[Token]) -> str:
    """Those that the brackets and quotations still open at the end call for."""
    left_open = [opening for opening, closing in _pairs(tokens).items() if closing is None]
    return "".join(_CLOSING.get(mark.text, mark.text) for mark in reversed(left_open))


def _opens(mark: Token) -> bool:
    before, after = mark.neighbour(-1), mark.neighbour(1)
    if mark.lower not in PAIRS or after is None:
        return False
    if mark.lower == "'" and after.text[0].isdigit():
        return False  # As in "in '19".
    apart = before is None or before.span[1] < mark.span[0] or before.lower in ("(", '"', "—")
    return mark.lower in "([" or (apart and after.span[0] == mark.span[1])


def _is_part_of_a_word(mark: Token) -> bool:
    """As in "chaperone(s)" and "[T]he", where the other bracket lies inside a token."""
    before, after = mark.word_at(-1), mark.word_at(1)
    if mark.lower in (")", "]"):
        return len(before) > 1 and any(bracket in before for bracket in "([")
    return mark.lower in ("(", "[") and len(after) > 1 and any(bracket in after for bracket in ")]")


def _pairs(tokens: list[Token]) -> dict[Token, Token | None]:
    """Each opening bracket or quotation mark, and the one that closes it."""
    pairs: dict[Token, Token | None] = {}
    waiting: list[Token] = []
    for token in tokens:
        if _opens(token) and not _is_part_of_a_word(token):
            pairs[token] = None
            waiting.append(token)
        elif waiting and token.lower == PAIRS[waiting[-1].lower] and not _is_part_of_a_word(token):
            pairs[waiting.pop()] = token
    return pairs


def _without_unpaired(tokens: list[Token]) -> list[Token]:
    """Drops the marks that enclose nothing or everything. One that opens midway is closed later."""
    pairs = _pairs(tokens)
    paired = {*pairs, *pairs.values(), *filter(_is_part_of_a_word, tokens)}
    stray = {token for token in tokens if _only_closes(token)} - paired
    count = sum(token.is_word for token in tokens)
    for opening, close in pairs.items():
        inside = tokens[tokens.index(opening) : tokens.index(close) if close else None]
        if sum(token.is_word for token in inside) in (0, count):
            stray |= {opening, close or opening}
    return [token for token in tokens if token not in stray]


def _only_closes(mark: Token) -> bool:
    """A single quotation mark may be an apostrophe, unless it follows a stop."""
    return mark.lower in (")", "]", '"', "''") or (mark.lower == "'" and mark.word_at(-1) in ".,")


def _without_stranded(tokens: list[Token]) -> list[Token]:
    """Drops the commas and dashes on either side of a cut, unless the sentence still needs them."""
    kept: list[Token] = []
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.lower not in _PAUSES or _is_needed(token, kept, following):
            kept.append(token)
    return kept


def _is_needed(pause: Token, before: list[Token], following: Token | None) -> bool:
    if following is None:
        return False
    cut_before = bool(before) and _is_cut(before[-1], pause)
    if not cut_before and not _is_cut(pause, following):
        return True
    if pause.lower != "," or not (before and before[-1].is_word):
        return False
    siblings = pause.head.children if pause.head and not cut_before else []
    ends_an_aside = any(word in before and is_aside(word) for word in siblings)
    opens_a_clause = following.relation == "cc" or following.tag == "VBG"
    return ends_an_aside or opens_a_clause or _opens_subject(following)


def _is_cut(before: Token, after: Token) -> bool:
    between = before.sentence[before.index + 1 : after.index]
    return after < before or any(word.lower not in QUOTE_MARKS for word in between)


def _opens_subject(token: Token) -> bool:
    while token.relation in ("det", "amod", "compound", "poss", "nummod", "appos") and token.head:
        token = token.head
    return token.relation in ("nsubj", "nsubjpass", "expl")


def _trimmed(tokens: list[Token], draft: Draft) -> list[Token]:
    def is_loose(token: Token) -> bool:
        joins = token.relation in ("cc", "advmod", "intj") and token.lower in words("connective")
        if token.lower in ("no", "yes", "well"):
            joins = joins and token.word_at(1) == ","
        loose = (
            joins and (token.head is draft.head or token.tag == "CC") and not is_in_a_title(token)
        )
        return loose or token.lower in (*_PAUSES, *STOPS)

    start, end = 0, len(tokens)
    while start < end and is_loose(tokens[start]) and not _is_a_sign(tokens[start]):
        start += 1
    while start < end and _is_loose_at_the_end(tokens[end - 1]):
        end -= 1
    inner = tokens[start:end]
    parenthetic = {
        word
        for token in inner
        if is_loose(token) and token.is_word and token.word_at(-1) == token.word_at(1) == ","
        for word in token.sentence[token.index - 1 : token.index + 2]
    }
    return [token for token in inner if token not in parenthetic]


def _is_loose_at_the_end(token: Token) -> bool:
    trails_off = token.lower in ("...", "…") and token.word_at(-1) == "."
    return token.lower in (*_PAUSES, ".") or token.tag == "CC" or trails_off


def _is_a_sign(token: Token) -> bool:
    following = token.neighbour(1)
    return bool(following and following.pos == "NUM" and following.span[0] == token.span[1])

"""Which passages are one voice, and which documents are copies of one another."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

import networkx as nx

from evidence.comparison.copies import is_copy, is_same_sentence, likeness
from evidence.comparison.cues import cue
from evidence.comparison.kin import country_names
from evidence.comparison.names import find_names
from evidence.comparison.words import has_hangul, words
from evidence.types import Passage

__all__ = ["group_origins", "is_copy"]

Link = tuple[int, int]
Voice = tuple[str, ...]  # The words that name a speaker or an outlet.

_AGENCIES = ("청", "부", "처")  # 질병청 is 질병관리청 without its middle.
_ACRONYM = re.compile(r"(?:[Tt]he )?([A-Z]{2,6})")
_HOST = re.compile(
    r"(?:https?://)?(?:[\w-]+\.)*?([\w-]+)\.(?:(?:co|com|or|org|go|gov|ac|ne)\.)?[a-z]{2,}/?",
    re.IGNORECASE,
)


def group_origins(passages: Sequence[Passage], speakers: Mapping[int, str]) -> dict[int, int]:
    """Each passage's origin, which is the lowest passage id among those that are one voice.

    `speakers` holds whom a passage quotes on the point, by passage id. A shared source or owner
    joins nothing: the verdict discounts it.
    """
    passages = sorted(passages, key=lambda passage: passage.id)
    voices = {passage.id: _voice(speakers.get(passage.id, "")) for passage in passages}
    graph = nx.Graph()
    graph.add_nodes_from(voices)
    graph.add_edges_from(_copies(passages, voices))
    graph.add_edges_from(_shared_speakers(voices))
    graph.add_edges_from(_citations(passages, voices))
    graph.add_edges_from(_shared_credits(passages, voices))
    return {id: min(group) for group in nx.connected_components(graph) for id in group}


def _copies(passages: Sequence[Passage], voices: Mapping[int, Voice]) -> Iterator[Link]:
    for first, second in combinations(passages, 2):
        one, other = voices[first.id], voices[second.id]
        # Two people who each say the same thing are two voices, however alike the reports.
        two_speakers = (
            one and other and not _is_same_voice(one, other) and first.text != second.text
        )
        if first.document_id == second.document_id or (
            not two_speakers and is_same_sentence(first.text, second.text)
        ):
            yield first.id, second.id


def _shared_speakers(voices: Mapping[int, Voice]) -> Iterator[Link]:
    named = {id: voice for id, voice in voices.items() if voice}
    for id, voice in named.items():
        fuller = {other: name for other, name in named.items() if _is_short_for(voice, name)}
        # "Quenard" is nobody in particular where two Quenards speak.
        if all(_is_same_voice(*pair) for pair in combinations(fuller.values(), 2)):
            yield from ((id, other) for other in fuller)
        yield from ((id, other) for other, name in named.items() if name == voice)


def _citations(passages: Sequence[Passage], voices: Mapping[int, Voice]) -> Iterator[Link]:
    citing: dict[str, list[Passage]] = defaultdict(list)
    for passage in passages:
        if _repeats(passage):
            cited = {*map(_outlet, _cited(passage.text)), "".join(voices[passage.id])}
            for outlet in cited - {"", _outlet(passage.source)}:
                citing[outlet].append(passage)
    for outlet, citers in citing.items():
        if own := [passage for passage in passages if _outlet(passage.source) == outlet]:
            # Only the likeliest of the outlet's reports, or one citation would join them all.
            report = max(own, key=lambda p: max(likeness(p.text, c.text) for c in citers))
            yield from ((report.id, citer.id) for citer in citers)


def _shared_credits(passages: Sequence[Passage], voices: Mapping[int, Voice]) -> Iterator[Link]:
    """Passages that credit one wire or paper, whether or not its own report was found."""
    crediting: dict[str, list[int]] = defaultdict(list)
    for passage in filter(_repeats, passages):
        for name in _cited(passage.text):
            # Two people who each told the same paper are two voices.
            is_only_voice = "".join(voices[passage.id]) in ("", _outlet(name))
            if is_only_voice and _is_a_name(name, passage.text):
                crediting[_outlet(name)].append(passage.id)
    for ids in crediting.values():
        yield from pairwise(ids)


def _repeats(passage: Passage) -> bool:
    """A passage that rejects an outlet's report does not repeat it."""
    return not cue("debunk").search(passage.text)


def _cited(text: str) -> Iterator[str]:
    for match in cue("citation").finditer(text):
        yield next(name for name in match.groups() if name)


def _is_a_name(cited: str, text: str) -> bool:
    if has_hangul(cited):
        return bool(cue("outlet").fullmatch(cited))
    return bool(_voice(cited)) and any(cited.endswith(name.text) for name in find_names(text))


def _outlet(name: str) -> str:
    """One spelling for "The Daily Planet" and "www.dailyplanet.example"."""
    host = _HOST.fullmatch(name.strip())
    return "".join(words(host[1] if host else name)).removeprefix("the")


def _voice(speaker: str) -> Voice:
    """The words that name a speaker, or none for one as vague as "experts"."""
    name = cue("title").sub("", cue("role").sub("", speaker.partition(",")[0])).strip()
    if acronym := _ACRONYM.fullmatch(name):
        return (acronym[1].lower(),)
    voice = tuple(words(name))
    is_lower_case = name[1:] == name[1:].lower()
    is_common_noun = len(voice) == 1 and is_lower_case and name.lower().startswith("the ")
    if not voice or is_common_noun or (is_lower_case and cue("indefinite").match(name)):
        return ()
    if cue("vague").fullmatch(voice[-1]) and not _qualifies(name, voice):
        return ()
    return voice if len("".join(voice)) > 1 else ()


def _qualifies(name: str, voice: Voice) -> bool:
    """Whether a common noun is made particular: "the health ministry", not "health experts"."""
    return len(voice) > 1 and not cue("crowd").search(name)


def _is_short_for(voice: Voice, other: Voice) -> bool:
    short, long = "".join(voice), "".join(other)
    if short == long or sorted(voice) == sorted(other):
        return True
    is_initials = short == "".join(word[0] for word in other)
    is_contracted = short.endswith(_AGENCIES) and short == long[:2] + long[-1]
    is_last_words = other[-len(voice) :] == voice and not country_names(short)
    return is_initials or is_last_words or is_contracted


def _is_same_voice(one: Voice, other: Voice) -> bool:
    return _is_short_for(one, other) or _is_short_for(other, one)

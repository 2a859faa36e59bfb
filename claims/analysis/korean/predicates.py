"""Verb groups: a main predicate with its auxiliaries, and the ending that links it onwards."""

from dataclasses import dataclass

from claims.analysis.korean.grammar import (
    COMPLEMENTS,
    Complement,
    Frame,
    Link,
    Marker,
    Mood,
    Reach,
    grammar,
    is_a,
)
from claims.analysis.korean.morphemes import Morpheme
from claims.analysis.korean.parser import Eojeol, eojeols
from claims.analysis.korean.patterns import Match, Stream
from claims.analysis.types import FORCES, Force, OperatorType
from claims.spans import Span

_ATTRIBUTING = set(FORCES[OperatorType.ATTRIBUTION])
_LINKING = {Force.IF, Force.ALTHOUGH}  # Their cues end a verb group, and do not extend it.


@dataclass(frozen=True)
class Predicate:
    """유발할 수 있다고: `first` is the main word and takes the arguments. `last` links on."""

    first: int
    last: int
    verb: Morpheme  # The main stem: a noun, where a headline has no verb.
    ending: int  # The index of the morpheme where the link starts.
    link: Link
    passive: bool
    rule: str = ""

    @property
    def words(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def stative(self) -> bool:
        return not self.verb.tagged("VV") or self.verb.form == "있"

    @property
    def only_points(self) -> bool:
        """그렇다 and 이와 같은 stand for something said elsewhere."""
        return self.verb.tagged("VA") and is_a("pointing", self.verb.form)


@dataclass(frozen=True)
class Parse:
    """A sentence's words, and the rules that match them, before anything is attached."""

    text: str
    span: Span
    words: tuple[Eojeol, ...]
    morphemes: tuple[Morpheme, ...]
    stream: Stream
    markers: tuple[tuple[Marker, Match], ...]
    frames: tuple[tuple[Frame, Match], ...]
    moods: tuple[tuple[Mood, Match], ...]
    predicates: dict[int, Predicate]  # By the index of each of their words.

    def word_of(self, morpheme: int) -> int:
        return self.morphemes[morpheme].word

    def lemma(self, word: int) -> str:
        """The stem's letters, less a plural ending."""
        stem = self.words[word].stem
        return "".join(each.form for each in stem if (each.form, each.tag) != ("들", "XSN"))

    def is_a(self, word_class: str, word: int) -> bool:
        return is_a(word_class, self.lemma(word))

    def surface(self, word: int) -> str:
        morphemes = self.words[word].morphemes
        return self.text[morphemes[0].start : morphemes[-1].end]

    def is_speaker(self, word: int) -> bool:
        """Whether the word names a person, a body or a publication."""
        while word and self.is_a("share", word):  # 응답자의 62%
            word -= 1
        listed = self.is_a("speaker", word) and not self.is_a("no_speaker", word)
        return listed or self.words[word].stem[-1].tagged("NNP", "SL")

    def introduces(self, word: int) -> bool:
        """Whether the word ends a phrase such as 통계청에 따르면."""
        cues = (match.cue for rule, match in self.markers if rule.reach is Reach.REST)
        return any(self.word_of(cue[-1]) == word for cue in cues)

    def reports(self, clause: Predicate) -> bool:
        """Whether its verb is one of saying or thinking, and something before it could be said."""
        links = {each.link for word, each in self.predicates.items() if word < clause.first}
        if links.isdisjoint(COMPLEMENTS):
            return False
        verbs = (m.cue[-1] for r, m in self.frames if r.forces and Complement.QUOTE in r.takes)
        return any(self.word_of(verb) == clause.first for verb in verbs)

    def is_impersonal(self, clause: Predicate) -> bool:
        """Whether it holds a quotation that is nobody's: 다고 단정할 수 없다, 다고 들었다."""
        frames = (
            match.cue
            for rule, match in self.frames
            if Complement.QUOTE in rule.takes and _ATTRIBUTING.isdisjoint(rule.forces)
        )
        return any(self.word_of(cue[0]) == clause.first for cue in frames)

    def is_hearsay(self, clause: Predicate) -> bool:
        """Whether its own verb group passes it on: 것으로 알려졌다, 다고 한다."""
        cues = (match.cue for rule, match in self.markers if Force.REPORTED in rule.forces)
        return any(self.word_of(cue[0]) in clause.words for cue in cues)

    def ends_quotation(self, clause: Predicate) -> bool:
        return any(self.closes_quotation(word) for word in clause.words)

    def closes_quotation(self, word: int) -> bool:
        quotation = self.words[word].quotation
        return quotation is not None and quotation[1] <= self.words[word].span[1]

    def has_tense(self, predicate: Predicate) -> bool:
        before = self.morphemes[predicate.ending - 1]
        return before.tag == "EP" and not before.form.endswith("시")


def parse(text: str, span: Span) -> Parse:
    words = eojeols(text, span)
    stream = Stream(words)
    parsed = Parse(
        text=text,
        span=span,
        words=words,
        morphemes=tuple(morpheme for word in words for morpheme in word.morphemes),
        stream=stream,
        markers=_markers(stream),
        frames=tuple((rule, hit) for rule in grammar().frames for hit in stream.find(rule.regex)),
        moods=tuple((rule, hit) for rule in grammar().moods for hit in stream.find(rule.regex)),
        predicates={},
    )
    joins = _joins(parsed)
    for at in range(len(words)):
        if at not in parsed.predicates and _is_predicate(parsed, at):
            predicate = _predicate(parsed, at, joins)
            parsed.predicates.update(dict.fromkeys(predicate.words, predicate))
    return parsed


def _markers(stream: Stream) -> tuple[tuple[Marker, Match], ...]:
    found = []
    taken: set[int] = set()
    for rule in grammar().markers:
        for match in stream.find(rule.regex):
            if taken.isdisjoint(match.cue):
                taken.update(match.cue)
                found.append((rule, match))
    return tuple(found)


def _joins(parsed: Parse) -> set[int]:
    """The words that belong to one verb group with the word before them."""
    joins = {at for at, word in enumerate(parsed.words) if word.morphemes[0].tagged("VX")}
    for rule, match in parsed.markers:
        auxiliary = rule.reach is Reach.BEFORE and _LINKING.isdisjoint(rule.forces)
        if auxiliary and parsed.morphemes[match.whole[0]].tagged("E", "V"):
            first, last = parsed.word_of(match.whole[0]), parsed.word_of(match.whole[-1])
            joins.update(range(first + 1, last + 1))
    return joins


def is_postposition(parsed: Parse, at: int) -> bool:
    """에 대해 and 를 통해 are verbs in form only."""
    if at == 0 or at == len(parsed.words) - 1 or parsed.words[at].has("EP", "EF"):
        return False
    morphemes = parsed.words[at].morphemes
    if morphemes[0].tagged("V") and parsed.introduces(at):
        return True
    return is_a("postposition", "".join(each.form for each in morphemes[:2]))


def _is_predicate(parsed: Parse, at: int) -> bool:
    if at == len(parsed.words) - 1:
        return True
    word = parsed.words[at]
    if word.has("VCP") and is_a("attributive", word.stem[-1].form) and word.has("ETM"):
        return False
    if is_a("connective", parsed.surface(at)):
        return False
    if word.has("JKS", "JKO") and any(m.tag == "EF" and m.form[-1] == "다" for m in word.morphemes):
        return False  # A title, as in 사랑한다를 봤다.
    return word.has("E", "JKQ") and not (is_postposition(parsed, at) or parsed.introduces(at))


def _predicate(parsed: Parse, first: int, joins: set[int]) -> Predicate:
    morphemes = parsed.words[first].morphemes
    verb = next((each for each in morphemes if each.tagged("V")), morphemes[0])
    passive = is_a("passive", verb.form) or any(m.form == "지" and m.tag == "VX" for m in morphemes)
    last = first
    while last + 1 in joins:
        last += 1
    ending = _ending(parsed.words[last])
    if ending == parsed.words[last].stop and last > first:  # The group ends in a noun, as 예정.
        ending = _ending(parsed.words[last - 1])
    for rule in grammar().links:
        if match := parsed.stream.match(rule.regex, ending):
            last = max(last, parsed.word_of(match.whole[-1]))
            link = Link.ADVERBIAL if _is_idiom(parsed, ending, rule.link) else rule.link
            link = Link.FINAL if _is_last(parsed, last, link) else link
            return Predicate(first, last, verb, ending, link, passive, rule.id)
    link = Link.ADVERBIAL if _runs_on(parsed, last) else Link.FINAL
    return Predicate(first, last, verb, ending, link, passive)


def _runs_on(parsed: Parse, at: int) -> bool:
    """A writer who uses full stops means 다가 by the 다 of 구속됐다 풀려났다."""
    word = parsed.words[at]
    unstopped = parsed.text[word.span[1] - 1] == "다" and not word.quotation
    return unstopped and parsed.text[parsed.span[1] - 1] == "." and word is not parsed.words[-1]


def _is_idiom(parsed: Parse, ending: int, link: Link) -> bool:
    """예를 들면 supposes nothing, and 조금이라도 concedes nothing."""
    false_cues = (match.cue for rule, match in parsed.markers if not rule.forces)
    return link in (Link.CONDITION, Link.CONCESSION) and any(ending in cue for cue in false_cues)


def _is_last(parsed: Parse, word: int, link: Link) -> bool:
    """Kiwi takes the last ending of a headline or a quotation for a connective one."""
    if word == len(parsed.words) - 1:
        return True
    return link is Link.ADVERBIAL and parsed.text[parsed.words[word].span[1] - 1] in ".!?"


def _ending(word: Eojeol) -> int:
    """The first ending after the word's last stem."""
    ending = word.stop
    for at, morpheme in reversed(list(enumerate(word.morphemes, word.first))):
        if morpheme.tagged("EF", "EC", "ET", "JKQ"):
            ending = at
        elif ending < word.stop and not morpheme.tagged("J"):
            break
    return ending

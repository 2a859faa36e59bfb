"""What the analysis finds in a text. Every span points into the whole text."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from claims.spans import Span, Spans


class Language(StrEnum):
    ENGLISH = "en"
    KOREAN = "ko"
    OTHER = "other"


@dataclass(frozen=True)
class Word:
    """A node of the dependency tree: a token in English, an eojeol in Korean."""

    span: Span
    lemma: str
    tag: str
    head: int | None  # An index into the sentence's words. The root has none.
    relation: str


@dataclass(frozen=True)
class Phrase:
    label: str
    span: Span
    children: tuple["Phrase", ...] = ()


@dataclass(frozen=True)
class Clause:
    """A predicate with its own words, less those of the clauses under it."""

    span: Spans
    predicate: Span


class Relation(StrEnum):
    ATTRIBUTION = "attribution"
    COMPLEMENT = "complement"
    CONDITION = "condition"
    CONCESSION = "concession"
    CONTRAST = "contrast"


@dataclass(frozen=True)
class ClauseEdge:
    """From the governing clause to the one it reports, embeds or depends on."""

    head: int
    dependent: int
    relation: Relation


@dataclass(frozen=True)
class Sentence:
    span: Span
    language: Language
    words: tuple[Word, ...] = ()
    phrase: Phrase | None = None
    clauses: tuple[Clause, ...] = ()
    edges: tuple[ClauseEdge, ...] = ()


class OperatorType(StrEnum):
    ATTRIBUTION = "attribution"
    EVIDENTIALITY = "evidentiality"
    MODALITY = "modality"
    NEGATION = "negation"
    CONDITION = "condition"
    CONCESSION = "concession"
    QUANTIFIER = "quantifier"


class Force(StrEnum):
    """What an operator does to its scope. Both languages share these, and so share priors."""

    # Attribution
    SAYS = "says"  # said, told, according to the ministry, 밝혔다
    CONFIRMS = "confirms"  # confirmed, found, showed, admitted, 확인했다
    ALLEGES = "alleges"  # claimed, alleged, accused, 주장했다
    THINKS = "thinks"  # believes, fears, expects, 우려했다
    WANTS = "wants"  # urged, hopes, promised, 요구했다
    # Evidentiality
    REPORTED = "reported"  # reportedly, according to reports, 알려졌다
    RUMOURED = "rumoured"  # allegedly, a rumour that, 소문, 의혹
    SHOWN = "shown"  # it turned out that, 확인됐다, 드러났다
    # Modality
    POSSIBLE = "possible"  # may, could, 수도 있다
    PROBABLE = "probable"  # likely, appears to, suggests, 보인다
    OPEN = "open"  # whether, 인지, 여부
    FUTURE = "future"  # will, plans to, 예정이다
    OBLIGED = "obliged"  # should, must, 해야 한다
    ABLE = "able"  # can, is able to
    # Negation
    NOT = "not"  # not, never, failed to, 않다, 못하다
    AFFIX = "affix"  # unsafe, careless: the word's own meaning, which flips no clause
    DENIES = "denies"  # denied, 부인했다: a speaker rejects it
    FALSE = "false"  # falsely, a hoax that, 허위: the writer rejects it
    UNPROVEN = "unproven"  # no evidence that, not proven, 증거는 없다
    # Condition
    IF = "if"  # The supposition.
    THEN = "then"  # What would follow from it.
    # Concession
    ALTHOUGH = "although"
    # Quantifier
    ALL = "all"
    MOST = "most"
    SOME = "some"
    FEW = "few"


FORCES: Mapping[OperatorType, tuple[Force, ...]] = {
    OperatorType.ATTRIBUTION: (
        Force.SAYS,
        Force.CONFIRMS,
        Force.ALLEGES,
        Force.THINKS,
        Force.WANTS,
    ),
    OperatorType.EVIDENTIALITY: (Force.REPORTED, Force.RUMOURED, Force.SHOWN),
    OperatorType.MODALITY: (
        Force.POSSIBLE,
        Force.PROBABLE,
        Force.OPEN,
        Force.FUTURE,
        Force.OBLIGED,
        Force.ABLE,
    ),
    OperatorType.NEGATION: (Force.NOT, Force.AFFIX, Force.DENIES, Force.FALSE, Force.UNPROVEN),
    OperatorType.CONDITION: (Force.IF, Force.THEN),
    OperatorType.CONCESSION: (Force.ALTHOUGH,),
    OperatorType.QUANTIFIER: (Force.ALL, Force.MOST, Force.SOME, Force.FEW),
}
TYPE_OF = {force: kind for kind, forces in FORCES.items() for force in forces}
# What lies under one of these is hypothetical.
SUPPOSING = frozenset({Force.IF, Force.THEN, Force.OPEN, Force.WANTS})
DENYING = frozenset({Force.NOT, Force.DENIES, Force.FALSE, Force.UNPROVEN})


@dataclass(frozen=True)
class Operator:
    type: OperatorType
    force: Force
    cue: Spans
    scope: Spans  # Without the cue.
    source: Spans = ()  # The speaker's words.
    speaker: str = ""  # The speaker's name, with a pronoun resolved where the text allows.
    rule: str = ""  # The id of the rule or tagger that found it.
    parent: int | None = None  # The operator whose scope most closely holds this one.


class Role(StrEnum):
    CLAIM = "claim"
    CONTEXT = "context"
    HYPOTHETICAL = "hypothetical"


class Uncheckable(StrEnum):
    QUESTION = "question"
    OPINION = "opinion"
    GREETING = "greeting"
    REQUEST = "request"
    FRAGMENT = "fragment"


@dataclass(frozen=True)
class Quantity:
    span: Span
    value: float
    # A symbol from rules/units.yaml ("%", "USD", "kg", "yr" for a length of time), none for a
    # count, or "year", "month" or "day" for the parts of a calendar date.
    unit: str = ""
    bound: str = "exact"  # exact, about, over or under.


@dataclass(frozen=True)
class Bearing:
    """An operator that bears on a proposition."""

    operator: int  # An index into the analysis's operators.
    worded: bool  # Its cue is in the normalised wording, so it must not be applied again.


@dataclass(frozen=True)
class Priors:
    """How strongly the text commits to a statement as it reads. This is no evidence."""

    belief: float
    uncertainty: float
    attribution_weight: float
    shares: tuple[float, ...]  # How far each operator moved the belief prior.


@dataclass(frozen=True)
class Proposition:
    """A statement that stands alone.

    Its wording keeps its own negation, hedge and quantifier, and drops whatever frames it.
    "Experts say X may not work" gives "X may not work.", and a second proposition for the saying.
    """

    span: Spans
    predicate: Span
    normalized: str
    role: Role
    sentence: int = 0  # An index into the analysis's sentences.
    reports: tuple[int, ...] = ()  # For a saying: the propositions that were said.
    uncheckable: Uncheckable | None = None
    bearings: tuple[Bearing, ...] = ()  # Outermost first.
    quantities: tuple[Quantity, ...] = ()
    checkworthiness: float = 0.0
    priors: Priors = Priors(belief=0.5, uncertainty=1.0, attribution_weight=1.0, shares=())


class LinkKind(StrEnum):
    CAUSE = "cause"  # because, led to, 때문에
    PURPOSE = "purpose"  # in order to, 위해: the aim is the cause, and the act is the effect
    ENABLEMENT = "enablement"  # allowed, thanks to, 덕분에


class Strength(StrEnum):
    SURE = "sure"  # "Because" always gives a cause.
    AMBIGUOUS = "ambiguous"  # "As" and 면서 may give one.
    SEQUENCE = "sequence"  # "After" invites the reader to see one, and states only an order.


class Tense(StrEnum):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"


@dataclass(frozen=True)
class Connective:
    """Words that say that one thing led to another. Each end is the head of a mention."""

    cue: Spans
    cause: Span
    effect: Span
    kind: LinkKind
    strength: Strength
    tense: Tense
    rule: str
    blamer: Spans | None = None  # For "X blamed B on A", X's words. Empty if X goes unnamed.


class MentionKind(StrEnum):
    CLAUSE = "clause"
    PERSON = "person"
    GROUP = "group"
    PLACE = "place"
    TIME = "time"
    THING = "thing"


class Part(StrEnum):
    """What someone or something is to an event."""

    AGENT = "agent"  # The subject of an active verb, or the "by" of a passive one.
    PATIENT = "patient"  # The object, or the subject of a passive verb.
    PLACE = "place"
    TIME = "time"
    OTHER = "other"


@dataclass(frozen=True)
class Piece:
    """A word of the text, as it reads in a mention that stands alone."""

    span: Span
    wording: str  # With a space before it, if it needs one.


@dataclass(frozen=True)
class Mention:
    """A clause or a noun phrase, less the clauses and causes that hang on it."""

    head: Span
    kind: MentionKind
    pieces: tuple[Piece, ...]
    reach: Span  # All that hangs on it, and the preposition or conjunction that brings it in.
    parts: tuple[tuple[Part, Span], ...] = ()  # Each by the head of another mention.
    name: str = ""  # Its proper name, if it has one.
    referent: Span | None = None  # For a pronoun, the head of what it stands for.
    plural: bool = False
    is_aim: bool = False  # It keeps its "in order to", since it may never have come about.

    @property
    def is_clause(self) -> bool:
        return self.kind is MentionKind.CLAUSE

    @property
    def wording(self) -> str:
        return "".join(piece.wording for piece in self.pieces).strip(" ,;:")


@dataclass(frozen=True)
class Analysis:
    language: Language
    sentences: tuple[Sentence, ...] = ()
    operators: tuple[Operator, ...] = ()
    propositions: tuple[Proposition, ...] = ()
    version: str = ""  # Of the rules, parsers and weights.
    # These two are filled only if causes are asked for.
    mentions: tuple[Mention, ...] = ()
    connectives: tuple[Connective, ...] = ()

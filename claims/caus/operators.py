"""The operators that a CAU carries, and the priors that follow from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from claims.analysis.priors import compose_priors
from claims.analysis.types import Force, Operator, OperatorType
from claims.models import Cau
from claims.spans import Spans, shifted, text_of


@dataclass(frozen=True)
class CauOperator:
    type: OperatorType
    force: Force
    words: str  # The cue. An operator that came with an analyst's wording has no spans.
    worded: bool
    cue: Spans = ()
    scope: Spans = ()
    source: Spans = ()
    speaker: str = ""
    rule: str = ""
    share: float = 0.0  # How far it moved the belief prior.

    @classmethod
    def found(cls, operator: Operator, text: str, *, worded: bool) -> "CauOperator":
        return cls(
            type=operator.type,
            force=operator.force,
            words=text_of(text, operator.cue),
            worded=worded,
            cue=operator.cue,
            scope=operator.scope,
            source=operator.source,
            speaker=operator.speaker,
            rule=operator.rule,
        )

    def moved(self, by: int) -> "CauOperator":
        cue, scope, source = (shifted(spans, by) for spans in (self.cue, self.scope, self.source))
        return replace(self, cue=cue, scope=scope, source=source)


_OPERATORS = TypeAdapter(list[CauOperator])


def operators_of(cau: Cau) -> list[CauOperator]:
    return _OPERATORS.validate_python(cau.operators)


def set_operators(cau: Cau, operators: Sequence[CauOperator]) -> None:
    """Sets them with their priors, and does not save."""
    priors = compose_priors([(operator.force, operator.worded) for operator in operators])
    shares = zip(operators, priors.shares, strict=True)
    cau.operators = _OPERATORS.dump_python(
        [replace(operator, share=share) for operator, share in shares], mode="json"
    )
    cau.belief_prior = priors.belief
    cau.uncertainty_prior = priors.uncertainty
    cau.attribution_weight = priors.attribution_weight

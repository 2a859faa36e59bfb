"""What the API takes for each correction of a CAU."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from claims.analysis.types import FORCES, Force
from claims.caus.operators import CauOperator
from claims.errors import BadValue
from claims.limits import MAX_CLAIM_CHARACTERS
from claims.models import Cau
from claims.spans import Spans, find_words, overlap, text_of
from workspace.api.input import IdField, OptionalText, TimeField
from workspace.review.models import Repeat
from workspace.review.words import spans_of, words_of

_RANGES = serializers.ListField(
    child=serializers.ListField(child=IdField(), min_length=2, max_length=2), max_length=50
)


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string"},
            {"type": "array", "items": {"type": "array", "items": {"type": "integer"}}},
        ]
    }
)
class Place(serializers.CharField):
    """Words of the document: the words themselves, or a list of `[start, end)` ranges."""

    def to_internal_value(self, data: Any) -> Any:
        return (
            _RANGES.run_validation(data)
            if isinstance(data, list)
            else super().to_internal_value(data)
        )


class Change(serializers.Serializer[None]):
    reason = OptionalText(max_length=5000)


class Revision(Change):
    revision = IdField(default=None, help_text="The revision you saw. A later one refuses this.")


class Moment(serializers.Serializer[None]):
    time = TimeField(default=timezone.now)


class RepeatInput(serializers.Serializer[None]):
    other = IdField(help_text="The other CAU.")
    status = serializers.ChoiceField(Repeat.Status.choices)


class NewCauInput(serializers.Serializer[None]):
    document = IdField()
    span = Place(max_length=MAX_CLAIM_CHARACTERS)
    near = IdField(default=0, help_text="Where to look, if the words stand in several places.")
    normalized = OptionalText(max_length=MAX_CLAIM_CHARACTERS, help_text="Default: the words.")


class WordingInput(Revision):
    normalized = serializers.CharField(max_length=MAX_CLAIM_CHARACTERS)


class OperatorRemoval(Revision):
    index = IdField(help_text="Its place among the CAU's operators, from 0.")


class OperatorInput(Revision):
    index = IdField(default=None, help_text="The operator to replace. Leave it out to add one.")
    force = serializers.ChoiceField(list(map(str, Force)))
    cue = Place(max_length=MAX_CLAIM_CHARACTERS, default="", allow_blank=True)
    scope = Place(max_length=20 * MAX_CLAIM_CHARACTERS, default="", allow_blank=True)
    speaker = OptionalText(max_length=500)


def operator_from(given: dict[str, Any], cau: Cau, earlier: CauOperator | None) -> CauOperator:
    """What is left blank stays as it was. A new operator's scope is the claim."""
    text, claim = cau.version.text, tuple((start, end) for start, end in cau.span)

    def place(name: str) -> Spans:
        was: Spans = getattr(earlier, name, ())
        if not given[name] or " ".join(str(given[name]).split()) == words_of(text, was):
            return was
        return spans_of(given[name], text, near=claim[0][0])

    cue, force = place("cue"), Force(given["force"])
    same_cue = earlier if earlier and earlier.cue == cue else None
    if not cue and not earlier:
        raise BadValue(_("An operator needs a cue."), _("Copy the words that signal it."))
    speaker = find_words(text, given["speaker"], claim[0][0]) if given["speaker"] else None
    same_speaker = earlier if earlier and earlier.speaker == given["speaker"] else None
    return CauOperator(
        type=next(type for type, forces in FORCES.items() if force in forces),
        force=force,
        words=same_cue.words if same_cue else text_of(text, cue),
        worded=same_cue.worded if same_cue else bool(overlap(cue, claim)),
        cue=cue,
        scope=place("scope") or (claim if cue else ()),
        source=same_speaker.source if same_speaker else (speaker,) if speaker else (),
        speaker=given["speaker"],
        rule="analyst",
    )

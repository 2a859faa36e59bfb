"""What a request for an export may say."""

from typing import Any

from rest_framework import serializers

from claims.models import Cau
from workspace.api.input import OptionalText, validated
from workspace.exports.discretion import Disclosure
from workspace.queue.filters import QueueFilter


class ClaimFilter(QueueFilter):
    status = serializers.ChoiceField(
        Cau.Status.choices,
        default=Cau.Status.ACTIVE,
        allow_blank=True,
        help_text="Blank takes claims of every status.",
    )


class DisclosureInput(serializers.Serializer[None]):
    off_record = serializers.BooleanField(
        default=False, help_text="Include off-record evidence. Supervisors only."
    )
    comments = serializers.BooleanField(
        default=False, help_text="Include internal comments. Supervisors only."
    )
    reason = OptionalText(max_length=500, help_text="Needed for either. It goes in the audit log.")


def disclosure_from(data: Any) -> Disclosure:
    return Disclosure(**validated(DisclosureInput, data))

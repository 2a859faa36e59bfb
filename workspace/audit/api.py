from typing import Any

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.audit.actions import export_log, request_verification
from workspace.audit.checkpoints import Checkpoint, make_checkpoint, read_checkpoint
from workspace.audit.export import COLUMNS, KINDS, export_response
from workspace.audit.models import AuditEntry
from workspace.audit.queries import AuditFilter, audit_entries
from workspace.exports.downloads import described_as
from workspace.exports.requests import DisclosureInput, disclosure_from
from workspace.jobs.api import STARTED, started


class AuditEntrySerializer(serializers.ModelSerializer[AuditEntry]):
    class Meta:
        model = AuditEntry
        fields = COLUMNS


class VerificationInput(serializers.Serializer[None]):
    checkpoint = serializers.FileField(required=False, help_text="A checkpoint saved earlier.")


@extend_schema_view(list=extend_schema(parameters=[AuditFilter]))
class AuditEntries(viewsets.ReadOnlyModelViewSet[AuditEntry]):
    queryset = AuditEntry.objects.none()
    serializer_class = AuditEntrySerializer
    read_role = write_role = Role.SUPERVISOR

    def get_queryset(self) -> QuerySet[AuditEntry]:
        wanted = validated(AuditFilter, self.request.query_params)
        return audit_entries(wanted, signed_in(self.request))

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Someone who asks for an export may accept only its type, which no renderer has."""
        return super().perform_content_negotiation(request, force or self.action == "export")

    @extend_schema(
        parameters=[
            AuditFilter,
            DisclosureInput,
            OpenApiParameter("kind", str, "path", enum=KINDS),
        ],
        responses=described_as(KINDS),
    )
    @action(detail=False, url_path="export/(?P<kind>csv|jsonl)")
    def export(self, request: Request, kind: str) -> StreamingHttpResponse:
        """The filtered log as a file, oldest first. The export itself goes on the record."""
        wanted = validated(AuditFilter, request.query_params)
        asked = disclosure_from(request.query_params)
        entries = export_log(wanted, kind, asked, actor=signed_in(request))
        return export_response(entries, kind, asked)

    @extend_schema(responses=Checkpoint)
    @action(detail=False)
    def checkpoint(self, request: Request) -> Response:
        """A signed note of where the log ends now, to keep outside the workspace."""
        name = f"audit-checkpoint-{timezone.localdate()}.json"
        headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
        return Response(make_checkpoint().model_dump(), headers=headers)

    @extend_schema(request=VerificationInput, responses=STARTED)
    @action(detail=False, methods=["post"])
    def verify(self, request: Request) -> Response:
        """Verifies the log. The job fails if it is broken, and its result names the entry."""
        file = validated(VerificationInput, request.data).get("checkpoint")
        checkpoint = read_checkpoint(file) if file else None
        return started(request_verification(checkpoint, actor=signed_in(request)))

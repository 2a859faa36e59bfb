from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets

from workspace.accounts.models import Role
from workspace.api.input import validated
from workspace.audit.models import AuditEntry
from workspace.audit.queries import AuditFilter, audit_entries


class AuditEntrySerializer(serializers.ModelSerializer[AuditEntry]):
    class Meta:
        model = AuditEntry
        fields = ["number", "at", "action", "object_type", "object_id", *AuditEntry.FREE_TEXT]


@extend_schema_view(list=extend_schema(parameters=[AuditFilter]))
class AuditEntries(viewsets.ReadOnlyModelViewSet[AuditEntry]):
    queryset = AuditEntry.objects.none()
    serializer_class = AuditEntrySerializer
    read_role = write_role = Role.SUPERVISOR

    def get_queryset(self) -> QuerySet[AuditEntry]:
        return audit_entries(validated(AuditFilter, self.request.query_params))

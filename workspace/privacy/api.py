"""The words travel only in a request's body, which no log or history keeps."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.models import Screenshot
from workspace.accounts.models import Role, User
from workspace.accounts.permissions import signed_in
from workspace.api.input import ReasonSerializer, Related, validated
from workspace.jobs.api import STARTED, started
from workspace.privacy import actions
from workspace.privacy.queries import reports_with_files, screenshots
from workspace.review.models import Report


class WordsInput(serializers.Serializer[None]):
    words = serializers.CharField(help_text="A name, number or address on each line.")


class RedactionInput(WordsInput, ReasonSerializer):
    pass


class AnonymisationInput(ReasonSerializer):
    user = Related(User.objects.all(), help_text="The id of a deactivated person.")


class RedactionPreviewSerializer(serializers.Serializer[actions.Preview]):
    records = serializers.DictField(
        child=serializers.IntegerField(), help_text="How many hold the words, by where they are."
    )
    kept_ids = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Documents whose collection or imported id holds the words, and will keep them.",
    )


class Privacy(viewsets.ViewSet):
    read_role = write_role = Role.ADMIN

    @extend_schema(request=WordsInput, responses=RedactionPreviewSerializer)
    @action(detail=False, methods=["post"])
    def preview(self, request: Request) -> Response:
        """Counts what a redaction would change, and changes nothing."""
        found = actions.preview(**validated(WordsInput, request.data))
        return Response(RedactionPreviewSerializer(found).data)

    @extend_schema(request=RedactionInput, responses=STARTED)
    @action(detail=False, methods=["post"])
    def redact(self, request: Request) -> Response:
        """Blots the words out for good. The job then clears them from the search index."""
        given = validated(RedactionInput, request.data)
        return started(actions.redact(**given, actor=signed_in(request)))

    @extend_schema(request=AnonymisationInput, responses=STARTED)
    @action(detail=False, methods=["post"])
    def anonymise(self, request: Request) -> Response:
        """Renames a deactivated person `former-ID` throughout, and forgets their e-mail."""
        given = validated(AnonymisationInput, request.data)
        return started(actions.anonymise(**given, actor=signed_in(request)))


class StoredScreenshotSerializer(serializers.ModelSerializer[Screenshot]):
    class Meta:
        model = Screenshot
        fields = ["id", "document", "sha256"]


class ReportFileSerializer(serializers.ModelSerializer[Report]):
    class Meta:
        model = Report
        fields = ["id", "cau", "who"]


class Screenshots(mixins.ListModelMixin, viewsets.GenericViewSet[Screenshot]):
    queryset = screenshots()
    serializer_class = StoredScreenshotSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(request=ReasonSerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def remove(self, request: Request, pk: str) -> Response:
        given = validated(ReasonSerializer, request.data)
        actions.remove_screenshot(self.get_object(), **given, actor=signed_in(request))
        return Response(status=204)


class ReportFiles(mixins.ListModelMixin, viewsets.GenericViewSet[Report]):
    """The reports that have a file."""

    queryset = Report.objects.none()
    serializer_class = ReportFileSerializer
    read_role = write_role = Role.ADMIN

    def get_queryset(self) -> QuerySet[Report]:
        return reports_with_files(signed_in(self.request))

    @extend_schema(request=ReasonSerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def remove(self, request: Request, pk: str) -> Response:
        """Removes the file, and keeps the report."""
        given = validated(ReasonSerializer, request.data)
        actions.remove_report_file(self.get_object(), **given, actor=signed_in(request))
        return Response(status=204)

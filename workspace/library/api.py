from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.documents import Content
from claims.limits import MAX_EVIDENCE_CHARACTERS, MAX_SCREENSHOT_BYTES, MAX_SCREENSHOTS
from claims.models import Document, DocumentVersion, FactCheck
from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import OptionalText, ReasonSerializer, TypedDate, validated
from workspace.jobs.api import STARTED, CreatedSerializer, started
from workspace.library.actions import add_document, check_document, set_confidential, set_retracted
from workspace.library.fact_checks import fact_checks_about
from workspace.pages.lists import Search

_EMPTY = _("There is no text. Paste an article or a post.")


class ScreenshotField(serializers.ImageField):
    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, UploadedFile) and (data.size or 0) > MAX_SCREENSHOT_BYTES:
            message = _("A screenshot can be %(limit)d MB at most. Crop it, or save it as JPEG.")
            raise serializers.ValidationError(message % {"limit": MAX_SCREENSHOT_BYTES // 2**20})
        upload: Any = super().to_internal_value(data)
        format = upload.image.format.lower()
        if format not in ("png", "jpeg", "webp", "gif"):
            raise serializers.ValidationError(_("Save the screenshot as PNG, JPEG, WebP or GIF."))
        return upload.read(), format


class NewDocumentSerializer(serializers.Serializer[None]):
    # Not trimmed, because spans count from the text as it was given.
    text = serializers.CharField(
        trim_whitespace=False,
        max_length=MAX_EVIDENCE_CHARACTERS,
        error_messages={"blank": _EMPTY, "required": _EMPTY},
    )
    title = OptionalText(max_length=2000)
    source: Any = OptionalText(max_length=200)
    author = OptionalText(max_length=200)
    url = OptionalText(max_length=2000)
    date = TypedDate()
    use = serializers.ChoiceField(
        ["check", "evidence", "both"], default="check", help_text="Only an admin adds evidence."
    )
    confidential = serializers.BooleanField(
        default=False, help_text="Its claims never reach a connector."
    )
    screenshots = serializers.ListField(
        child=ScreenshotField(), default=list, max_length=MAX_SCREENSHOTS
    )

    def validate_text(self, text: str) -> str:
        if not text.strip():
            raise serializers.ValidationError(_EMPTY)
        return text


class VersionSerializer(serializers.ModelSerializer[DocumentVersion]):
    class Meta:
        model = DocumentVersion
        fields = ["number", "title", "author", "url", "date", "language", "sha256", "retrieved_at"]


class VersionTextSerializer(VersionSerializer):
    class Meta(VersionSerializer.Meta):
        fields = [*VersionSerializer.Meta.fields, "text"]


class DocumentSerializer(serializers.ModelSerializer[Document]):
    source: Any = serializers.StringRelatedField(allow_null=True)
    latest = VersionSerializer()

    class Meta:
        model = Document
        fields = "__all__"


class DocumentDetailSerializer(DocumentSerializer):
    versions = VersionTextSerializer(many=True)


class ConfidentialitySerializer(serializers.Serializer[None]):
    confidential = serializers.BooleanField()


class Documents(viewsets.ReadOnlyModelViewSet[Document]):
    queryset = Document.objects.select_related("source", "latest").defer("latest__text")
    write_role = Role.ANALYST

    def get_serializer_class(self) -> type[DocumentSerializer]:
        return DocumentSerializer if self.action == "list" else DocumentDetailSerializer

    @extend_schema(request=NewDocumentSerializer, responses={202: CreatedSerializer})
    def create(self, request: Request) -> Response:
        """Adds a text. The job is done when every CAU has a verdict."""
        given = validated(NewDocumentSerializer, request.data)
        use, screenshots = given.pop("use"), given.pop("screenshots")
        confidential = given.pop("confidential")
        document, job = add_document(
            Content(**given),
            check=use != "evidence",
            evidence=use != "check",
            screenshots=screenshots,
            confidential=confidential,
            actor=signed_in(request),
        )
        return started(job, id=document.pk)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=True, methods=["post"])
    def check(self, request: Request, pk: str) -> Response:
        """Reads the document afresh, and verifies its claims against today's evidence."""
        return started(check_document(self.get_object(), actor=signed_in(request)))

    @extend_schema(request=ReasonSerializer, responses=STARTED)
    @action(detail=True, methods=["post"], write_role=Role.ADMIN)
    def retract(self, request: Request, pk: str) -> Response:
        return self._set_retracted(request, True)

    @extend_schema(request=ReasonSerializer, responses=STARTED)
    @action(detail=True, methods=["post"], write_role=Role.ADMIN)
    def restore(self, request: Request, pk: str) -> Response:
        return self._set_retracted(request, False)

    @extend_schema(request=ConfidentialitySerializer)
    @action(detail=True, methods=["post"])
    def confidential(self, request: Request, pk: str) -> Response:
        """Anyone can keep a document's claims from the connectors. A supervisor can undo it."""
        given = validated(ConfidentialitySerializer, request.data)
        set_confidential(self.get_object(), **given, actor=signed_in(request))
        return self.retrieve(request)

    def _set_retracted(self, request: Request, retracted: bool) -> Response:
        reason = validated(ReasonSerializer, request.data)["reason"]
        return started(
            set_retracted(self.get_object(), retracted, reason, actor=signed_in(request))
        )


class FactCheckSerializer(serializers.ModelSerializer[FactCheck]):
    class Meta:
        model = FactCheck
        exclude = ["key", "page_key", "matched"]


@extend_schema_view(list=extend_schema(parameters=[Search]))
class FactChecks(viewsets.ReadOnlyModelViewSet[FactCheck]):
    """Other desks' published findings."""

    queryset = FactCheck.objects.none()
    serializer_class = FactCheckSerializer

    def get_queryset(self) -> QuerySet[FactCheck]:
        return fact_checks_about(validated(Search, self.request.query_params)["q"])

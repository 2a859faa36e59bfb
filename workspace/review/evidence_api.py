"""The calls that weigh and gather a CAU's evidence."""

from datetime import date

from django.http import FileResponse, Http404
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.limits import MAX_CLAIM_CHARACTERS, MAX_REPORT_CHARACTERS
from claims.readers.dates import last_day
from evidence.models import Passage, StanceOverride
from evidence.types import Stance
from workspace.accounts.permissions import signed_in
from workspace.api.input import IdField, OptionalText, Reason, Related, TypedDate, validated
from workspace.jobs.api import STARTED, CreatedSerializer, started
from workspace.pages.files import send_file
from workspace.review import gathering, weighing
from workspace.review.base import CauCalls
from workspace.review.models import Report
from workspace.review.requests import Change
from workspace.review.serializers import CauDetailSerializer

_CONTEXT_CHARACTERS = 250


class StanceInput(serializers.Serializer[None]):
    passage = IdField()
    stance = serializers.ChoiceField(
        [*map(str, Stance), StanceOverride.EXCLUDE, "machine"],
        help_text="`machine` withdraws an override.",
    )
    reason = Reason()
    seen = OptionalText(
        max_length=16, help_text="The stance you saw. A newer override refuses this."
    )


class OriginInput(serializers.Serializer[None]):
    passage = IdField()
    change = serializers.ChoiceField(["join", "split", "machine"])
    other = IdField(default=None, help_text="A passage of the origin to join.")
    reason = Reason()


class AsOfInput(Change):
    as_of = TypedDate(help_text="Leave it out to count all evidence.")

    def validate_as_of(self, iso: str) -> date | None:
        return last_day(iso) if iso else None


class SearchInput(serializers.Serializer[None]):
    query = serializers.CharField(max_length=MAX_CLAIM_CHARACTERS)
    outside = serializers.BooleanField(
        default=False, help_text="Also asks the connectors. The job lists any in `not_searched`."
    )


class AttachmentInput(serializers.Serializer[None]):
    passage = Related(Passage.objects.all())


class ReportingInput(serializers.Serializer[None]):
    kind = serializers.ChoiceField(Report.Kind.choices)
    who = serializers.CharField(max_length=200)
    date = TypedDate()
    text = serializers.CharField(
        max_length=MAX_REPORT_CHARACTERS, help_text="What was said or shown."
    )
    url = OptionalText(max_length=2000)
    off_the_record = serializers.BooleanField(default=False)
    file = serializers.FileField(max_length=200, default=None)

    def validate_date(self, iso: str) -> str:
        if not iso:
            raise serializers.ValidationError(self.error_messages["required"])
        return iso


class VoteInput(serializers.Serializer[None]):
    helped = serializers.BooleanField()


class CauEvidence(CauCalls):
    @extend_schema(request=StanceInput, responses={200: CauDetailSerializer, 204: None})
    @action(detail=True, methods=["post"])
    def stance(self, request: Request, pk: str) -> Response:
        """Overrides a passage's stance. The reply holds the recomputed verdict.

        With the header `Prefer: return=minimal` it is empty, and comes sooner.
        """
        given = validated(StanceInput, request.data)
        if given["stance"] == "machine":
            given["stance"] = None
        weighing.override_stance(self.cau(), **given, actor=signed_in(request))
        if request.headers.get("Prefer") == "return=minimal":
            return Response(status=204)
        return self.shown()

    @extend_schema(request=OriginInput)
    @action(detail=True, methods=["post"])
    def origin(self, request: Request, pk: str) -> Response:
        """Joins two origins, or splits a passage from its own."""
        weighing.change_origin(
            self.cau(), **validated(OriginInput, request.data), actor=signed_in(request)
        )
        return self.shown()

    @extend_schema(request=AsOfInput, responses=STARTED)
    @action(detail=True, methods=["post"], url_path="as-of")
    def as_of(self, request: Request, pk: str) -> Response:
        given = validated(AsOfInput, request.data)
        return started(weighing.set_as_of(self.cau(), **given, actor=signed_in(request)))

    @extend_schema(request=SearchInput, responses=STARTED)
    @action(detail=True, methods=["post"])
    def search(self, request: Request, pk: str) -> Response:
        """Searches the library. The job's result lists `passages`."""
        given = validated(SearchInput, request.data)
        return started(gathering.search_evidence(self.cau(), **given, actor=signed_in(request)))

    @extend_schema(request=AttachmentInput, responses=STARTED)
    @action(detail=True, methods=["post"])
    def attach(self, request: Request, pk: str) -> Response:
        given = validated(AttachmentInput, request.data)
        return started(gathering.attach_passage(self.cau(), **given, actor=signed_in(request)))

    @extend_schema(request=ReportingInput, responses={202: CreatedSerializer})
    @action(detail=True, methods=["post"])
    def reports(self, request: Request, pk: str) -> Response:
        """Records a call, a letter, a file or a page as evidence for this CAU."""
        given = gathering.Reporting(**validated(ReportingInput, request.data))
        report, job = gathering.record_reporting(self.cau(), given, actor=signed_in(request))
        return started(job, id=report.pk)

    @extend_schema(request=VoteInput)
    @action(detail=True, methods=["post"])
    def vote(self, request: Request, pk: str) -> Response:
        """Says whether the explanation helped."""
        weighing.rate_explanation(
            self.cau(), **validated(VoteInput, request.data), actor=signed_in(request)
        )
        return self.shown()


class PassageSerializer(serializers.ModelSerializer[Passage]):
    title = serializers.CharField(source="version.title")
    before = serializers.SerializerMethodField()
    after = serializers.SerializerMethodField()

    class Meta:
        model = Passage
        fields = ["id", "document", "title", "language", "before", "text", "after"]

    def get_before(self, passage: Passage) -> str:
        return passage.version.text[max(passage.start - _CONTEXT_CHARACTERS, 0) : passage.start]

    def get_after(self, passage: Passage) -> str:
        return passage.version.text[passage.end : passage.end + _CONTEXT_CHARACTERS]


class Passages(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Passage]):
    """A passage, with the text around it."""

    queryset = Passage.objects.select_related("version")
    serializer_class = PassageSerializer


class Reports(viewsets.GenericViewSet[Report]):
    queryset = Report.objects.exclude(file="")

    @extend_schema(responses={(200, "application/octet-stream"): bytes})
    @action(detail=True)
    def file(self, request: Request, pk: str) -> FileResponse:
        report = self.get_object()
        if not report.is_open_to(signed_in(request)):
            raise Http404
        return send_file(report.file, as_attachment=True, content_type="application/octet-stream")

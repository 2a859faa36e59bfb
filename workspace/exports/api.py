import json
from typing import Any

from django.http import Http404, StreamingHttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.decisions.queries import the_desk
from workspace.exports.actions import record_export, set_publisher
from workspace.exports.annotations import SCHEMA
from workspace.exports.downloads import dated, described_as, download
from workspace.exports.files import CLAIM_FILES, DESK_FILES, export_claim, export_desk
from workspace.exports.models import Publisher, the_publisher
from workspace.exports.requests import ClaimFilter, DisclosureInput, disclosure_from
from workspace.review.base import caus_named


def _described(files: tuple[str, ...], *parameters: Any) -> Any:
    return extend_schema(
        parameters=[OpenApiParameter("file", str, "path", enum=files), *parameters],
        responses=described_as(file.split(".")[1] for file in files),
    )


class FileCall(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Someone who asks for a file may accept only its type, which no renderer has."""
        return super().perform_content_negotiation(request, force=True)


class DeskExport(FileCall):
    @_described(DESK_FILES, ClaimFilter, DisclosureInput)
    def get(self, request: Request, file: str) -> StreamingHttpResponse:
        """A file of the whole desk. The filters narrow claims, evidence, decisions, annotations."""
        if file not in DESK_FILES:
            raise Http404
        query = request.query_params
        wanted, asked = validated(ClaimFilter, query), disclosure_from(query)
        return download(file, export_desk(file, wanted, asked, actor=signed_in(request)))


class ClaimExport(FileCall):
    @_described(CLAIM_FILES, DisclosureInput)
    def get(self, request: Request, pk: int, file: str) -> StreamingHttpResponse:
        """A file about one claim."""
        if file not in CLAIM_FILES:
            raise Http404
        user, asked = signed_in(request), disclosure_from(request.query_params)
        (cau,) = caus_named([pk], user)
        return download(f"claim-{pk}-{file}", export_claim(file, cau, asked, actor=user))


class AnnotationSchema(FileCall):
    @extend_schema(responses=dict)
    def get(self, request: Request) -> Response:
        """The JSON Schema of a row of annotations.jsonl."""
        return Response(json.loads(SCHEMA.read_bytes()))


class PictureSerializer(serializers.Serializer[Any]):
    graph = serializers.SlugField(max_length=60, default="graph", write_only=True)
    page = serializers.RegexField(r"^/[\w/-]{0,200}$", write_only=True, help_text="Its path.")
    file = serializers.CharField(read_only=True, help_text="The name to save it under.")


class Pictures(APIView):
    serializer_class = PictureSerializer

    def post(self, request: Request) -> Response:
        """Puts on the record that a page is saving one of its graphs as a PNG."""
        given = validated(PictureSerializer, request.data)
        file = f"{given['graph']}.png"
        record_export(file, the_desk(), actor=signed_in(request), url=given["page"])
        return Response({"file": dated(file)})


class PublisherSerializer(serializers.ModelSerializer[Publisher]):
    class Meta:
        model = Publisher
        fields = ["name", "url"]
        extra_kwargs = {"name": {"default": ""}, "url": {"default": ""}}


class PublisherSettings(APIView):
    """The desk's name and address, as its ClaimReviews give them."""

    serializer_class = PublisherSerializer
    write_role = Role.ADMIN

    def get(self, request: Request) -> Response:
        return Response(PublisherSerializer(the_publisher()).data)

    def put(self, request: Request) -> Response:
        set_publisher(**validated(PublisherSerializer, request.data), actor=signed_in(request))
        return self.get(request)

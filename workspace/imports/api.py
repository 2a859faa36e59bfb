from typing import Any

from django.core.files import File
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from claims.readers.lines import tidy
from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.example.actions import request_example
from workspace.imports import serializers
from workspace.imports.models import Upload
from workspace.imports.uploads import add_files, discard_upload, request_preview, start_import
from workspace.jobs.api import STARTED, started


class Imports(mixins.RetrieveModelMixin, viewsets.GenericViewSet[Upload]):
    """An upload is its owner's alone, and is there until its import ends."""

    queryset = Upload.objects.none()
    serializer_class = serializers.UploadSerializer
    write_role = Role.ANALYST

    def get_queryset(self) -> QuerySet[Upload]:
        return Upload.objects.filter(owner=signed_in(self.request))

    @extend_schema(
        request={"multipart/form-data": serializers.NewImportSerializer},
        responses={202: serializers.UploadedSerializer},
    )
    def create(self, request: Request) -> Response:
        """Uploads files, and then imports them, previews them, or waits for more."""
        given, user = validated(serializers.NewImportSerializer, request.data), signed_in(request)
        upload = Upload(
            owner=user,
            use=given["use"],
            confidential=given["confidential"],
            collection=given["collection"],
            choices=[{"columns": given.get("columns", {}), "date_order": given["date_order"]}],
        )
        add_files(upload, _named_files(given), actor=user)
        if given["then"] == "import":
            start_import(upload, actor=user)
        elif given["then"] == "preview":
            request_preview(upload, actor=user)
        return Response({"id": upload.pk, "job": upload.job_id}, status=202)

    @extend_schema(
        request={"multipart/form-data": serializers.FilesSerializer}, responses={204: None}
    )
    @action(detail=True, methods=["post"])
    def files(self, request: Request, pk: str) -> Response:
        """Adds files to an upload that is waiting."""
        given = validated(serializers.FilesSerializer, request.data)
        add_files(self.get_object(), _named_files(given), actor=signed_in(request))
        return Response(status=204)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=True, methods=["post"])
    def preview(self, request: Request, pk: str) -> Response:
        """Fills in `previews`. With no table or unclear date to show, it starts the import."""
        return started(request_preview(self.get_object(), actor=signed_in(request)))

    @extend_schema(request=serializers.StartImportSerializer, responses=STARTED)
    @action(detail=True, methods=["post"])
    def start(self, request: Request, pk: str) -> Response:
        """Starts the import, with any corrections to the preview."""
        tables = validated(serializers.StartImportSerializer, request.data)["tables"]
        return started(start_import(self.get_object(), tables, actor=signed_in(request)))

    def destroy(self, request: Request, pk: str) -> Response:
        """Deletes the files without importing them."""
        discard_upload(self.get_object(), actor=signed_in(request))
        return Response(status=204)

    @extend_schema(request=None, responses=STARTED)
    @action(detail=False, methods=["post"], write_role=Role.ADMIN)
    def example(self, request: Request) -> Response:
        """Loads the example desk."""
        return started(request_example(actor=signed_in(request)))


def _named_files(given: dict[str, Any]) -> list[tuple[str, "File[bytes]"]]:
    names = given["path"] or [file.name for file in given["file"]]
    return list(zip(map(tidy, names), given["file"], strict=True))

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import OptionalText, validated
from workspace.example.actions import request_example
from workspace.imports.importing import start_import
from workspace.jobs.api import STARTED, started


class NewImportSerializer(serializers.Serializer[None]):
    file = serializers.FileField(max_length=200)
    collection = OptionalText(max_length=200)


class Imports(viewsets.ViewSet):
    write_role = Role.ADMIN

    @extend_schema(request=NewImportSerializer, responses=STARTED)
    def create(self, request: Request) -> Response:
        """Imports a file of evidence, as `import_corpus` does."""
        given = validated(NewImportSerializer, request.data)
        return started(start_import(**given, actor=signed_in(request)))

    @extend_schema(request=None, responses=STARTED)
    @action(detail=False, methods=["post"])
    def example(self, request: Request) -> Response:
        """Loads the example desk."""
        return started(request_example(actor=signed_in(request)))

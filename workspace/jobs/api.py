from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.jobs.actions import cancel_job, retry_job
from workspace.jobs.models import Job
from workspace.jobs.queries import JobFilter, filtered_jobs


class JobSerializer(serializers.ModelSerializer[Job]):
    result = serializers.JSONField(source="checkpoint", read_only=True)

    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "error", "result", "document", "created_at"]


class StartedSerializer(serializers.Serializer[None]):
    job = serializers.IntegerField()


class CreatedSerializer(StartedSerializer):
    id = serializers.IntegerField()


STARTED = {202: StartedSerializer}


def started(job: Job, **fields: object) -> Response:
    return Response({**fields, "job": job.pk}, status=202)


@extend_schema_view(list=extend_schema(parameters=[JobFilter]))
class Jobs(viewsets.ReadOnlyModelViewSet[Job]):
    queryset = Job.objects.none()
    serializer_class = JobSerializer

    def get_queryset(self) -> QuerySet[Job]:
        wanted = validated(JobFilter, self.request.query_params)
        return filtered_jobs(wanted, signed_in(self.request))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        cancel_job(self.get_object(), actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def retry(self, request: Request, pk: str) -> Response:
        retry_job(self.get_object(), actor=signed_in(request))
        return self.retrieve(request)

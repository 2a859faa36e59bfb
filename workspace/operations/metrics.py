"""Figures for Prometheus: this web process's requests, and the whole desk's work."""

import logging
import time
from collections.abc import Iterator

from django.db.models import Count, Min
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from rest_framework.request import Request
from rest_framework.views import APIView

from evidence.models import Passage
from workspace.accounts.models import Role
from workspace.audit.models import AuditHead
from workspace.jobs.models import Job
from workspace.operations.health import Handler

logger = logging.getLogger(__name__)

_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")
_REQUESTS = Histogram(
    "claim_workspace_request_seconds",
    "Time until a response starts, in this process.",
    ["view", "method", "status"],
    buckets=(0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 3, 10),
)


def measure_requests(handle: Handler) -> Handler:
    def measure(request: HttpRequest) -> HttpResponseBase:
        began = time.perf_counter() - getattr(request, "scope", {}).get("waited", 0)
        response = handle(request)
        seconds = time.perf_counter() - began
        # Only names of ours, or a caller could fill the memory and the log with its own.
        facts = {
            "view": request.resolver_match.view_name if request.resolver_match else "",
            "method": request.method if request.method in _METHODS else "",
            "status": response.status_code,
        }
        _REQUESTS.labels(**facts).observe(seconds)
        logger.info("A request was answered", extra=facts | {"seconds": round(seconds, 3)})
        return response

    return measure


class _Desk(Collector):
    def collect(self) -> Iterator[Metric]:
        jobs = GaugeMetricFamily(
            "claim_workspace_jobs", "Jobs that wait, run or have failed.", labels=["kind", "state"]
        )
        counted = Job.objects.filter(state__in=[*Job.UNFINISHED, Job.State.FAILED])
        for kind, state, count in counted.values_list("kind", "state").annotate(Count("id")):
            jobs.add_metric([kind, state], count)
        yield jobs
        now = timezone.now()
        oldest = Job.objects.filter(state=Job.State.QUEUED).aggregate(at=Min("created_at"))["at"]
        yield GaugeMetricFamily(
            "claim_workspace_longest_wait_seconds",
            "The age of the oldest waiting job.",
            (now - (oldest or now)).total_seconds(),
        )
        yield GaugeMetricFamily(
            "claim_workspace_passages_to_index",
            "Passages that the index has yet to hear of.",
            Passage.objects.filter(indexed=False).count(),
        )
        yield CounterMetricFamily(
            "claim_workspace_audit_entries", "Audited actions.", AuditHead.objects.get().number
        )


class Metrics(APIView):
    read_role = Role.ADMIN

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        desk = CollectorRegistry()
        desk.register(_Desk())
        text = generate_latest() + generate_latest(desk)
        return HttpResponse(text, content_type=CONTENT_TYPE_LATEST)

"""What a load balancer asks: whether the process is alive, and whether it can serve."""

from collections.abc import Callable

from django.core.files.storage import default_storage
from django.http import HttpRequest, HttpResponseBase, JsonResponse

from workspace.jobs.queue import huey
from workspace.operations.migrating import is_migrated

Handler = Callable[[HttpRequest], HttpResponseBase]


def answer_probes(handle: Handler) -> Handler:
    """Middleware, because a probe comes by plain HTTP to a host name that we do not know."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        if request.path == "/healthz":
            return JsonResponse({"alive": True})
        if request.path != "/readyz":
            return handle(request)
        parts = {
            "database": _works(is_migrated),
            "queue": _works(lambda: huey.pending_count() >= 0),
            "storage": _works(lambda: default_storage.exists("readyz") is not None),
        }
        # With only the database, people can still read and decide, and jobs wait.
        return JsonResponse(parts, status=200 if parts["database"] else 503)

    return answer


def _works(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except Exception:  # Each client library has its own, and any of them means no.
        return False

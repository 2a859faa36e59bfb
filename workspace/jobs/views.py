from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from workspace.accounts.permissions import signed_in
from workspace.jobs.queries import visible_jobs
from workspace.live.events import position


def job_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"job/{pk}")
    job = get_object_or_404(visible_jobs(signed_in(request)), pk=pk)
    return render(request, "jobs/job.html", {"job": job, "live": live})

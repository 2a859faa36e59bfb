from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from workspace.accounts.models import Role
from workspace.accounts.permissions import requires, signed_in
from workspace.jobs.models import Job, Kind
from workspace.jobs.queries import JobFilter, filtered_jobs, visible_jobs
from workspace.live.events import position
from workspace.pages.lists import filters_from, page_of


def job_page(request: HttpRequest, pk: int) -> HttpResponse:
    live = position(f"job/{pk}")
    job = get_object_or_404(visible_jobs(signed_in(request)), pk=pk)
    return render(request, "jobs/job.html", {"job": job, "live": live})


@requires(Role.ADMIN)
def jobs_page(request: HttpRequest) -> HttpResponse:
    wanted = filters_from(request, JobFilter)
    context = {
        "page": page_of(request, filtered_jobs(wanted, signed_in(request))),
        "wanted": wanted,
        "states": Job.State.choices,
        "kinds": Kind.choices,
    }
    return render(request, "jobs/list.html", context)

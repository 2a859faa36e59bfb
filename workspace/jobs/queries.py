from typing import Any

from django.db.models import Q, QuerySet
from rest_framework import serializers

from claims.models import Cau
from workspace.accounts.models import User
from workspace.jobs.models import Job, Kind


def visible_jobs(user: User) -> QuerySet[Job]:
    """Work on a document or on the spread graph is the whole desk's.

    Any other job is its starter's, and the admins'.
    """
    jobs = Job.objects.order_by("-id")
    shared = ~Q(document=None) | Q(kind=Kind.LEARN_SPREAD)
    return jobs if user.is_admin else jobs.filter(shared | Q(started_by=user.username))


class JobFilter(serializers.Serializer[None]):
    state = serializers.ChoiceField(Job.State.choices, default="", allow_blank=True)
    kind = serializers.ChoiceField(Kind.choices, default="", allow_blank=True)


def filtered_jobs(wanted: dict[str, Any], user: User) -> QuerySet[Job]:
    return visible_jobs(user).filter(**{name: value for name, value in wanted.items() if value})


def jobs_on(cau: Cau) -> list[Job]:
    """The checks and searches made for a CAU, newest first."""
    kinds = [Kind.READ_DOCUMENT, Kind.CHECK_CAUS, Kind.READ_REPORT, Kind.SEARCH, Kind.FETCH_PAGE]
    jobs = Job.objects.filter(document=cau.document_id, kind__in=kinds).order_by("-id")
    return [job for job in jobs if cau.pk in job.arguments.get("caus", [cau.pk])]

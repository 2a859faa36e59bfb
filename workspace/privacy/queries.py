from django.db.models import QuerySet

from claims.models import Screenshot
from workspace.accounts.models import User
from workspace.decisions.blindness import hidden_from
from workspace.review.models import Report


def screenshots() -> QuerySet[Screenshot]:
    return Screenshot.objects.select_related("document__latest").order_by("-id")


def reports_with_files(user: User) -> QuerySet[Report]:
    reports = Report.objects.exclude(file="").exclude(cau__in=hidden_from(user))
    return reports.select_related("cau").order_by("-id")

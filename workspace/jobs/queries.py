from django.db.models import Q, QuerySet

from workspace.accounts.models import User
from workspace.jobs.models import Job


def visible_jobs(user: User) -> QuerySet[Job]:
    """Work on a document is the whole desk's. Any other job is its starter's, and the admins'."""
    jobs = Job.objects.order_by("-id")
    return jobs if user.is_admin else jobs.filter(~Q(document=None) | Q(started_by=user.username))

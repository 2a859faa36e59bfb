"""Starting the feeds that are due. Every worker calls this, and one of them wins."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from workspace.accounts.actors import Automatic
from workspace.connectors.models import Feed, Visit
from workspace.connectors.queries import FRESH_FOR
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job


def start_due_feed() -> None:
    """One at a time, so that slow sites never take up all of a worker's threads."""
    now = timezone.now()
    due = Feed.objects.filter(is_on=True, due_at__lte=now)
    feed = due.order_by("due_at").first()
    if not feed or Job.objects.filter(kind=Kind.READ_FEED, state__in=Job.UNFINISHED).exists():
        return
    with transaction.atomic():
        if due.filter(pk=feed.pk).update(due_at=now + timedelta(minutes=feed.minutes)):
            start_job(Kind.READ_FEED, by=Automatic.username, feed=feed.pk)


def forget_old_fetches() -> None:
    """A feed's own row says how its last reading went."""
    old = timezone.now() - FRESH_FOR
    Visit.objects.filter(at__lt=old).delete()
    scheduled = Job.objects.filter(kind=Kind.READ_FEED, started_by=Automatic.username)
    scheduled.filter(created_at__lt=old).exclude(state__in=Job.UNFINISHED).delete()

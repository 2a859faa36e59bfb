"""What a page offers for each of the queue's filters."""

from django.utils.translation import gettext as _

from claims.models import Cau
from evidence.verdict_names import VERDICT_NAMES
from workspace.accounts.queries import colleagues
from workspace.queue.filters import STAGES
from workspace.queue.models import Tag


def filter_choices() -> dict[str, object]:
    people = colleagues()
    named = [(str(person.pk), person) for person in people]
    return {
        "stages": STAGES.items(),
        "verdicts": VERDICT_NAMES.items(),
        "colleagues": people,
        "assignees": [("me", _("Me")), ("nobody", _("Nobody")), *named],
        "tags": Tag.objects.values_list("name", "name").distinct(),
        "statuses": Cau.Status.choices,
    }

from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management.base import CommandError


class Command(createsuperuser.Command):
    """Stands in for Django's command of this name, which would leave no audit entry."""

    help = "Not used here: see adduser."
    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        raise CommandError(
            "This workspace has no superusers. Run `claim-workspace adduser NAME --role admin`."
        )

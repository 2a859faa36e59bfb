from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from claims.errors import BadValue
from workspace.accounts import actions
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import User
from workspace.management.base import WorkspaceCommand, ask_password


class Command(WorkspaceCommand):
    """Stands in for Django's command of this name, which would leave no audit entry."""

    help = "Sets a person's password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("name")
        parser.add_argument(
            "--reset-totp", action="store_true", help="Also turn off two-step sign-in."
        )

    def handle(self, *args: Any, name: str, reset_totp: bool, **options: Any) -> None:
        user = User.objects.filter(username=name).first()
        if user is None:
            raise BadValue(f"Nobody is called “{name}”.", "Add them with adduser.")
        password = ask_password()
        with transaction.atomic():
            actions.set_password(user, password, actor=CommandLine())
            if reset_totp and user.has_totp:
                actions.reset_totp(user, actor=CommandLine())
        self.emit(
            {"id": user.pk, "username": name, "has_totp": user.has_totp},
            f"Set the password of {name}. Two-step sign-in is {'on' if user.has_totp else 'off'}.",
        )

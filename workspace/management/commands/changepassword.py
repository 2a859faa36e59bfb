from argparse import ArgumentParser
from typing import Any

from claims.errors import BadValue
from workspace.accounts.actions import set_password
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import User
from workspace.management.base import WorkspaceCommand, ask_password


class Command(WorkspaceCommand):
    """Stands in for Django's command of this name, which would leave no audit entry."""

    help = "Sets a person's password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = User.objects.filter(username=name).first()
        if user is None:
            raise BadValue(f"Nobody is called “{name}”.", "Add them with adduser.")
        set_password(user, ask_password(), actor=CommandLine())
        self.emit({"id": user.pk, "username": name}, f"Set the password of {name}.")

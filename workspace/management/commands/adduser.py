from argparse import ArgumentParser
from typing import Any

from django.db import transaction

from workspace.accounts.actions import add_user, issue_token
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import Role
from workspace.management.base import WorkspaceCommand, ask_password


class Command(WorkspaceCommand):
    help = "Adds a person."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("name")
        parser.add_argument("--role", choices=Role.values, required=True)
        parser.add_argument(
            "--token", action="store_true", help="Print an API token, and ask for no password."
        )

    def handle(self, *args: Any, name: str, role: str, token: bool, **options: Any) -> None:
        password = None if token else ask_password()
        with transaction.atomic():
            user = add_user(name, Role(role), password, actor=CommandLine())
            key = issue_token(user, "adduser", actor=CommandLine()) if token else None
        added = f"Added {user} as {role}."
        self.emit(
            {"id": user.pk, "username": user.username, "role": role, "token": key},
            f"{added} This API token is shown once:\n{key}" if key else added,
        )

"""Who an action is done by."""

from dataclasses import dataclass

from workspace.accounts.models import Role, User


@dataclass(frozen=True)
class CommandLine:
    """Whoever runs a command. They can read the home folder, so no role holds them back."""

    # A username cannot hold a space, so no account can pass for this.
    username: str = "command line"

    def holds(self, role: Role) -> bool:
        return True


@dataclass(frozen=True)
class Automatic(CommandLine):
    """The workspace itself, where a change that it notices has to go on the record."""

    username: str = "automatic check"


Actor = User | CommandLine


def actor_named(username: str) -> Actor:
    """The actor whom a job works for."""
    return (
        CommandLine() if username == CommandLine.username else User.objects.get(username=username)
    )

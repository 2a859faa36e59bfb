"""Failures that a person can act on. Each has a stable code, a cause and a next step."""

from django.utils.translation import gettext as _


class Problem(Exception):
    """Shown to the user as it is, with no traceback."""

    code = "CW000"

    def __init__(self, cause: str, next_step: str = "") -> None:
        super().__init__(cause, next_step)
        self.cause = cause
        self.next_step = next_step

    def __str__(self) -> str:
        return f"{self.cause} {self.next_step}".strip()


class UnreadableFile(Problem):
    code = "CW101"


class BadRow(Problem):
    code = "CW102"


class BadValue(Problem):
    code = "CW103"


class TooLarge(Problem):
    code = "CW104"


class ModelUnavailable(Problem):
    code = "CW201"


class NotAllowed(Problem):
    code = "CW301"


class Conflict(Problem):
    """The thing changed, or was never in a state that allows the request."""

    code = "CW302"


class AlreadyDone(Conflict):
    def __init__(self) -> None:
        super().__init__(_("Someone has already done this."), _("Reload the page."))


class Collision(Conflict):
    """A save over a newer version. It carries both, so that a person can choose."""

    code = "CW303"

    def __init__(self, cause: str, next_step: str, **versions: object) -> None:
        super().__init__(cause, next_step)
        self.versions = versions

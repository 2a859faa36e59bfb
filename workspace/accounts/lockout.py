"""The limit on wrong passwords and codes.

It counts by username alone, since behind a proxy the whole desk shares one address. The count is
in the database, since a cache belongs to one process and can be crowded out with other names.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from claims.errors import NotAllowed
from workspace.accounts.models import Guess, User

GUESSES_ALLOWED = 5
WINDOW = timedelta(minutes=15)


@contextmanager
def counted_guess(username: str) -> Iterator[None]:
    """Guards a check that raises if the guess is wrong. Use it outside any transaction."""
    Guess.objects.filter(at__lte=timezone.now() - WINDOW).delete()
    # Written before it is counted, so that guesses sent all at once cannot pass the limit.
    guess = Guess.objects.create(username_hash=_hashed(username))
    others = Guess.objects.filter(username_hash=guess.username_hash).exclude(pk=guess.pk)
    latest = list(others.order_by("-at")[:GUESSES_ALLOWED])
    if len(latest) == GUESSES_ALLOWED:
        guess.delete()
        minutes = math.ceil((latest[-1].at + WINDOW - guess.at) / timedelta(minutes=1))
        raise NotAllowed(
            _("There have been too many wrong passwords or codes."),
            _("Try again in %(minutes)d min, or ask an admin for a link to set a new password.")
            % {"minutes": max(minutes, 1)},
        )
    yield
    # Only this one: the right password must not buy more guesses at the code.
    guess.delete()


def forget_guesses(username: str) -> None:
    Guess.objects.filter(username_hash=_hashed(username)).delete()


def _hashed(username: str) -> str:
    name = User.normalize_username(username).casefold()
    return salted_hmac("lock-out", name, algorithm="sha256").hexdigest()

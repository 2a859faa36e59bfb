"""API tokens, and the one-time link that creates the first admin."""

import hashlib
from datetime import timedelta

from django.core import signing
from django.utils.translation import gettext as _
from rest_framework import authentication, exceptions

from workspace.accounts.models import ApiToken, Role, User

_SETUP_LIFETIME = timedelta(days=1)


def hash_key(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def token_holder(key: str) -> User | None:
    return User.objects.filter(tokens__sha256=hash_key(key), is_active=True).first()


class TokenAuthentication(authentication.TokenAuthentication):
    model = ApiToken

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        if user := token_holder(key):
            return user, None
        raise exceptions.AuthenticationFailed(_("That token is not valid. Ask an admin for one."))


def needs_first_admin() -> bool:
    return not User.objects.filter(role=Role.ADMIN).exists()


def make_setup_key() -> str:
    return _setup_signer().sign("admin")


def is_setup_key(key: str) -> bool:
    """A key works until there is an admin, which is what makes it one-time."""
    try:
        _setup_signer().unsign(key, max_age=_SETUP_LIFETIME)
    except signing.BadSignature:
        return False
    return needs_first_admin()


def _setup_signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="first admin", sep=".")

"""API tokens, invitations, and the one-time link that creates the first admin."""

import hashlib
from datetime import timedelta

from django.core import signing
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import authentication, exceptions

from workspace.accounts.models import ApiToken, Role, User

_SETUP_LIFETIME = timedelta(days=1)
# Noting every use would make each read wait its turn as a write.
_LAST_USE_PRECISION = timedelta(minutes=1)


def hash_key(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def token_holder(key: str) -> User | None:
    tokens = ApiToken.objects.filter(sha256=hash_key(key), user__is_active=True)
    token = tokens.select_related("user").first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used_at is None or now - token.last_used_at > _LAST_USE_PRECISION:
        tokens.update(last_used_at=now)
    return token.user


def invited_user(key: str) -> User | None:
    return User.objects.filter(
        invitation__sha256=hash_key(key), invitation__expires_at__gt=timezone.now(), is_active=True
    ).first()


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

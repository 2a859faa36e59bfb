"""The six-digit codes of two-step sign-in."""

from base64 import b64encode
from dataclasses import dataclass

from allauth.mfa.adapter import get_adapter
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal import auth
from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from claims.errors import BadValue
from workspace.accounts.lockout import counted_guess
from workspace.accounts.models import User


@dataclass(frozen=True)
class Offer:
    """A new secret for an authenticator app. It is not stored until a code confirms it."""

    secret: str
    uri: str
    qr_code: str


def make_offer(user: User) -> Offer:
    secret = auth.generate_totp_secret()
    uri = get_adapter().build_totp_url(user, secret)
    picture = b64encode(get_adapter().build_totp_svg(uri).encode()).decode()
    return Offer(secret, uri, f"data:image/svg+xml;base64,{picture}")


def enrol(user: User, secret: str, code: str) -> None:
    data = {"secret": secret, "step": _step_of(code, secret, after=0)}
    Authenticator.objects.create(user=user, type=Authenticator.Type.TOTP, data=data)


def check_code(user: User, code: str) -> None:
    """A code works once. allauth notes used codes in a cache, which other processes do not see."""
    with counted_guess(user.username), transaction.atomic():
        phone = Authenticator.objects.select_for_update().filter(user=user).first()
        if phone is None:
            raise BadValue(_("Two-step sign-in is already off."), _("Sign in without a code."))
        phone.data["step"] = _step_of(code, phone.data["secret"], after=phone.data["step"])
        phone.save(update_fields=["data"])


def _step_of(code: str, secret: str, after: int) -> int:
    digits = "".join(code.split())
    for step in auth.yield_hotp_counters_from_time():
        expected = auth.format_hotp_value(auth.hotp_value(secret, step))
        if step > after and constant_time_compare(digits, expected):
            return step
    raise BadValue(
        _("That code is wrong, or has been used."),
        _("Wait for the next one, and check that the phone's clock is right."),
    )

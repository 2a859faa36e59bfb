"""What people do to their own accounts.

A password or code is checked before the action begins. Inside it, the refusal would roll back
the count of wrong guesses.
"""

from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from workspace.accounts import totp
from workspace.accounts.actions import remove_totp, store_password
from workspace.accounts.lockout import counted_guess
from workspace.accounts.models import Role, User
from workspace.accounts.tokens import invited_user
from workspace.audit.log import action, record
from workspace.audit.models import Action


def change_password(old_password: str, password: str, *, actor: User) -> None:
    _check_password(actor, old_password)
    _set_own_password(password, actor=actor)


def turn_off_totp(password: str, code: str, *, actor: User) -> None:
    if password:
        _check_password(actor, password)
    elif code:
        totp.check_code(actor, code)
    else:
        raise BadValue(_("This needs proof that it is you."), _("Give a code or your password."))
    _remove_own_totp(actor=actor)


@action(Role.ANALYST)
def accept_invitation(key: str, password: str, *, actor: User) -> None:
    if invited_user(key) != actor:
        raise Conflict(_("This link has just been used."), _("Ask an admin for a new link."))
    _set_own_password(password, actor=actor)


@action(Role.ANALYST)
def turn_on_totp(secret: str, code: str, *, actor: User) -> None:
    if actor.has_totp:
        raise Conflict(
            _("Two-step sign-in is already on."), _("To move it to a new phone, turn it off first.")
        )
    totp.enrol(actor, secret, code)
    record(Action.TOTP_ENABLED, actor, actor=actor)


@action(Role.ANALYST)
def choose_time_zone(time_zone: str, *, actor: User) -> None:
    if time_zone == actor.time_zone:
        return
    before = {"time_zone": actor.time_zone}
    actor.time_zone = time_zone
    actor.save(update_fields=["time_zone"])
    record(Action.USER_CHANGED, actor, actor=actor, before=before, after={"time_zone": time_zone})


@action(Role.ANALYST)
def link_identity(issuer: str, subject: str, *, actor: User) -> None:
    actor.oidc_issuer, actor.oidc_subject = issuer, subject
    actor.save(update_fields=["oidc_issuer", "oidc_subject"])
    record(Action.IDENTITY_LINKED, actor, actor=actor, after={"issuer": issuer, "subject": subject})


@action(Role.ANALYST)
def _set_own_password(password: str, *, actor: User) -> None:
    store_password(actor, password)
    record(Action.PASSWORD_SET, actor, actor=actor)


@action(Role.ANALYST)
def _remove_own_totp(*, actor: User) -> None:
    remove_totp(actor)
    record(Action.TOTP_DISABLED, actor, actor=actor)


def _check_password(user: User, password: str) -> None:
    with counted_guess(user.username):
        if not user.check_password(password):
            raise BadValue(_("That is not your current password."), _("Type it again."))

"""What admins do to accounts."""

import secrets
from datetime import timedelta

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from workspace.accounts.actors import Actor
from workspace.accounts.lockout import forget_guesses
from workspace.accounts.models import ApiToken, Invitation, Role, User
from workspace.accounts.tokens import hash_key, needs_first_admin
from workspace.audit.log import action, record
from workspace.audit.models import Action

_INVITATION_LIFETIME = timedelta(days=7)


@action(Role.ADMIN)
def add_user(
    username: str, role: Role, password: str | None, email: str = "", *, actor: Actor
) -> User:
    """With no password, the account works by invitation, single sign-on or API token."""
    user = User(username=User.normalize_username(username), role=role, email=email.lower())
    if User.objects.filter(username__iexact=user.username).exists():
        raise Conflict(
            _("There is already someone called “%(name)s”.") % {"name": username},
            _("Choose another name."),
        )
    _require_own_email(user)
    user.set_unusable_password()
    try:
        user.full_clean()
    except ValidationError as error:
        raise BadValue(" ".join(error.messages)) from error
    user.save()
    if password is not None:
        store_password(user, password)
    record(Action.USER_ADDED, user, actor=actor, after=_details(user))
    return user


@action(Role.ADMIN)
def add_first_admin(username: str, password: str, *, actor: Actor) -> User:
    if not needs_first_admin():
        raise Conflict(_("This workspace already has an admin."), _("Sign in instead."))
    return add_user(username, Role.ADMIN, password, actor=actor)


@action(Role.ADMIN)
def invite_user(username: str, role: Role, email: str, *, actor: Actor) -> tuple[User, str]:
    user = add_user(username, role, None, email, actor=actor)
    return user, issue_invitation(user, actor=actor)


@action(Role.ADMIN)
def issue_invitation(user: User, *, actor: Actor) -> str:
    """The key of a new link, which replaces any earlier one."""
    _require_someone_else(user, actor)
    _require_active(user)
    key = secrets.token_urlsafe(32)
    expires_at = timezone.now() + _INVITATION_LIFETIME
    Invitation.objects.update_or_create(
        user=user, defaults={"sha256": hash_key(key), "expires_at": expires_at}
    )
    record(Action.USER_INVITED, user, actor=actor)
    return key


@action(Role.ADMIN)
def change_user(user: User, role: Role, email: str, *, actor: Actor) -> None:
    user.refresh_from_db()
    before = _details(user)
    if role != Role.ADMIN:
        _require_another_admin(user)
    if email.lower() != user.email:
        user.oidc_issuer = user.oidc_subject = ""
    user.role, user.email = role, email.lower()
    _require_own_email(user)
    if _details(user) != before:
        user.save()
        record(Action.USER_CHANGED, user, actor=actor, before=before, after=_details(user))


@action(Role.ADMIN)
def deactivate_user(user: User, reason: str = "", *, actor: Actor) -> None:
    _require_active(user)
    _require_another_admin(user)
    user.is_active = False
    user.deactivations += 1
    user.save()
    Invitation.objects.filter(user=user).delete()
    for token in user.tokens.all():
        revoke_token(token, actor=actor)
    record(Action.USER_DEACTIVATED, user, actor=actor, reason=reason)


@action(Role.ADMIN)
def reactivate_user(user: User, *, actor: Actor) -> None:
    if not User.objects.filter(pk=user.pk, is_active=False).update(is_active=True):
        raise Conflict(_("This person is already active."), _("Reload the page."))
    user.refresh_from_db()
    record(Action.USER_REACTIVATED, user, actor=actor)


@action(Role.ADMIN)
def set_password(user: User, password: str, *, actor: Actor) -> None:
    store_password(user, password)
    record(Action.PASSWORD_SET, user, actor=actor)


@action(Role.ADMIN)
def reset_totp(user: User, *, actor: Actor) -> None:
    """For someone who has lost their phone."""
    _require_someone_else(user, actor)
    remove_totp(user)
    record(Action.TOTP_DISABLED, user, actor=actor)


@action(Role.ADMIN)
def issue_token(user: User, name: str = "", *, actor: Actor) -> str:
    _require_active(user)
    key = secrets.token_hex(20)
    token = ApiToken.objects.create(user=user, name=name, sha256=hash_key(key))
    record(Action.TOKEN_ISSUED, user, actor=actor, after={"token": token.pk, "name": name})
    return key


@action(Role.ADMIN)
def revoke_token(token: ApiToken, *, actor: Actor) -> None:
    deleted, _counts = ApiToken.objects.filter(pk=token.pk).delete()
    if not deleted:
        raise Conflict(_("That token is already revoked."), _("Reload the page."))
    before = {"token": token.pk, "name": token.name}
    record(Action.TOKEN_REVOKED, token.user, actor=actor, before=before)


def store_password(user: User, password: str) -> None:
    """A new password also ends the person's sessions, their invitation and any lock-out."""
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise BadValue(" ".join(error.messages), _("Choose another password.")) from error
    user.set_password(password)
    user.save(update_fields=["password"])
    Invitation.objects.filter(user=user).delete()
    forget_guesses(user.username)


def remove_totp(user: User) -> None:
    deleted, _counts = user.authenticator_set.all().delete()
    if not deleted:
        raise Conflict(_("Two-step sign-in is already off."), _("Sign in without a code."))


def _details(user: User) -> dict[str, str]:
    return {"role": user.role} | ({"email": user.email} if user.email else {})


def _require_active(user: User) -> None:
    user.refresh_from_db()
    if not user.is_active:
        raise Conflict(_("This person is deactivated."), _("Reactivate them first."))


def _require_another_admin(user: User) -> None:
    others = User.objects.filter(role=Role.ADMIN, is_active=True).exclude(pk=user.pk)
    if user.is_admin and not others.exists():
        raise Conflict(_("This is the last active admin."), _("Make someone else an admin first."))


def _require_own_email(user: User) -> None:
    if user.email and User.objects.filter(email=user.email).exclude(pk=user.pk).exists():
        raise Conflict(
            _("Someone else already has the address %(email)s.") % {"email": user.email},
            _("Remove it from their account first."),
        )


def _require_someone_else(user: User, actor: Actor) -> None:
    """Otherwise an admin's open session would stand in for their password."""
    if user == actor:
        raise Conflict(_("This is your own account."), _("Change it on your account page."))

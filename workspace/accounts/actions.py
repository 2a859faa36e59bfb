import secrets

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from workspace.accounts.actors import Actor
from workspace.accounts.models import ApiToken, Role, User
from workspace.accounts.tokens import hash_key, needs_first_admin
from workspace.audit.log import action, record
from workspace.audit.models import Action


@action(Role.ADMIN)
def add_user(username: str, role: Role, password: str | None, *, actor: Actor) -> User:
    """With no password, the account works by API token alone."""
    user = User(username=User.normalize_username(username), role=role)
    if User.objects.filter(username__iexact=user.username).exists():
        raise Conflict(
            _("There is already someone called “%(name)s”.") % {"name": username},
            _("Choose another name."),
        )
    _set_password(user, password)
    record(Action.USER_ADDED, user, actor=actor, after={"role": role})
    return user


@action(Role.ADMIN)
def add_first_admin(username: str, password: str, *, actor: Actor) -> User:
    if not needs_first_admin():
        raise Conflict(_("This workspace already has an admin."), _("Sign in instead."))
    return add_user(username, Role.ADMIN, password, actor=actor)


@action(Role.ADMIN)
def set_password(user: User, password: str, *, actor: Actor) -> None:
    _set_password(user, password)
    record(Action.PASSWORD_SET, user, actor=actor)


@action(Role.ADMIN)
def issue_token(user: User, *, actor: Actor) -> str:
    key = secrets.token_hex(20)
    token = ApiToken.objects.create(user=user, sha256=hash_key(key))
    record(Action.TOKEN_ISSUED, user, actor=actor, after={"token": token.pk})
    return key


def _set_password(user: User, password: str | None) -> None:
    try:
        if password is not None:
            validate_password(password, user)
        user.set_password(password)
        user.full_clean()
    except ValidationError as error:
        raise BadValue(" ".join(error.messages)) from error
    user.save()

from typing import Any, ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Role(models.TextChoices):
    """Each role may do all that the ones before it may."""

    ANALYST = "analyst", _("Analyst")
    SUPERVISOR = "supervisor", _("Supervisor")
    ADMIN = "admin", _("Admin")


class User(AbstractBaseUser):
    username = models.CharField(
        _("username"), max_length=150, unique=True, validators=[UnicodeUsernameValidator()]
    )
    role = models.CharField(_("role"), max_length=16, choices=Role)
    email = models.EmailField(_("e-mail"), blank=True)
    # Who the single sign-on provider first said that the e-mail belongs to.
    oidc_issuer = models.TextField(blank=True)
    oidc_subject = models.TextField(blank=True)
    time_zone = models.CharField(max_length=64, blank=True)
    is_active = models.BooleanField(default=True)
    deactivations = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()
    authenticator_set: models.Manager[Any]  # From allauth, which has no types.

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["email"], condition=~models.Q(email=""), name="one_person_per_email"
            )
        ]

    def get_session_auth_hash(self) -> str:
        """Changes on deactivation, so that reactivating someone revives none of their sessions."""
        return f"{super().get_session_auth_hash()}.{self.deactivations}"

    def holds(self, role: Role) -> bool:
        return self.is_active and Role.values.index(self.role) >= Role.values.index(role)

    @property
    def is_supervisor(self) -> bool:
        return self.holds(Role.SUPERVISOR)

    @property
    def is_admin(self) -> bool:
        return self.holds(Role.ADMIN)

    @property
    def has_totp(self) -> bool:
        return self.authenticator_set.exists()


class ApiToken(models.Model):
    """Only a hash is kept, so a copy of the database lets nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=100, blank=True)
    sha256 = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.user} #{self.pk}"


class Invitation(models.Model):
    """The one link with which a person may set their password. Only its hash is kept."""

    user = models.OneToOneField(User, models.CASCADE, related_name="invitation")
    sha256 = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_open(self) -> bool:
        return self.expires_at > timezone.now()


class Guess(models.Model):
    """A password or code that was wrong, or is still being checked."""

    # Keyed, because people type passwords into the username field.
    username_hash = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return str(self.at)

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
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
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: BaseUserManager["User"] = BaseUserManager()

    USERNAME_FIELD = "username"

    def holds(self, role: Role) -> bool:
        return self.is_active and Role.values.index(self.role) >= Role.values.index(role)

    @property
    def is_supervisor(self) -> bool:
        return self.holds(Role.SUPERVISOR)

    @property
    def is_admin(self) -> bool:
        return self.holds(Role.ADMIN)


class ApiToken(models.Model):
    """Only a hash is kept, so a copy of the database lets nobody in."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    sha256 = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.user} #{self.pk}"

from django.db import models
from django.utils.translation import gettext_lazy as _

from claims.models import Cau
from workspace.accounts.models import User
from workspace.decisions.models import Step


class Comment(models.Model):
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="comments")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.text


class Notification(models.Model):
    class Kind(models.TextChoices):
        MENTIONED = "mentioned", _("You were mentioned")
        ASSIGNED = "assigned", _("A claim was assigned to you")
        STEP = "step", _("A decision changed")
        OPINION_ASKED = "opinion_asked", _("Your second opinion is wanted")
        OPINION_GIVEN = "opinion_given", _("A second opinion was given")

    user = models.ForeignKey(User, models.CASCADE, related_name="notifications")
    kind = models.CharField(max_length=16, choices=Kind)
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="+")
    comment = models.ForeignKey(Comment, models.PROTECT, null=True, related_name="+")
    step = models.ForeignKey(Step, models.PROTECT, null=True, related_name="+")
    by = models.CharField(max_length=150)
    at = models.DateTimeField(auto_now_add=True)
    is_read = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.kind


class Presence(models.Model):
    """A page that is open. It is no one's work, so it is not audited."""

    cau = models.ForeignKey(Cau, models.CASCADE, related_name="presence")
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cau", "user"], name="one_presence")]

    def __str__(self) -> str:
        return str(self.user)

from django.db import models
from django.utils.translation import gettext_lazy as _

from workspace.accounts.models import User
from workspace.jobs.models import Job


class Use(models.TextChoices):
    EVIDENCE = "evidence", _("Evidence")
    CHECK = "check", _("Text to check")
    BOTH = "both", _("Both")


class Upload(models.Model):
    """Files on their way in. They and this row go when the import ends, or is abandoned."""

    owner = models.ForeignKey(User, models.PROTECT, related_name="+")
    use = models.CharField(max_length=16, choices=Use)
    confidential = models.BooleanField(default=False)
    collection = models.CharField(max_length=200, blank=True)
    choices = models.JSONField(default=list)  # What its owner said about its tables.
    previews = models.JSONField(null=True)  # Null until its files have been looked through.
    job = models.ForeignKey(Job, models.PROTECT, null=True, related_name="+")  # The latest.
    touched_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"upload #{self.pk}"


class StoredFile(models.Model):
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="files")
    name = models.TextField()  # With its folders, as its owner knows it.
    key = models.CharField(max_length=100)  # In the storage.
    size = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return self.name

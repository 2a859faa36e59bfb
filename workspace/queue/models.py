from django.db import models

from claims.models import Cau
from workspace.accounts.models import User


class Assignment(models.Model):
    cau = models.OneToOneField(Cau, models.PROTECT, primary_key=True, related_name="assignment")
    user = models.ForeignKey(User, models.PROTECT, related_name="assignments")

    def __str__(self) -> str:
        return str(self.user)


class Tag(models.Model):
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="tags")
    name = models.CharField(max_length=40, db_index=True)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["cau", "name"], name="one_tag_a_name")]

    def __str__(self) -> str:
        return self.name


class SavedView(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="views")
    name = models.CharField(max_length=60)
    query = models.TextField(blank=True)  # The queue's filters, as in its address.

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_view_a_name")]

    def __str__(self) -> str:
        return self.name

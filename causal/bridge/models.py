from django.db import models

from claims.models import Cau


class Backfill(models.Model):
    """A CAU's states before its first snapshot.

    They are not snapshots, because nobody saw them at the time and no decision rests on them.
    """

    cau = models.OneToOneField(Cau, models.CASCADE, primary_key=True, related_name="+")
    states = models.JSONField()  # Oldest first: the day from which each holds, and its features.
    inputs = models.CharField(max_length=64)  # A hash of what would make them differ.

    def __str__(self) -> str:
        return str(self.cau)

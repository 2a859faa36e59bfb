from django.db import models


class Stream(models.Model):
    """The events of one job, document, CAU or person, named like "job/12"."""

    name = models.CharField(max_length=60, primary_key=True)
    last = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.name


class Event(models.Model):
    """Durable and numbered, so that any process can serve it and a client can resume."""

    stream = models.ForeignKey(Stream, models.CASCADE, related_name="events")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=20)
    data = models.JSONField()
    at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["stream", "number"], name="one_event_a_number")
        ]

    def __str__(self) -> str:
        return f"{self.stream_id} #{self.number}"

from django.db import models


class Publisher(models.Model):
    """The desk as its ClaimReviews name it. There is one row at most."""

    name = models.CharField(max_length=100, blank=True)
    url = models.URLField(max_length=2000, blank=True)

    def __str__(self) -> str:
        return self.name


def the_publisher() -> Publisher:
    return Publisher.objects.first() or Publisher()

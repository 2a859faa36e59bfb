"""What was seen of claims' spread, what the desk did about it, and what follows from both."""

from datetime import UTC, datetime
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from causal.spread import types
from claims.models import Cau
from workspace.accounts.models import User


class History(models.TextChoices):
    """Observations that share a clock. Each has its own graphs, and no two are ever pooled."""

    DATED = "dated", _("By date")
    NUMBERED = "numbered", _("By step number")
    SIMULATED = "simulated", _("Simulated")


def time_of(history: str, number: float) -> types.Time:
    """A time is stored as one number: a step's own, or the seconds since 1970."""
    return number if history == History.NUMBERED else datetime.fromtimestamp(number, UTC)


def number_of(time: types.Time) -> float:
    return time.timestamp() if isinstance(time, datetime) else time


class Series(models.Model):
    """The observations that a file gives under one claim's name, or of posts with one wording."""

    class Kind(models.TextChoices):
        COUNTS = "counts", _("Counts")
        POSTS = "posts", _("Posts")

    # A hash, so that importing again finds the series even after its text was redacted.
    key = models.CharField(max_length=64, unique=True)
    history = models.CharField(max_length=16, choices=History)
    kind = models.CharField(max_length=16, choices=Kind)
    text = models.TextField()
    # A file that names a claim vouches that it is one. A chat's messages are mostly not.
    is_named = models.BooleanField()
    pages = models.JSONField(default=list)  # The page keys of its posts, and of their links.
    totals = models.JSONField(default=list)  # The columns that are running totals.
    actions = models.JSONField(default=list)
    step = models.FloatField(null=True)  # The usual gap in the file that it came in.
    rows = models.PositiveIntegerField(default=0)
    caus = models.ManyToManyField(Cau, through="Match", related_name="series")
    # The newest revision of any CAU when it was last matched. None until it has been.
    compared_to = models.PositiveBigIntegerField(null=True)
    is_settled = models.BooleanField(default=False)  # By a person, so the machine leaves it.

    def __str__(self) -> str:
        return self.text


class Observation(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="observations")
    key = models.CharField(max_length=64)  # Of its time or, for a post, of the post.
    time = models.FloatField()
    values = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "key"], name="one_observation")]

    def __str__(self) -> str:
        return str(self.values)


class Match(models.Model):
    class By(models.TextChoices):
        ID = "id", _("By id")
        ADDRESS = "address", _("By address")
        WORDING = "wording", _("By wording")
        PERSON = "person", _("By a person")

    series = models.ForeignKey(Series, models.CASCADE, related_name="matches")
    cau = models.ForeignKey(Cau, models.PROTECT, related_name="+")
    by = models.CharField(max_length=16, choices=By)
    cau_revision = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["series", "cau"], name="one_match")]

    def __str__(self) -> str:
        return self.by


class Response(models.Model):
    """An action really taken against a claim. A published decision is one too, with no row here."""

    cau = models.ForeignKey(Cau, models.PROTECT, related_name="responses")
    action = models.CharField(max_length=16, choices=[(kind, kind) for kind in types.ACTION_KINDS])
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["cau", "action", "started_at"], name="one_response")
        ]

    def __str__(self) -> str:
        return self.action


class Harm(models.Model):
    """How much it matters if a claim is believed. A claim with no row weighs 1."""

    cau = models.OneToOneField(Cau, models.PROTECT, primary_key=True, related_name="harm")
    weight = models.FloatField()

    def __str__(self) -> str:
        return f"{self.weight:g}"


class Constraint(models.Model):
    class Rule(models.TextChoices):
        REQUIRED = "required", pgettext_lazy("edge", "Required")
        FORBIDDEN = "forbidden", pgettext_lazy("edge", "Forbidden")

    cause = models.CharField(max_length=200)
    effect = models.CharField(max_length=200)
    rule = models.CharField(max_length=16, choices=Rule)

    class Meta:
        ordering = ["cause", "effect"]
        constraints = [models.UniqueConstraint(fields=["cause", "effect"], name="one_constraint")]

    def __str__(self) -> str:
        return f"{self.cause} → {self.effect}"


class Graph(models.Model):
    """The spread model of one time window, whose ends are both inside it."""

    class Window(models.TextChoices):
        WHOLE = "whole", _("The whole history")
        PART = "part", _("A part of the history")
        ASKED = "asked", _("A window that was asked for")

    history = models.CharField(max_length=16, choices=History)
    window = models.CharField(max_length=16, choices=Window)
    start = models.FloatField()
    end = models.FloatField()
    learned = models.JSONField(null=True)  # None while it waits for its job.
    inputs = models.CharField(max_length=64, blank=True)  # A hash, so that a job skips the known.
    features = models.CharField(max_length=40, blank=True)  # The bridge's version.
    learned_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        ends = (
            f"{end:%Y-%m-%d %H:%M} UTC" if isinstance(end, datetime) else f"{end:g}"
            for end in (self.first, self.last)
        )
        return " – ".join(ends)

    @property
    def first(self) -> types.Time:
        return time_of(self.history, self.start)

    @property
    def last(self) -> types.Time:
        return time_of(self.history, self.end)

    @cached_property
    def model(self) -> types.SpreadModel:
        return types.from_json(types.SpreadModel, self.learned)


class Outlook(models.Model):
    """An observed CAU's forecast. Belief and harm are left out, so that risk is never stale."""

    cau = models.OneToOneField(Cau, models.CASCADE, primary_key=True, related_name="outlook")
    history = models.CharField(max_length=16, choices=History)
    # Linked repeats share their observations, and go by the id of the earliest.
    group = models.PositiveBigIntegerField()
    reach = models.FloatField()
    # In typical claims, which makes it comparable with a claim that has no observations.
    relative_reach = models.FloatField()
    steps = models.JSONField()  # The latest ones: each a time, with its measures and features.
    step = models.FloatField()
    track = models.JSONField()
    forecast = models.JSONField()

    def __str__(self) -> str:
        return f"{self.reach:g}"

    @cached_property
    def expected(self) -> types.Forecast:
        return types.from_json(types.Forecast, self.forecast)

    @property
    def step_seconds(self) -> float | None:
        return None if self.history == History.NUMBERED else self.step


class Scenario(models.Model):
    """A simulated plan, with all that it was run on. Never edited."""

    name = models.CharField(max_length=100, blank=True)
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    caus = models.ManyToManyField(Cau, related_name="scenarios")  # With their linked repeats.
    history = models.CharField(max_length=16, choices=History, blank=True)  # Blank if unobserved.
    step_seconds = models.FloatField(null=True)
    horizon = models.PositiveSmallIntegerField()
    budget = models.FloatField(null=True)
    plan = models.JSONField()
    subjects = models.JSONField()  # Each CAU's falsity and harm at the time.
    result = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name or f"#{self.pk}"

    @cached_property
    def outcome(self) -> types.Scenario:
        return types.from_json(types.Scenario, self.result)

"""What stays out of an export: off-record evidence, comments, and whatever would give them away."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import F, Q

from workspace.decisions.models import Coverage
from workspace.exports.quoting import Run, names, quotes, runs_of
from workspace.review.models import Report
from workspace.team.models import Comment

WITHHELD = "[withheld]"

_OFF_RECORD = Report.objects.filter(off_the_record=True)


@dataclass(frozen=True)
class Disclosure:
    """What a supervisor has asked to have in, and why."""

    off_record: bool = False
    comments: bool = False
    reason: str = ""


NOTHING = Disclosure()


class Discretion:
    """Serves one batch. Make it once the rows are read, so that it knows of all that they hold."""

    def __init__(self, asked: Disclosure, caus: Collection[int] = ()) -> None:
        self.asked, self._caus = asked, caus

    def note(self, text: str, cau: int | None = None) -> str:
        """Something that a colleague typed for the desk, such as a reason or a search."""
        is_unsafe = text and (
            cau in self.guarded
            or self.betrays(text)
            or (cau is not None and quotes(text, self._comment_runs[cau]))
        )
        return WITHHELD if is_unsafe else text

    def comment(self, text: str, cau: int | None) -> str:
        return self.note(text, cau) if self.asked.comments else WITHHELD

    def betrays(self, text: str) -> bool:
        """Whether it names or quotes anyone who spoke off the record, on any claim."""
        people = [report["who"] for report in self._reports]
        return bool(people) and (names(text, people) or quotes(text, self._report_runs))

    def is_off_record(self, passage: str, cau: int | None) -> bool:
        return any(passage in report["text"] for report in self._reports if report["cau"] == cau)

    @cached_property
    def documents(self) -> set[int]:
        return {report["document"] for report in self._reports}

    @cached_property
    def guarded(self) -> set[int]:
        """The claims with off-record evidence, and those decided together with them.

        No note on them goes out, because a paraphrase cannot be detected.
        """
        if not self._reports:
            return set()
        together = Coverage.objects.filter(decision__caus__in=_OFF_RECORD.values("cau"))
        return {*together.values_list("cau", flat=True), *(each["cau"] for each in self._reports)}

    @cached_property
    def _reports(self) -> list[Any]:
        reports = _OFF_RECORD.values("cau", "document", "who", text=F("document__latest__text"))
        return [] if self.asked.off_record else list(reports)

    @cached_property
    def _report_runs(self) -> set[Run]:
        return {run for report in self._reports for run in runs_of(report["text"])}

    @cached_property
    def _comment_runs(self) -> dict[int, set[Run]]:
        """By claim, from its own comments and those on claims decided together with it."""
        runs: dict[int, set[Run]] = defaultdict(set)
        if self.asked.comments:
            return runs
        comments = Comment.objects.filter(
            Q(cau__in=self._caus) | Q(cau__decisions__caus__in=self._caus)
        ).values_list("text", "cau__normalized", "cau", "cau__decisions__caus")
        for text, wording, *caus in comments.distinct():
            own_words = runs_of(text) - runs_of(wording)
            for cau in caus:
                runs[cau] |= own_words
        return runs

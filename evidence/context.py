"""A passage as the models read it: with its title, and the sentence that it points back to."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import OuterRef, Subquery

from evidence import models
from evidence.cues import Cue, find_cue

_MAX_SUBJECT_WORDS = 5
_MAX_TITLE_CHARACTERS = 200


@dataclass(frozen=True)
class Context:
    text: str
    title: str = ""
    before: str = ""  # The sentences on either side, in its document.
    after: str = ""

    @property
    def heading(self) -> str:
        """The title, unless the passage only repeats it."""
        title = self.title.strip().rstrip(".")[:_MAX_TITLE_CHARACTERS]
        return "" if title == self.text.strip().rstrip(".") else title

    @property
    def has_subject_title(self) -> bool:
        """A short title names what the document is about, which is then what "it" means."""
        return 0 < len(re.sub(r"\(.*", "", self.heading).split()) <= _MAX_SUBJECT_WORDS

    @property
    def antecedent(self) -> str:
        points_back = not self.has_subject_title and find_cue(Cue.POINTS_BACK, self.text)
        return self.before if points_back else ""

    @property
    def body(self) -> str:
        return f"{self.antecedent} {self.text}".strip()

    @property
    def wording(self) -> str:
        return headed(self.heading, self.body)


def headed(heading: str, body: str) -> str:
    return f"{heading}: {body}" if heading else body


def load_contexts(ids: Iterable[int]) -> dict[int, Context]:
    """The contexts of those of the passages that may be cited today."""
    rows = models.Passage.objects.filter(models.CITABLE, id__in=list(ids)).values_list(
        "id", "text", "version__title", _neighbour(-1), _neighbour(1)
    )
    return {id: Context(*((text or "").strip() for text in texts)) for id, *texts in rows}


def _neighbour(offset: int) -> Subquery:
    return Subquery(
        models.Passage.objects.filter(
            version=OuterRef("version"), position=OuterRef("position") + offset
        ).values("text")[:1]
    )

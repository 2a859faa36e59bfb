"""Finding the CAUs that each series is about: by id, by address, or by wording. For workers."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property

from django.db import transaction
from django.db.models import F, Max, QuerySet

from claims.addresses import page_key
from claims.analysis.pipeline import analyze
from claims.analysis.types import Language, Role
from claims.caus.operators import operators_of
from claims.limits import MAX_CLAIM_CHARACTERS
from claims.models import Cau, CauRevision
from evidence.comparison.words import fold, stems
from evidence.repeats import caus_repeating, is_repeat
from evidence.types import Claim
from workspace.example import COLLECTION
from workspace.spread.models import History, Match, Series
from workspace.spread.risk import IS_MINOR

_ID = re.compile(r"(?:https?://[^/]+)?/?cau[-/ :]?([0-9]{1,18})/?", re.IGNORECASE)
_OWN_NUMBERING = re.compile(r"[0-9]{1,6}")  # Any file may count its claims 1, 2, 3.
_SHARED_WORDS = 0.5  # Of a claim's. Only a sieve, so that most of a chat is never parsed.
_LIKELIEST = 8
_FEWEST_WORDS = 3  # Fewer are a label, and no statement.
_ASSERTED = 0.5  # The belief prior below which a text only mentions a statement, or denies it.
_BATCH = 200


def match_series(report: Callable[[float], None]) -> None:
    """Each series is compared only with the CAUs that are new or reworded since its last time."""
    newest = CauRevision.objects.aggregate(id=Max("id"))["id"] or 0
    Match.objects.filter(by=Match.By.WORDING).exclude(cau_revision=F("cau__revision")).delete()
    unsettled = Series.objects.filter(is_settled=False).exclude(matches__by=Match.By.ID)
    waiting = list(unsettled.exclude(compared_to=newest).order_by("id"))
    matchers: dict[tuple[int, bool], _Matcher] = {}
    for first in range(0, len(waiting), _BATCH):
        found = {}
        for series in waiting[first : first + _BATCH]:
            scope = (series.compared_to or 0, series.history == History.SIMULATED)
            if scope not in matchers:
                matchers[scope] = _Matcher(*scope)
            found[series] = matchers[scope].matches(series)
            report((first + len(found)) / len(waiting))
        _store(found, newest)


@transaction.atomic
def _store(found: dict[Series, list[Match]], newest: int) -> None:
    # Meanwhile a person may have settled one, or removed it.
    unsettled = Series.objects.filter(pk__in=[series.pk for series in found], is_settled=False)
    unsettled.update(compared_to=newest)
    matches = [match for series in unsettled.only("id") for match in found[series]]
    Match.objects.bulk_create(matches, ignore_conflicts=True)


class _Matcher:
    def __init__(self, after_revision: int, is_simulated: bool) -> None:
        caus = Cau.objects.exclude(status=Cau.Status.SUPERSEDED)
        self._all = caus.filter(document__collection=COLLECTION) if is_simulated else caus
        new = CauRevision.objects.filter(pk__gt=after_revision).values("cau")
        self._caus = self._all.filter(pk__in=new).exclude(IS_MINOR)

    def matches(self, series: Series) -> list[Match]:
        by_id = self._by_id(series)
        found = dict.fromkeys(by_id, Match.By.ID) or {
            **dict.fromkeys(self._by_wording(series), Match.By.WORDING),
            **dict.fromkeys(self._by_address(series), Match.By.ADDRESS),
        }
        return [
            Match(series=series, cau=cau, by=by, cau_revision=cau.revision)
            for cau, by in found.items()
        ]

    def _by_id(self, series: Series) -> list[Cau]:
        """Only on arrival: a claim that is later given the same number is another claim."""
        if not series.is_named or series.compared_to is not None:
            return []
        if _OWN_NUMBERING.fullmatch(series.text):
            return []
        number = _ID.fullmatch(series.text)
        named = list(self._all.filter(pk=number[1])) if number else []
        return named or list(self._asserted().filter(document__external_id=series.text))

    def _by_address(self, series: Series) -> QuerySet[Cau]:
        pages = [*series.pages, page_key(series.text)]
        ids = [id for page in pages for id in self._on_page.get(page, ())]
        return Cau.objects.filter(pk__in=ids)

    def _by_wording(self, series: Series) -> Iterator[Cau]:
        text = series.text[:MAX_CLAIM_CHARACTERS]
        if same := self._same.get(_spelling(text)):
            yield from Cau.objects.filter(pk__in=same)
            return
        # A claim that a file names is also looked up by meaning, and so in the other language.
        is_looked_up = series.is_named and len(text.split()) >= _FEWEST_WORDS
        if not (is_looked_up or self._likeliest(text)):
            return
        for claim in _asserted_in(text):
            ids = [*self._same.get(_spelling(claim.text), ()), *self._likeliest(claim.text)]
            caus = Cau.objects.filter(pk__in=ids)
            yield from (cau for cau in caus if is_repeat(claim, _as_worded(cau)))
            if is_looked_up:
                yield from self._caus.filter(pk__in=[cau.pk for cau in caus_repeating([claim])[0]])

    def _likeliest(self, text: str) -> list[int]:
        holding, sizes = self._words
        shared = Counter(id for stem in set(stems(text)) for id in holding.get(stem, ()))
        shares = Counter({id: count / sizes[id] for id, count in shared.items()})
        return [id for id, share in shares.most_common(_LIKELIEST) if share >= _SHARED_WORDS]

    def _asserted(self) -> QuerySet[Cau]:
        return self._caus.filter(belief_prior__gte=_ASSERTED)

    @cached_property
    def _wordings(self) -> list[tuple[int, str]]:
        return list(self._caus.values_list("id", "normalized"))

    @cached_property
    def _same(self) -> dict[str, list[int]]:
        same = defaultdict(list)
        for id, wording in self._wordings:
            same[_spelling(wording)].append(id)
        return same

    @cached_property
    def _words(self) -> tuple[dict[str, list[int]], dict[int, int]]:
        """The CAUs that hold each stem, and how many stems each CAU has."""
        holding, sizes = defaultdict(list), {}
        for id, wording in self._wordings:
            own = set(stems(wording))
            sizes[id] = len(own)
            for stem in own:
                holding[stem].append(id)
        return holding, sizes

    @cached_property
    def _on_page(self) -> dict[str, list[int]]:
        on_page = defaultdict(list)
        addressed = self._asserted().exclude(version__page_key="")
        for id, page in addressed.values_list("id", "version__page_key"):
            on_page[page].append(id)
        return on_page


def _spelling(text: str) -> str:
    return " ".join(fold(text).split()).rstrip(".!")


def _as_worded(cau: Cau) -> Claim:
    forces = tuple(operator.force for operator in operators_of(cau) if operator.worded)
    return Claim(cau.normalized, Language(cau.language), forces)


def _asserted_in(text: str) -> Iterator[Claim]:
    """What the text says or passes on. Asking about a claim, or denying it, does not spread it."""
    analysis = analyze(text, score=False)
    for found in analysis.propositions:
        is_asserted = found.role != Role.HYPOTHETICAL and found.priors.belief >= _ASSERTED
        if is_asserted and not found.uncheckable:
            worded = (analysis.operators[one.operator] for one in found.bearings if one.worded)
            language = analysis.sentences[found.sentence].language
            yield Claim(found.normalized, language, tuple(operator.force for operator in worded))

"""Gathering one history from its series, the bridge's features and the responses. For workers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from causal.bridge.backfill import backfill
from causal.bridge.features import NAMES, known_at
from causal.bridge.timelines import timelines
from causal.spread.observations import Observations
from causal.spread.types import Reading
from claims.models import Cau
from workspace.spread import merging
from workspace.spread.merging import Steps, Values
from workspace.spread.models import History, Match, Observation, Series, time_of
from workspace.spread.repeats import Groups
from workspace.spread.responses import in_force, responses_to

_Rows = dict[str, tuple[float, Values]]  # A time and its values, by each row's key.


@dataclass
class Observed:
    """A claim with its linked repeats, or a series that is matched to no CAU."""

    caus: tuple[int, ...]
    series: tuple[int, ...]
    steps: Steps


@dataclass
class Record:
    history: str
    step: float
    actions: set[str]
    claims: dict[str, Observed]

    def table(self, names: Iterable[str]) -> Observations:
        return merging.as_table(
            {name: self.claims[name].steps for name in names},
            actions=self.actions,
            step=self.step,
            dated=self.history != History.NUMBERED,
        )

    def distinct(self) -> Iterable[str]:
        """A post that makes three claims spreads them all, and is still only one case."""
        return {claim.series: name for name, claim in reversed(self.claims.items())}.values()


def gather(history: str, report: Callable[[float], None]) -> Record | None:
    series = Series.objects.filter(history=history).defer("text", "pages").in_bulk()
    claims = _claims(history, series)
    if not claims:
        return None
    used = [series[id] for id in sorted({id for claim in claims.values() for id in claim.series})]
    record = Record(history, 0, {name for each in used for name in each.actions}, claims)
    _lay_out(record, used)
    if history != History.NUMBERED:  # A step number says nothing of what was known, or done.
        _add_features(record, report)
        _add_responses(record)
    return record


def _claims(history: str, series: Mapping[int, Series]) -> dict[str, Observed]:
    groups, by_group = Groups(), defaultdict(set)
    matches = Match.objects.filter(series__history=history).exclude(
        cau__status=Cau.Status.SUPERSEDED
    )
    for cau, id in matches.values_list("cau", "series"):
        if id in series:
            by_group[groups.of(cau)].add(id)
    matched = set().union(*by_group.values())
    alone = sorted(id for id, each in series.items() if each.is_named and id not in matched)
    return {
        **{
            f"cau/{caus[0]}": Observed(caus, tuple(sorted(by_group[caus])), {})
            for caus in sorted(by_group)
        },
        **{f"series/{id}": Observed((), (id,), {}) for id in alone},
    }


def _lay_out(record: Record, series: Collection[Series]) -> None:
    """Gives the record its step, and each claim its steps."""
    rows: dict[int, _Rows] = {each.pk: {} for each in series}
    stored = Observation.objects.filter(series__history=record.history).order_by("time", "id")
    for id, key, time, values in stored.values_list("series", "key", "time", "values").iterator():
        if id in rows:
            rows[id][key] = time, values
    counted = [each for each in series if each.kind == Series.Kind.COUNTS]
    posted = rows.keys() - {each.pk for each in counted}
    # By key, so that a post which two series hold counts once.
    posts = {
        name: {key: post for id in claim.series if id in posted for key, post in rows[id].items()}
        for name, claim in record.claims.items()
    }
    times = [[time for time, _ in own.values()] for own in posts.values()]
    record.step = _usual_step(counted) or (
        1 if record.history == History.NUMBERED else merging.step_for_posts(times)
    )
    counts = _counts(record, counted, rows)
    end = max((time for own in times for time in own), default=0)
    for name, claim in record.claims.items():
        sources = [counts[id] for id in claim.series if id in counts]
        if posts[name]:
            sources.append(merging.posts_on_steps(posts[name].values(), record.step, end))
        claim.steps = merging.joined(sources, record.step)


def _usual_step(series: Iterable[Series]) -> float | None:
    rows: Counter[float] = Counter()
    for each in series:
        if each.step:
            rows[each.step] += each.rows
    return max(rows, key=rows.__getitem__, default=None)


def _counts(record: Record, series: Iterable[Series], rows: dict[int, _Rows]) -> dict[int, Steps]:
    """Series that were kept in the same way are laid out together."""
    alike: dict[tuple[tuple[str, ...], tuple[str, ...], float], list[Reading]] = defaultdict(list)
    for each in series:
        alike[tuple(each.totals), tuple(each.actions), each.step or record.step] += [
            Reading(str(each.pk), time_of(record.history, time), values)
            for time, values in rows[each.pk].values()
        ]
    return {
        int(id): steps
        for (totals, actions, own_step), readings in alike.items()
        for id, steps in merging.counts_on_steps(
            readings, actions=actions, totals=totals, own_step=own_step, step=record.step
        ).items()
    }


def _add_features(record: Record, report: Callable[[float], None]) -> None:
    """A file's own state columns stand in for snapshots. Linked repeats go by the earliest."""
    wanting = [
        claim
        for claim in record.claims.values()
        if claim.caus and not any(name in own for own in claim.steps.values() for name in NAMES)
    ]
    for done, claim in enumerate(wanting):
        times = [datetime.fromtimestamp(time, UTC) for time in claim.steps]
        cau = Cau.objects.get(pk=claim.caus[0])
        backfill(cau, times[0], times[-1])
        timeline = timelines([cau.pk])[cau.pk]
        claim.steps = {
            time: {**values, **known.by_name} if (known := known_at(timeline, moment)) else values
            for moment, (time, values) in zip(times, claim.steps.items(), strict=True)
        }
        report(done / len(wanting))


def _add_responses(record: Record) -> None:
    """An action belongs to a row if it was in force for most of the step that follows."""
    for claim in record.claims.values():
        own = [response for taken in responses_to(claim.caus).values() for response in taken]
        if not own:
            continue
        off = {response.action: 0.0 for response in own}
        record.actions.update(off)
        for time, values in claim.steps.items():
            on = in_force(own, datetime.fromtimestamp(time + record.step / 2, UTC))
            claim.steps[time] = {**off, **values, **dict.fromkeys(on, 1.0)}

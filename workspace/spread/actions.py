"""What people do to observations, responses, weights and graphs."""

from collections.abc import Sequence
from datetime import datetime

from django.core.files import File
from django.utils import timezone
from django.utils.translation import gettext as _

from causal.spread.types import Time
from claims.errors import BadValue, Conflict, TooLarge
from claims.models import Cau
from workspace.accounts.models import Role, User
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.imports.models import Upload, Use
from workspace.imports.uploads import add_files
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job, start_job_once
from workspace.live.events import announce_cau
from workspace.spread.following import follow_spread
from workspace.spread.models import Constraint, Graph, Harm, Match, Response, Series, number_of
from workspace.spread.queries import whole_graphs

MAX_UPLOAD_BYTES = 100 * 2**20
_WINDOWS_KEPT = 10  # Each is learned again when its rows change.


def start_import(file: "File[bytes]", counts: str, *, actor: User) -> Job:
    if file.size > MAX_UPLOAD_BYTES:
        raise TooLarge(
            _("The file is over %(limit)s MB.") % {"limit": MAX_UPLOAD_BYTES // 2**20},
            _("Split it into parts."),
        )
    upload = Upload(owner=actor, use=Use.CHECK)
    add_files(upload, [(file.name or "", file)], actor=actor)
    return _read_upload(upload, counts, actor=actor)


@action(Role.ANALYST)
def _read_upload(upload: Upload, counts: str, *, actor: User) -> Job:
    zone = actor.time_zone or timezone.get_current_timezone_name()
    job = start_job(
        Kind.IMPORT_SPREAD, by=actor.username, upload=upload.pk, counts=counts, zone=zone
    )
    Upload.objects.filter(pk=upload.pk).update(job=job)
    record(Action.SPREAD_IMPORTED, upload, actor=actor)
    return job


@action(Role.ANALYST)
def set_matches(series: Series, caus: Sequence[Cau], *, actor: User) -> None:
    """With no CAUs, it is about none of the desk's claims. The machine never changes this."""
    before = list(series.matches.values_list("cau", flat=True))
    series.matches.exclude(cau__in=caus).delete()
    for cau in caus:
        by_person = {"by": Match.By.PERSON, "cau_revision": cau.revision}
        series.matches.update_or_create(cau=cau, defaults=by_person)
    Series.objects.filter(pk=series.pk).update(is_settled=True)
    after = {"claims": [cau.pk for cau in caus]}
    record(Action.SPREAD_MATCHED, series, actor=actor, before={"claims": before}, after=after)
    follow_spread(by=actor.username)


@action(Role.SUPERVISOR)
def remove_series(series: Series, *, actor: User) -> None:
    record(Action.SPREAD_REMOVED, series, actor=actor, before={"records": series.rows})
    follow_spread(by=actor.username)
    series.delete()


@action(Role.ANALYST)
def record_response(
    cau: Cau, action: str, started_at: datetime | None, ended_at: datetime | None, *, actor: User
) -> Response:
    """The same action with the same start is the same response, which is how one is ended."""
    now = timezone.now()
    started_at = started_at or now.replace(second=0, microsecond=0)
    if started_at > now:
        raise BadValue(_("It starts in the future."), _("Try a plan as a scenario."))
    if ended_at and ended_at <= started_at:
        raise BadValue(_("It ends before it starts."), _("Check the two times."))
    earlier = cau.responses.filter(action=action, started_at=started_at).first()
    response, _created = cau.responses.update_or_create(
        action=action, started_at=started_at, defaults={"ended_at": ended_at}
    )
    before = _described(earlier) if earlier else None
    record(Action.RESPONSE_RECORDED, cau, actor=actor, before=before, after=_described(response))
    _changed(cau, actor)
    return response


@action(Role.ANALYST)
def remove_response(response: Response, *, actor: User) -> None:
    record(Action.RESPONSE_REMOVED, response.cau, actor=actor, before=_described(response))
    response.delete()
    _changed(response.cau, actor)


@action(Role.ANALYST)
def set_harm(cau: Cau, weight: float, reason: str, *, actor: User) -> None:
    harm, _created = Harm.objects.get_or_create(cau=cau, defaults={"weight": 1})
    before, harm.weight = {"harm": harm.weight}, weight
    harm.save()
    record(Action.HARM_SET, cau, actor=actor, before=before, after={"harm": weight}, reason=reason)
    announce_cau(cau)


@action(Role.ANALYST)
def set_constraint(cause: str, effect: str, rule: str, reason: str, *, actor: User) -> Job:
    """With no rule, the data decides again."""
    constraint, is_new = Constraint.objects.get_or_create(cause=cause, effect=effect)
    if rule:
        _require_columns(cause, effect)
    elif is_new:
        raise Conflict(_("That edge is neither required nor forbidden."), _("Reload the page."))
    before, constraint.rule = {"rule": constraint.rule}, rule
    constraint.save()
    record(
        Action.CONSTRAINT_CHANGED,
        constraint,
        actor=actor,
        before=before,
        after={"rule": rule},
        reason=reason,
    )
    if not rule:
        constraint.delete()
    return start_job_once(Kind.LEARN_SPREAD, by=actor.username)


@action(Role.ANALYST)
def request_graph(history: str | None, start: Time | None, end: Time | None, *, actor: User) -> Job:
    """With neither end given, it brings every graph up to date."""
    window = {}
    if start is not None or end is not None:
        graph = _add_window(history, start, end)
        window = {"window": str(graph)}
    job = start_job_once(Kind.LEARN_SPREAD, by=actor.username)
    record(Action.GRAPH_REQUESTED, job, actor=actor, after=window)
    return job


def _add_window(history: str | None, start: Time | None, end: Time | None) -> Graph:
    whole = whole_graphs().filter(history=history or "").first()
    if whole is None:
        raise BadValue(_("There are no observations for that time."), _("Import some first."))
    first = whole.start if start is None else number_of(start)
    last = whole.end if end is None else number_of(end)
    if first > whole.end or last < whole.start:
        raise BadValue(
            _("There are no observations for that time."),
            _("They cover %(span)s.") % {"span": whole},
        )
    asked = Graph.objects.filter(history=whole.history, window=Graph.Window.ASKED)
    graph, _created = asked.get_or_create(
        history=whole.history, window=Graph.Window.ASKED, start=first, end=last
    )
    for oldest in asked.order_by("-id")[_WINDOWS_KEPT:]:
        oldest.delete()
    return graph


def _require_columns(*names: str) -> None:
    columns = sorted({name for graph in whole_graphs() for name in graph.model.roles})
    for name in names:
        if name not in columns:
            raise BadValue(
                _("No graph has a column “%(name)s”.") % {"name": name},
                _("Choose from: %(names)s.") % {"names": ", ".join(columns)} if columns else "",
            )


def _described(response: Response) -> dict[str, object]:
    return {
        "response": response.action,
        "since": response.started_at.isoformat(),
        "until": response.ended_at.isoformat() if response.ended_at else None,
    }


def _changed(cau: Cau, actor: User) -> None:
    announce_cau(cau)
    follow_spread(by=actor.username)

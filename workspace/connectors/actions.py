"""What admins do to connectors, allowed hosts and feeds."""

import re
from contextlib import suppress

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator, validate_email
from django.utils import timezone
from django.utils.translation import gettext as _

from claims.errors import BadValue, Conflict
from evidence.connectors.door import host_name, web_address
from evidence.connectors.faults import Failure
from evidence.connectors.pages import page_address
from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.connectors.catalogue import settings_of, unset
from workspace.connectors.models import AllowedHost, Connector, Feed
from workspace.connectors.queries import LANGUAGES, connector_named
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job

_HOST = re.compile(r"([a-z0-9_.-]{1,253}|\[[0-9a-f:.]+\])(:\d{1,5})?")
_FITS_A_HEADER = re.compile(r"[!-~]*")


@action(Role.ADMIN)
def change_connector(
    name: str, *, is_on: bool | None = None, allow: bool = False, actor: Actor, **given: str
) -> Connector:
    """What is not given stays as it is. With `allow`, its host may be a private one."""
    before, connector = connector_named(name), connector_named(name)
    connector.is_on = before.is_on if is_on is None else is_on
    for setting in settings_of(name):
        setattr(connector, setting, given.get(setting, getattr(before, setting)))
    connector.address = connector.address or unset(name).address
    if connector.address != before.address and "key" not in given:
        connector.key = ""  # Or whoever may change the address could read the key at their own.
    hosts = _hosts_of(connector)
    _require_usable(connector)
    _save(connector, before, actor)
    for host in hosts if allow else ():
        allow_host(host, actor=actor)
    return connector


@action(Role.ADMIN)
def reset_connector(name: str, *, actor: Actor) -> None:
    _save(unset(name), connector_named(name), actor)


@action(Role.ADMIN)
def allow_host(name: str, *, actor: Actor) -> AllowedHost:
    host, is_new = AllowedHost.objects.get_or_create(name=_host_in(name))
    if is_new:
        record(Action.HOST_ALLOWED, host, actor=actor)
    return host


@action(Role.ADMIN)
def remove_host(host: AllowedHost, *, actor: Actor) -> None:
    record(Action.HOST_REMOVED, host, actor=actor)
    host.delete()


@action(Role.ADMIN)
def add_feed(url: str, minutes: int, *, actor: Actor) -> Feed:
    """It is due at once."""
    feed, is_new = Feed.objects.get_or_create(url=page_address(url), defaults={"minutes": minutes})
    if not is_new:
        raise Conflict(_("That feed is already listed."), _("Edit it there."))
    record(Action.FEED_SAVED, feed, actor=actor, after=_schedule_of(feed))
    return feed


@action(Role.ADMIN)
def change_feed(
    feed: Feed, *, is_on: bool | None = None, minutes: int | None = None, actor: Actor
) -> None:
    feed.refresh_from_db()
    before = _schedule_of(feed)
    feed.is_on, feed.minutes = feed.is_on if is_on is None else is_on, minutes or feed.minutes
    if _schedule_of(feed) != before:
        feed.due_at = timezone.now()
        feed.save(update_fields=["is_on", "minutes", "due_at"])
        record(Action.FEED_SAVED, feed, actor=actor, before=before, after=_schedule_of(feed))


@action(Role.ADMIN)
def remove_feed(feed: Feed, *, actor: Actor) -> None:
    """Its documents stay."""
    record(Action.FEED_REMOVED, feed, actor=actor)
    feed.delete()


@action(Role.ADMIN)
def request_feed(feed: Feed, *, actor: Actor) -> Job:
    if not feed.is_on:
        raise Conflict(_("This feed is paused."), _("Resume it first."))
    record(Action.FETCH_REQUESTED, feed, actor=actor)
    return start_job(Kind.READ_FEED, by=actor.username, feed=feed.pk)


def _save(connector: Connector, before: Connector, actor: Actor) -> None:
    was, now = _described(before), _described(connector)
    if connector.key and before.key and connector.key != before.key:
        now["key_replaced"] = True
    if now == was:
        return
    if any(getattr(connector, one) != getattr(before, one) for one in settings_of(before.name)):
        # The old answers, and any demand to wait, were another service's or another account's.
        connector.changed_at = connector.free_at = timezone.now()
    connector.save()
    record(Action.CONNECTOR_CHANGED, connector, actor=actor, before=was, after=now)


def _described(connector: Connector) -> dict[str, object]:
    return {
        "is_on": connector.is_on,
        "url": connector.address,
        "contact": connector.contact,
        "has_key": connector.has_key,
    }


def _schedule_of(feed: Feed) -> dict[str, object]:
    return {"is_on": feed.is_on, "minutes": feed.minutes}


def _require_usable(connector: Connector) -> None:
    if "?" in connector.address:  # It may hold a key, and addresses go in the audit log.
        raise BadValue(_("The address has a query."), _("Leave out the “?” and what follows it."))
    if not _FITS_A_HEADER.fullmatch(connector.key):
        raise BadValue(_("The key has a space or an odd character in it."), _("Paste it again."))
    if connector.contact and not _is_contact(connector.contact):
        raise BadValue(
            _("The contact is not an e-mail address or a web address."),
            _("Give one of them, in Latin letters."),
        )
    asked_for = {
        "address": _("Give its address."),
        "key": _("Give its key. A new address needs it again."),
        "contact": _("Give an e-mail address or a web page where its operators can reach you."),
    }
    for setting in settings_of(connector.name) if connector.is_on else ():
        if not getattr(connector, setting):
            cause = _("%(name)s cannot be turned on yet.") % {"name": connector.get_name_display()}
            raise BadValue(cause, asked_for[setting])


def _is_contact(contact: str) -> bool:
    for validate in (validate_email, URLValidator(["http", "https"])):
        with suppress(ValidationError):
            validate(contact)
            return bool(_FITS_A_HEADER.fullmatch(contact))
    return False


def _hosts_of(connector: Connector) -> list[str]:
    addresses = (connector.address.replace("{language}", language) for language in LANGUAGES)
    return [host_name(web_address(address)) for address in addresses if address]


def _host_in(typed: str) -> str:
    """As the door will meet it. A whole address is taken for its host and port."""
    with suppress(Failure):
        host = host_name(web_address(typed if "://" in typed else f"http://{typed}"))
        if _HOST.fullmatch(host):
            return host
    raise BadValue(_("That is not a host."), _("Write it as searx.internal or 10.0.0.5:8080."))

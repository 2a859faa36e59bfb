from typing import Any

from django import template

from evidence.connectors.faults import Failure, Fault
from evidence.connectors.service import PageSearch
from workspace.connectors.catalogue import SERVICES
from workspace.connectors.models import Name
from workspace.connectors.queries import is_withheld, pages_are_on, services_on

register = template.Library()
register.simple_tag(pages_are_on)


@register.simple_tag
def audience(document_id: int = 0) -> str:
    """The names of the connectors that would see a document's claims."""
    on = services_on()
    if on and document_id and is_withheld(document_id):
        return ""
    return ", ".join(connector.get_name_display() for connector in on)


@register.simple_tag
def evidence_finders() -> str:
    """The names of the connectors that bring in evidence for a claim."""
    on = (one for one in services_on() if issubclass(SERVICES[one.name], PageSearch))
    return ", ".join(connector.get_name_display() for connector in on)


@register.filter
def failure(noted: dict[str, Any]) -> str:
    """One of those in a search's result."""
    return f"{Name(noted['connector']).label}: {Failure(Fault(noted['fault']), noted['detail'])}"

"""Telling open pages that what they show has changed."""

from workspace.live.events import publish
from workspace.stories.models import Narrative

_LATEST = 20  # Pages of older instances are seldom open, and a narrative may have thousands.


def announce_narrative(narrative: Narrative) -> None:
    links = narrative.links.only("document", "cau", "stated_in", "narrative").order_by("-id")
    streams = set()
    for link in links[:_LATEST]:
        streams |= {f"document/{link.document_id}", *(f"cau/{id}" for id in link.cau_ids)}
    publish(sorted(streams), "narrative", {"id": narrative.pk})

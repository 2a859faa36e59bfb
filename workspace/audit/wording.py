"""An entry in the reader's words."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from causal.spread.types import ACTION_KINDS
from causal.spread.wording import action_label
from claims.models import Cau, Source
from workspace.accounts.actors import Automatic, CommandLine
from workspace.accounts.models import Role
from workspace.audit.models import Action, AuditEntry
from workspace.decisions.models import Decision, Step
from workspace.pages.vocabulary import TERMS
from workspace.review.models import Repeat, Report

MACHINES = {CommandLine.username: _("Command line"), Automatic.username: _("Automatic check")}
OBJECTS = {
    "cau": _("Claim"),
    "document": _("Document"),
    "source": _("Source"),
    "factcheck": _("Published fact-check"),
    "user": _("Person"),
    "savedview": _("Saved view"),
    "rating": _("Rating"),
    "desk": _("Desk"),
    "job": _("Job"),
    "upload": _("Upload"),
    "connector": _("Connector"),
    "allowedhost": _("Allowed host"),
    "feed": _("Feed"),
    "publisher": _("Publisher"),
    "narrative": _("Narrative"),
    "series": _("Observations"),
    "constraint": _("Edge"),
    "graph": _("Spread graph"),
    "scenario": _("Scenario"),
    "audithead": _("Audit log"),
}
# Their labels are the program's, and say nothing that the action does not.
UNLABELLED = ("desk", "job", "audithead", "upload", "narrative")

# Fields that hold the program's codes. Whatever any other field holds, someone typed.
CODED_FIELDS = {
    "action": _("Action"),
    "as_of": _("As of"),
    "cause": _("Cause"),
    "change": _("Change"),
    "checkpoint": _("Checkpoint"),
    "date": _("Date"),
    "finding": _("Verdict"),
    "format": _("Format"),
    "kind": _("Kind"),
    "language": _("Language"),
    "object_id": _("Object number"),
    "object_type": _("Object"),
    "off_the_record": _("Off the record"),
    "operator": _("Operator"),
    "response": _("Response"),
    "role": _("Role"),
    "sha256": _("Fingerprint"),
    "since": pgettext_lazy("time", "From"),
    "stage": _("Stage"),
    "stance": _("Stance"),
    "state": _("State"),
    "status": _("Status"),
    "time_zone": _("Time zone"),
    "until": pgettext_lazy("time", "Until"),
    "verdict": _("Verdict"),
    "window": _("Time window"),
}
_FIELDS = {
    **CODED_FIELDS,
    "actor": _("Who"),
    "aliases": _("Aliases"),
    "assignee": _("Assigned to"),
    "budget": _("Budget"),
    "bytes": _("Bytes"),
    "check": _("To check"),
    "claims": _("Claim numbers"),
    "comment": pgettext_lazy("noun", "Comment"),
    "confidential": _("Confidential"),
    "confirmed": _("Confirmed"),
    "contact": _("Contact"),
    "cue": _("Cue"),
    "decision": _("Decision"),
    "dimension": _("Dimension"),
    "documents": _("Documents"),
    "domains": _("Domains"),
    "email": _("E-mail"),
    "entries": _("Entries"),
    "event": _("Event"),
    "evidence": _("Evidence"),
    "file": _("File"),
    "files": _("Files"),
    "folder": _("Folder"),
    "harm": _("Harm"),
    "has_key": _("Has a key"),
    "helped": _("Helped"),
    "instance": _("Is an instance"),
    "is_active": _("In use"),
    "is_on": _("On"),
    "is_preferred": _("Preferred"),
    "issuer": _("Provider"),
    "key_replaced": _("Key replaced"),
    "link": _("Causal link"),
    "minutes": _("Minutes between readings"),
    "name": _("Name"),
    "notifications": _("Notifications"),
    "one_person": _("One-person mode"),
    "one_person_mode": _("One-person mode"),
    "opinion": _("Opinion"),
    "origins": _("Origins"),
    "outside": _("With the connectors"),
    "owner": _("Owner"),
    "passage": _("Passage"),
    "position": _("Position"),
    "preview": _("Preview"),
    "prior": _("Prior"),
    "public_note": _("Public note"),
    "query": _("Search"),
    "rating": _("Rating"),
    "reason": _("Reason"),
    "records": _("Records"),
    "repeat": _("Repeat"),
    "retracted": _("Retracted"),
    "reviewer": _("Reviewer"),
    "routine": _("With routine entries"),
    "rule": _("Rule"),
    "scale": _("Scale"),
    "scope": _("Scope"),
    "screenshots": _("Screenshots"),
    "seed": _("Seed"),
    "source": _("Source"),
    "speaker": _("Speaker"),
    "statement": _("Statement"),
    "subject": _("Identity"),
    "tag": _("Tag"),
    "tags": _("Tags"),
    "text": _("Text"),
    "token": _("Token"),
    "truth": _("Counts as true"),
    "url": _("Address"),
    "version": _("Version"),
    "with": _("Joined with"),
    "with_comments": _("With comments"),
    "with_off_record": _("With off-record evidence"),
    "wording": _("Wording"),
    "write_up": _("Write-up"),
}
_CHOICES = (
    Action,
    Cau.Status,
    Decision.Kind,
    Repeat.Status,
    Report.Kind,
    Role,
    Source.Kind,
    Step.Cause,
)
_CODES: dict[str, Any] = {
    **OBJECTS,
    **{code: name for choices in _CHOICES for code, name in choices.choices},
    **TERMS,
    **{kind: lazy(action_label, str)(kind) for kind in ACTION_KINDS},
    "join": _("Joined"),
    "split": _("Split"),
    "machine": _("As the machine found it"),
    "screenshot": _("Screenshot"),
    "yes": _("Yes"),
    "csv": "CSV",
    "jsonl": "JSON Lines",
}
_CODE = re.compile(r"[\w./+:-]+")
_FINGERPRINT_SHOWN = 12
# These list every option, and one that was not taken is no news.
_ARRIVALS = (Action.DOCUMENT_ADDED, Action.DOCUMENTS_IMPORTED, Action.IMPORT_STARTED)
# An action goes on for a moment after it has written its entry.
_SETTLING = timedelta(seconds=1)


@dataclass(frozen=True)
class Change:
    field: str
    before: str
    after: str


@dataclass(frozen=True)
class Line:
    entry: AuditEntry

    @property
    def who(self) -> str:
        return str(MACHINES.get(self.entry.actor, self.entry.actor))

    @property
    def reference(self) -> str:
        """Such as "Claim 12". There is one desk and one log, so those have no number."""
        kind = self.entry.object_type
        number = "" if kind in ("desk", "audithead") else self.entry.object_id
        return f"{OBJECTS.get(kind, kind)} {number}".strip()

    @property
    def label(self) -> str:
        return "" if self.entry.object_type in UNLABELLED else self.entry.label

    @property
    def address(self) -> str:
        kind, id = self.entry.object_type, self.entry.object_id
        return (
            reverse(kind, args=[id])
            if kind in ("cau", "document", "source", "narrative") and id.isdecimal()
            else ""
        )

    @property
    def past_address(self) -> str:
        if not (self.entry.object_type == "cau" and self.address):
            return ""
        query = urlencode({"time": (self.entry.at + _SETTLING).isoformat()})
        return f"{reverse('past', args=[self.entry.object_id])}?{query}"

    @property
    def changes(self) -> list[Change]:
        """`before` is blank where nothing changed."""
        changes = []
        for name in dict.fromkeys([*self.entry.before, *self.entry.after]):
            before = _readable(name, self.entry.before.get(name))
            after = _readable(name, self.entry.after.get(name))
            is_idle = self.entry.action in _ARRIVALS and not self.entry.after.get(name)
            if (before or after) and not is_idle:
                field = str(_FIELDS.get(name, name.replace("_", " ").capitalize()))
                changes.append(Change(field, "" if before == after else before, after))
        return changes


def _readable(field: str, value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    if isinstance(value, list):
        return ", ".join(_readable(field, each) for each in value)
    if field == "sha256":
        return str(value)[:_FINGERPRINT_SHOWN]
    if field in ("checkpoint", "since", "until"):
        return f"{timezone.localtime(datetime.fromisoformat(str(value))):%Y-%m-%d %H:%M}"
    if field in CODED_FIELDS:
        return _CODE.sub(lambda code: str(_CODES.get(code[0], code[0])), str(value))
    return str(value)

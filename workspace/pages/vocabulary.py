"""What the pages call the domain's terms."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from claims.analysis.types import Force, OperatorType, Relation, Role
from evidence.models import StanceOverride
from evidence.types import Stance
from workspace.decisions.models import Finding, Status
from workspace.jobs.models import Job

FINDINGS = dict(Finding.choices)
STANCES = {
    Stance.SUPPORT: _("Supports"),
    Stance.CONTRADICT: _("Contradicts"),
    Stance.UNCERTAIN: _("Uncertain"),
    StanceOverride.EXCLUDE: _("Excluded"),
}
ROLES = {
    Role.CLAIM: _("Claim"),
    Role.CONTEXT: _("Context"),
    Role.HYPOTHETICAL: _("Hypothetical"),
}
OPERATORS = {
    OperatorType.ATTRIBUTION: _("Attribution"),
    OperatorType.EVIDENTIALITY: _("Evidentiality"),
    OperatorType.MODALITY: _("Modality"),
    OperatorType.NEGATION: _("Negation"),
    OperatorType.CONDITION: _("Condition"),
    OperatorType.CONCESSION: _("Concession"),
    OperatorType.QUANTIFIER: _("Quantifier"),
}
RELATIONS = {Relation.COMPLEMENT: _("Complement"), Relation.CONTRAST: _("Contrast")}
FORCES = {
    Force.SAYS: pgettext_lazy("force", "says"),
    Force.CONFIRMS: pgettext_lazy("force", "confirms"),
    Force.ALLEGES: pgettext_lazy("force", "alleges"),
    Force.THINKS: pgettext_lazy("force", "thinks"),
    Force.WANTS: pgettext_lazy("force", "wants"),
    Force.REPORTED: pgettext_lazy("force", "reported"),
    Force.RUMOURED: pgettext_lazy("force", "rumoured"),
    Force.SHOWN: pgettext_lazy("force", "shown"),
    Force.POSSIBLE: pgettext_lazy("force", "possible"),
    Force.PROBABLE: pgettext_lazy("force", "probable"),
    Force.OPEN: pgettext_lazy("force", "open question"),
    Force.FUTURE: pgettext_lazy("force", "future"),
    Force.OBLIGED: pgettext_lazy("force", "obligation"),
    Force.ABLE: pgettext_lazy("force", "ability"),
    Force.NOT: pgettext_lazy("force", "not"),
    Force.AFFIX: pgettext_lazy("force", "within a word"),
    Force.DENIES: pgettext_lazy("force", "denied"),
    Force.FALSE: pgettext_lazy("force", "called false"),
    Force.UNPROVEN: pgettext_lazy("force", "unproven"),
    Force.IF: pgettext_lazy("force", "if"),
    Force.THEN: pgettext_lazy("force", "then"),
    Force.ALTHOUGH: pgettext_lazy("force", "although"),
    Force.ALL: pgettext_lazy("force", "all"),
    Force.MOST: pgettext_lazy("force", "most"),
    Force.SOME: pgettext_lazy("force", "some"),
    Force.FEW: pgettext_lazy("force", "few"),
}

STATES = dict([*Status.choices, *Job.State.choices])

_NAMED: list[Mapping[Any, Any]] = [STATES, FINDINGS, STANCES, ROLES, OPERATORS, RELATIONS, FORCES]
TERMS = {term: name for names in _NAMED for term, name in names.items()}

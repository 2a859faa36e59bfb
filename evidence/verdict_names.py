"""What people read for each verdict, in an explanation and on a page alike."""

from django.utils.translation import gettext_lazy as _

from evidence.types import Verdict

VERDICT_NAMES = {
    Verdict.SUPPORTED: _("Supported"),
    Verdict.REFUTED: _("Refuted"),
    Verdict.NEI: _("Not enough information"),
    Verdict.DISPUTED: _("Disputed"),
}

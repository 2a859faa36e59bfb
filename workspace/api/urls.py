from django.urls import re_path
from drf_spectacular.views import SpectacularAPIView

from workspace.accounts import api as accounts
from workspace.api.routing import api_router
from workspace.audit.api import AuditEntries
from workspace.dashboard.views import Dashboard
from workspace.decisions.api import CauDecisions, Decisions
from workspace.decisions.desk_api import DeskSettings, Ratings
from workspace.decisions.opinions_api import Opinions
from workspace.jobs.api import Jobs
from workspace.library.api import Documents, FactChecks
from workspace.live.access import STREAM_PATTERN
from workspace.live.api import Events
from workspace.operations.metrics import Metrics
from workspace.privacy import api as privacy
from workspace.queue.api import Queue, SavedViews
from workspace.review.api import Caus
from workspace.review.evidence_api import CauEvidence, Passages, Reports
from workspace.sources.api import Sources
from workspace.team.api import CauDiscussion, Notifications

router = api_router()
router.register("audit", AuditEntries, "api-audit")
router.register("cau", Caus, "api-cau")
router.register("cau", CauDecisions, "api-cau-decisions")
router.register("cau", CauDiscussion, "api-cau-discussion")
router.register("cau", CauEvidence, "api-cau-evidence")
router.register("decisions", Decisions, "api-decision")
router.register("notifications", Notifications, "api-notification")
router.register("opinions", Opinions, "api-opinion")
router.register("passages", Passages, "api-passage")
router.register("privacy", privacy.Privacy, "api-privacy")
router.register("privacy/reports", privacy.ReportFiles, "api-privacy-report")
router.register("privacy/screenshots", privacy.Screenshots, "api-privacy-screenshot")
router.register("queue", Queue, "api-queue")
router.register("ratings", Ratings, "api-rating")
router.register("reports", Reports, "api-report")
router.register("views", SavedViews, "api-view")
router.register("documents", Documents, "api-document")
router.register("fact-checks", FactChecks, "api-fact-check")
router.register("jobs", Jobs, "api-job")
router.register("sources", Sources, "api-source")
router.register("colleagues", accounts.Colleagues, "api-colleague")
router.register("tokens", accounts.Tokens, "api-token")
router.register("users", accounts.Users, "api-user")

urlpatterns = [
    *router.urls,
    re_path(r"^account/?$", accounts.Account.as_view(), name="api-account"),
    re_path(r"^account/password/?$", accounts.AccountPassword.as_view(), name="api-password"),
    re_path(r"^account/totp/?$", accounts.AccountTotp.as_view(), name="api-totp"),
    re_path(r"^account/totp/off/?$", accounts.AccountTotpOff.as_view(), name="api-totp-off"),
    re_path(r"^dashboard/?$", Dashboard.as_view(), name="api-dashboard"),
    re_path(r"^desk/?$", DeskSettings.as_view(), name="api-desk"),
    re_path(rf"^events/{STREAM_PATTERN}/?$", Events.as_view(), name="api-events"),
    re_path(r"^metrics/?$", Metrics.as_view(), name="api-metrics"),
    re_path(r"^schema/?$", SpectacularAPIView.as_view(), name="api-schema"),
]

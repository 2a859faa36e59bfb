from django.urls import re_path
from drf_spectacular.views import SpectacularAPIView
from rest_framework.routers import SimpleRouter

from workspace.accounts.api import Users
from workspace.audit.api import AuditEntries
from workspace.jobs.api import Jobs
from workspace.library.api import Documents, Imports, Sources
from workspace.live.access import STREAM_PATTERN
from workspace.live.api import Events
from workspace.review.api import Caus

router = SimpleRouter()
router.trailing_slash = "/?"
router.register("audit", AuditEntries, "api-audit")
router.register("cau", Caus, "api-cau")
router.register("documents", Documents, "api-document")
router.register("imports", Imports, "api-import")
router.register("jobs", Jobs, "api-job")
router.register("sources", Sources, "api-source")
router.register("users", Users, "api-user")

urlpatterns = [
    *router.urls,
    re_path(rf"^events/{STREAM_PATTERN}/?$", Events.as_view(), name="api-events"),
    re_path(r"^schema/?$", SpectacularAPIView.as_view(), name="api-schema"),
]

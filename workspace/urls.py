from django.contrib.auth.decorators import login_not_required
from django.urls import include, path, register_converter
from django.urls.converters import IntConverter
from django.views.i18n import set_language

from workspace.audit.views import audit_page
from workspace.dashboard.views import dashboard_page
from workspace.decisions import views as decisions
from workspace.jobs.views import job_page, jobs_page
from workspace.library import views as library
from workspace.pages import errors
from workspace.privacy.views import privacy_page
from workspace.queue import views as queue
from workspace.review import views as review
from workspace.sources.views import source_page, sources_page
from workspace.team.views import inbox_page


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"  # Any longer would overflow the database's integers.


register_converter(IdConverter, "id")

urlpatterns = [
    path("", queue.queue_page, name="queue"),
    path("next", queue.next_page, name="next"),
    path("cau/<id:pk>", review.cau_page, name="cau"),
    path("cau/<id:pk>/past", review.past_page, name="past"),
    path("decisions", decisions.decisions_page, name="decisions"),
    path("decisions/<id:pk>", decisions.decision_page, name="decision"),
    path("opinions/<id:pk>", decisions.opinion_page, name="opinion"),
    path("desk", decisions.desk_page, name="desk"),
    path("dashboard", dashboard_page, name="dashboard"),
    path("inbox", inbox_page, name="inbox"),
    path("check", library.paste_page, name="paste"),
    path("documents", library.documents_page, name="documents"),
    path("documents/<id:pk>", library.document_page, name="document"),
    path("screenshots/<id:pk>", library.screenshot_file, name="screenshot"),
    path("library", library.library_page, name="library"),
    path("fact-checks", library.fact_checks_page, name="fact-checks"),
    path("sources", sources_page, name="sources"),
    path("sources/<id:pk>", source_page, name="source"),
    path("jobs", jobs_page, name="jobs"),
    path("jobs/<id:pk>", job_page, name="job"),
    path("audit", audit_page, name="audit"),
    path("privacy", privacy_page, name="privacy"),
    path("", include("workspace.accounts.urls")),
    path("", include("workspace.connectors.urls")),
    path("", include("workspace.exports.urls")),
    path("", include("workspace.imports.urls")),
    path("", include("workspace.spread.urls")),
    path("", include("workspace.stories.urls")),
    path("language", login_not_required(set_language), name="language"),
    path("api/", include("workspace.api.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.i18n import set_language

from workspace.accounts import views as accounts
from workspace.audit.views import audit_page
from workspace.jobs.views import job_page
from workspace.library import views as library
from workspace.pages import errors
from workspace.review import views as review

urlpatterns = [
    path("", review.queue_page, name="queue"),
    path("cau/<int:pk>", review.cau_page, name="cau"),
    path("check", library.paste_page, name="paste"),
    path("documents", library.documents_page, name="documents"),
    path("documents/<int:pk>", library.document_page, name="document"),
    path("screenshots/<int:pk>", library.screenshot_file, name="screenshot"),
    path("library", library.library_page, name="library"),
    path("sources", library.sources_page, name="sources"),
    path("jobs/<int:pk>", job_page, name="job"),
    path("audit", audit_page, name="audit"),
    path("people", accounts.people_page, name="people"),
    path("setup/<str:key>", accounts.setup_page, name="setup"),
    path("sign-in", accounts.sign_in, name="sign-in"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
    path("language", login_not_required(set_language), name="language"),
    path("api/", include("workspace.api.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error

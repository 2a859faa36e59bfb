from django.urls import include, path

from workspace.api.routing import api_router
from workspace.stories import views
from workspace.stories.api import ID, DocumentEvents, DocumentLinks, Narratives

router = api_router()
router.register(f"documents/(?P<document>{ID})/events", DocumentEvents, "api-event")
router.register(f"documents/(?P<document>{ID})/links", DocumentLinks, "api-link")
router.register("narratives", Narratives, "api-narrative")

urlpatterns = [
    path("documents/<id:pk>/events", views.events_page, name="events"),
    path("narratives", views.narratives_page, name="narratives"),
    path("narratives/<id:pk>", views.narrative_page, name="narrative"),
    path("api/", include(router.urls)),
]

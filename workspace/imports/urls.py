from django.urls import include, path

from workspace.api.routing import api_router
from workspace.imports.api import Imports
from workspace.imports.views import import_page, preview_page

router = api_router()
router.register("imports", Imports, "api-import")

urlpatterns = [
    path("import", import_page, name="import"),
    path("import/<id:pk>", preview_page, name="import-preview"),
    path("api/", include(router.urls)),
]

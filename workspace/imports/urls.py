from django.urls import include, path

from workspace.api.routing import api_router
from workspace.imports.api import Imports

router = api_router()
router.register("imports", Imports, "api-import")

urlpatterns = [path("api/", include(router.urls))]

from django.urls import include, path

from workspace.api.routing import api_router
from workspace.connectors import api
from workspace.connectors.views import connectors_page

router = api_router()
router.register("allowed-hosts", api.AllowedHosts, "api-allowed-host")
router.register("cau", api.CauPages, "api-cau-pages")
router.register("connectors", api.Connectors, "api-connector")
router.register("feeds", api.Feeds, "api-feed")
router.register("pages", api.Pages, "api-page")

urlpatterns = [
    path("connectors", connectors_page, name="connectors"),
    path("api/", include(router.urls)),
]

from django.urls import include, path

from workspace.api.routing import api_router
from workspace.spread import api, views

router = api_router()
router.register("cau", api.CauSpread, "api-cau-spread")
router.register("causal/constraints", api.Constraints, "api-constraint")
router.register("causal/graphs", api.Graphs, "api-graph")
router.register("interventions/scenarios", api.Scenarios, "api-scenario")
router.register("interventions/simulate", api.Simulate, "api-simulate")
router.register("spread/imports", api.Imports, "api-spread-import")
router.register("spread/responses", api.Responses, "api-response")
router.register("spread/series", api.SeriesCalls, "api-series")

urlpatterns = [
    path("spread", views.spread_page, name="spread"),
    path("spread/observations", views.observations_page, name="observations"),
    path("spread/simulate", views.simulate_page, name="simulate"),
    path("spread/scenarios", views.scenarios_page, name="scenarios"),
    path("api/", include(router.urls)),
]

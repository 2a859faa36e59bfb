from django.urls import path, re_path

from workspace.exports import api, views

urlpatterns = [
    path("exports", views.exports_page, name="exports"),
    path("cau/<id:pk>/report", views.report_page, name="report"),
    path("api/cau/<id:pk>/export/<file>", api.ClaimExport.as_view(), name="api-claim-export"),
    path(
        "api/exports/annotation.schema.json",
        api.AnnotationSchema.as_view(),
        name="api-annotation-schema",
    ),
    re_path(r"^api/exports/pictures/?$", api.Pictures.as_view(), name="api-pictures"),
    re_path(r"^api/exports/publisher/?$", api.PublisherSettings.as_view(), name="api-publisher"),
    path("api/exports/<file>", api.DeskExport.as_view(), name="api-export"),
]

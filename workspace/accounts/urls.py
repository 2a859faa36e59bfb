from django.contrib.auth.views import LogoutView
from django.urls import path

from workspace.accounts import entrance, oidc, views

urlpatterns = [
    path("people", views.people_page, name="people"),
    path("account", views.account_page, name="account"),
    path("api/docs", views.api_docs_page, name="api-docs"),
    path("setup/<str:key>", entrance.setup_page, name="setup"),
    path("invitation/<str:key>", entrance.invitation_page, name="invitation"),
    path("sign-in", entrance.sign_in_page, name="sign-in"),
    path("sign-in/code", entrance.code_page, name="mfa_authenticate"),  # allauth's name for it.
    path("sign-in/oidc", oidc.start, name="oidc-start"),
    path("sign-in/oidc/callback", oidc.callback, name="oidc-callback"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
]

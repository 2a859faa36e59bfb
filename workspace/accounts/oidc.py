"""Single sign-on. allauth speaks the protocol, and this decides who is let in."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialApp, SocialLogin
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from claims.errors import NotAllowed
from workspace.accounts.links import public_link
from workspace.accounts.models import User
from workspace.accounts.own_actions import link_identity
from workspace.pages.errors import message

logger = logging.getLogger(__name__)


class Exchange(OpenIDConnectOAuth2Adapter):
    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return public_link(request, "oidc-callback")


class Provider(OpenIDConnectProvider):
    oauth2_adapter_class = Exchange


class Gate(DefaultSocialAccountAdapter):
    """Both hooks end the request, so allauth never signs anyone up or stores their profile."""

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        try:
            user = _person_for(sociallogin)
        except NotAllowed as refusal:
            _stop(request, 403, _("You were not signed in"), str(refusal))
        destination = sociallogin.get_redirect_url(request)
        raise ImmediateHttpResponse(perform_login(request, user, redirect_url=destination))

    def on_authentication_error(
        self, request: HttpRequest, provider: Provider, **details: Any
    ) -> NoReturn:
        if fault := details.get("exception"):
            _blame_provider(request, fault)
        advice = _("Single sign-on was cancelled, refused or took too long. Start again.")
        _stop(request, 400, _("You were not signed in"), advice)


def configured_provider(request: HttpRequest) -> Provider | None:
    return next(iter(get_adapter().list_providers(request)), None)


@login_not_required
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    with _talking_to_provider(request) as provider:
        return provider.redirect(request, "login", next_url=get_next_redirect_url(request))


@login_not_required
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    with _talking_to_provider(request) as provider:
        return OAuth2CallbackView.adapter_view(provider.get_oauth2_adapter(request))(request)


def _person_for(login: SocialLogin) -> User:
    verified = [address.email.lower() for address in login.email_addresses if address.verified]
    if not verified:
        raise NotAllowed(
            _("The provider has not verified your e-mail address."),
            _("Verify it there, or sign in with your password."),
        )
    user = User.objects.filter(email__in=verified, is_active=True).first()
    if user is None:
        raise NotAllowed(
            _("No active account here has the address %(email)s.") % {"email": verified[0]},
            _("Ask an admin to add it to yours."),
        )
    issuer, subject = login.provider.app.settings["server_url"], login.account.uid
    if user.oidc_issuer != issuer:
        link_identity(issuer, subject, actor=user)
    elif user.oidc_subject != subject:
        # An address can pass to a new owner, who must not inherit the account.
        raise NotAllowed(
            _("This address is linked to someone else at the provider."),
            _("Ask an admin to remove the address from your account and add it again."),
        )
    return user


@contextmanager
def _talking_to_provider(request: HttpRequest) -> Iterator[Provider]:
    provider = configured_provider(request)
    if provider is None:
        raise Http404
    try:
        yield provider
    # No answer, an answer that is not JSON, or one that lacks a field.
    except (OSError, ValueError, KeyError) as fault:
        _blame_provider(request, fault)


def _blame_provider(request: HttpRequest, fault: Exception) -> NoReturn:
    logger.warning("Single sign-on failed", exc_info=fault)
    advice = _(
        "The provider could not be reached, or its answer was not usable. "
        "Try again, or sign in with your password. An admin can find the cause in the server's log."
    )
    _stop(request, 502, _("Single sign-on is not working"), advice)


def _stop(request: HttpRequest, status: int, heading: str, advice: str) -> NoReturn:
    raise ImmediateHttpResponse(message(request, status, heading, advice))

"""The pages that someone sees before they are signed in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from allauth.account.stages import LoginStageController
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.mfa.stages import AuthenticateStage
from django import forms
from django.contrib.auth import authenticate, login, logout
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from claims.errors import BadValue, Problem
from workspace.accounts.actions import add_first_admin
from workspace.accounts.actors import CommandLine
from workspace.accounts.lockout import counted_guess, forget_guesses
from workspace.accounts.models import User
from workspace.accounts.oidc import configured_provider
from workspace.accounts.own_actions import accept_invitation
from workspace.accounts.tokens import invited_user, is_setup_key, needs_first_admin
from workspace.accounts.totp import check_code
from workspace.audit.log import in_order
from workspace.connectors.actions import change_connector
from workspace.connectors.catalogue import SENDS
from workspace.connectors.models import Name
from workspace.pages.errors import message


class SignInForm(forms.Form):
    username = forms.CharField(max_length=150)
    password = forms.CharField(strip=False, max_length=1000)


class CodeForm(forms.Form):
    code = forms.CharField(max_length=20)


class NewPasswordForm(forms.Form):
    password = forms.CharField(strip=False, max_length=1000)
    password_again = forms.CharField(strip=False, max_length=1000)

    def clean(self) -> None:
        if self.cleaned_data.get("password") != self.cleaned_data.get("password_again"):
            raise forms.ValidationError(_("The two passwords differ. Type them again."))


class SetupForm(NewPasswordForm):
    username = forms.CharField(max_length=150)
    wikipedia = forms.BooleanField(required=False)
    contact = forms.CharField(max_length=200, required=False)
    address = forms.CharField(max_length=2000, required=False)
    allow = forms.BooleanField(required=False)


@login_not_required
@never_cache
def sign_in_page(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST or None)
    destination = get_next_redirect_url(request)
    if form.is_valid():
        with _problems_shown_on(form):
            return _sign_in(request, destination, **form.cleaned_data)
    context = {
        "form": form,
        "next": destination or "",
        "provider": configured_provider(request),
        "needs_first_admin": needs_first_admin(),
    }
    return render(request, "accounts/sign_in.html", context)


@login_not_required
@never_cache
def code_page(request: HttpRequest) -> HttpResponse:
    """allauth sends here each sign-in, of any kind, by someone who has two-step sign-in."""
    stage = LoginStageController.enter(request, AuthenticateStage.key)
    if stage is None or not stage.login.user.has_totp:
        return redirect("sign-in")
    form = CodeForm(request.POST or None)
    if form.is_valid():
        with _problems_shown_on(form):
            check_code(stage.login.user, form.cleaned_data["code"])
            forget_guesses(stage.login.user.username)
            return stage.exit()
    return render(request, "accounts/code.html", {"form": form})


@login_not_required
@never_cache
def invitation_page(request: HttpRequest, key: str) -> HttpResponse:
    person = invited_user(key)
    if person is None:
        return _spent_link(request, _("Sign in, or ask an admin for a new link."))
    form = NewPasswordForm(request.POST or None)
    if form.is_valid():
        with _problems_shown_on(form):
            accept_invitation(key, form.cleaned_data["password"], actor=person)
            logout(request)
            return perform_login(request, person)
    return render(request, "accounts/invitation.html", {"form": form, "person": person})


@login_not_required
def setup_page(request: HttpRequest, key: str) -> HttpResponse:
    if not is_setup_key(key):
        advice = _("Sign in. If there is no admin yet, start the server again for a new link.")
        return _spent_link(request, advice)
    form = SetupForm(request.POST or None)
    if form.is_valid():
        with _problems_shown_on(form):
            login(request, _set_up(form.cleaned_data))
            return redirect("queue")
    return render(request, "accounts/setup.html", {"form": form, "sends": SENDS[Name.WIKIPEDIA]})


def _set_up(given: dict[str, Any]) -> User:
    """All or nothing, so that a mistake about Wikipedia does not spend the link."""
    with in_order():
        # The link was printed by a command, and carries its authority.
        admin = add_first_admin(given["username"], given["password"], actor=CommandLine())
        if given["wikipedia"]:
            settings = {name: given[name] for name in ("contact", "address", "allow")}
            change_connector(Name.WIKIPEDIA, is_on=True, **settings, actor=admin)
    return admin


def _sign_in(
    request: HttpRequest, destination: str | None, username: str, password: str
) -> HttpResponse:
    with counted_guess(username):
        user = authenticate(request, username=User.normalize_username(username), password=password)
        if not isinstance(user, User):
            raise BadValue(
                _("The username or password is wrong."),
                _("Try again, or ask an admin for a link to set a new password."),
            )
    if not user.has_totp:
        forget_guesses(username)
    return perform_login(request, user, redirect_url=destination)


@contextmanager
def _problems_shown_on(form: forms.Form) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        form.add_error(None, str(problem))


def _spent_link(request: HttpRequest, advice: str) -> HttpResponse:
    return message(request, 410, _("This link has been used, or has expired"), advice)

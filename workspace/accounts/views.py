from django import forms
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from claims.errors import Problem
from workspace.accounts.actions import add_first_admin
from workspace.accounts.actors import CommandLine
from workspace.accounts.models import Role, User
from workspace.accounts.permissions import requires
from workspace.accounts.tokens import is_setup_key, needs_first_admin
from workspace.pages.errors import message


class SetupForm(forms.Form):
    username = forms.CharField(max_length=150)
    password = forms.CharField(strip=False, max_length=1000)
    password_again = forms.CharField(strip=False, max_length=1000)

    def clean(self) -> None:
        if self.cleaned_data.get("password") != self.cleaned_data.get("password_again"):
            raise forms.ValidationError(_("The two passwords differ. Type them again."))


sign_in = LoginView.as_view(
    template_name="accounts/sign_in.html", extra_context={"needs_first_admin": needs_first_admin}
)


@login_not_required
def setup_page(request: HttpRequest, key: str) -> HttpResponse:
    if not is_setup_key(key):
        advice = _("Sign in. If there is no admin yet, start the server again for a new link.")
        return message(request, 410, _("This link has been used, or has expired"), advice)
    form = SetupForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, password = form.cleaned_data["username"], form.cleaned_data["password"]
        try:
            # The link was printed by a command, and carries its authority.
            login(request, add_first_admin(name, password, actor=CommandLine()))
        except Problem as problem:
            form.add_error(None, str(problem))
        else:
            return redirect("queue")
    return render(request, "accounts/setup.html", {"form": form})


@requires(Role.ADMIN)
def people_page(request: HttpRequest) -> HttpResponse:
    context = {"people": User.objects.order_by("username"), "roles": Role.choices}
    return render(request, "accounts/people.html", context)

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from claims.errors import BadValue
from workspace.accounts.models import Role, User
from workspace.accounts.permissions import requires, signed_in
from workspace.pages.lists import page_of
from workspace.privacy.actions import preview
from workspace.privacy.people import is_anonymous
from workspace.privacy.places import GROUPS
from workspace.privacy.queries import reports_with_files, screenshots


@never_cache
@requires(Role.ADMIN)
def privacy_page(request: HttpRequest) -> HttpResponse:
    # A preview changes nothing. It is posted to keep the words out of the address.
    if request.method == "POST":
        return render(request, "privacy/preview.html", _preview(request.POST.get("words", "")))
    of_reports = request.GET.get("files") == "reports"
    files = reports_with_files(signed_in(request)) if of_reports else screenshots()
    deactivated = User.objects.filter(is_active=False).order_by("username")
    context = {
        "page": page_of(request, files),
        "of_reports": of_reports,
        "people": [person for person in deactivated if not is_anonymous(person)],
    }
    return render(request, "privacy/privacy.html", context)


def _preview(words: str) -> dict[str, Any]:
    try:
        found = preview(words)
    except BadValue as problem:
        return {"problem": problem}
    counts = [(GROUPS[name][0], count) for name, count in found.records.items()]
    return {"words": words, "counts": counts, "kept_ids": found.kept_ids}

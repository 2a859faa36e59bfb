from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from workspace.accounts.permissions import signed_in
from workspace.live.events import position
from workspace.pages.lists import page_of
from workspace.team.notifying import inbox_of


def inbox_page(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    # Read before the list is, or a notification that came between would be taken as shown.
    own_stream = position(f"user/{user.pk}")
    page = page_of(request, inbox_of(user).order_by("-id"))
    return render(request, "team/inbox.html", {"own_stream": own_stream, "page": page})

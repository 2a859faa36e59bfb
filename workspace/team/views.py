from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from workspace.accounts.permissions import signed_in
from workspace.pages.lists import page_of
from workspace.team.notifying import inbox_of


def inbox_page(request: HttpRequest) -> HttpResponse:
    notifications = inbox_of(signed_in(request)).order_by("-id")
    return render(request, "team/inbox.html", {"page": page_of(request, notifications)})

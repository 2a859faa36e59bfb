from dataclasses import asdict
from datetime import datetime, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from evidence.recalibration import FEWEST_DECISIONS
from workspace.accounts.models import Role
from workspace.accounts.permissions import requires
from workspace.api.input import validated
from workspace.dashboard.figures import figures
from workspace.pages.lists import filters_from
from workspace.queue.filters import STAGES


class Period(serializers.Serializer[None]):
    days = serializers.IntegerField(
        min_value=0, max_value=36500, default=30, help_text="0 for all."
    )


@requires(Role.SUPERVISOR)
def dashboard_page(request: HttpRequest) -> HttpResponse:
    days = filters_from(request, Period)["days"]
    found = figures(_since(days))
    context = {
        "figures": found,
        "days": days,
        "periods": [(7, _("The last 7 days")), (30, _("The last 30 days")), (0, _("All time"))],
        "backlog": [(stage, STAGES[stage], count) for stage, count in found.backlog.items()],
        "points": [{"x": each.belief, "y": each.true} for each in found.calibration.bins],
        "fewest": FEWEST_DECISIONS,
    }
    return render(request, "dashboard/dashboard.html", context)


class Dashboard(APIView):
    read_role = write_role = Role.SUPERVISOR

    @extend_schema(parameters=[Period], responses=dict)
    def get(self, request: Request) -> Response:
        """Backlog, time to decision, override rate, votes, agreement and calibration."""
        return Response(asdict(figures(_since(validated(Period, request.query_params)["days"]))))


def _since(days: int) -> datetime | None:
    return timezone.now() - timedelta(days=days) if days else None

"""What the calls under /api/cau/{id} share. Each subject adds its own."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _
from rest_framework import viewsets
from rest_framework.response import Response

from claims.errors import NotAllowed
from claims.models import Cau
from workspace.accounts.actors import Actor
from workspace.accounts.permissions import signed_in
from workspace.decisions.blindness import hidden_from
from workspace.review.queries import visible_caus
from workspace.review.serializers import CauDetailSerializer


def caus_named(ids: Collection[int], user: Actor) -> list[Cau]:
    """With nothing prefetched, so that an action reads what is so under its lock."""
    caus = Cau.objects.in_bulk(ids)
    if caus.keys() != set(ids):
        raise Http404
    if hidden_from(user).filter(cau__in=ids).exists():
        raise NotAllowed(
            _("You owe a blind second opinion on this claim."), _("Give it, or decline.")
        )
    return [caus[id] for id in dict.fromkeys(ids)]


class CauCalls(viewsets.GenericViewSet[Cau]):
    queryset = Cau.objects.none()
    serializer_class = CauDetailSerializer
    lookup_value_regex = "[0-9]{1,18}"

    def get_queryset(self) -> QuerySet[Cau]:
        return visible_caus(signed_in(self.request))

    def cau(self) -> Cau:
        return caus_named([int(self.kwargs["pk"])], signed_in(self.request))[0]

    def shown(self) -> Response:
        """The CAU as it is now."""
        cau = self.get_queryset().get(pk=self.cau().pk)
        return Response(CauDetailSerializer(cau, context={"request": self.request}).data)

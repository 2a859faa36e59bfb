"""The calls that admins set the desk up with."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from workspace.accounts.models import Role
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated
from workspace.decisions.models import Rating
from workspace.decisions.queries import the_desk
from workspace.decisions.scales import PRESETS, save_rating, set_one_person, use_preset
from workspace.decisions.serializers import RatingSerializer


class DeskSerializer(serializers.Serializer[object]):
    one_person = serializers.BooleanField(help_text="Lets a supervisor sign off their own work.")


class DeskSettings(APIView):
    serializer_class = DeskSerializer
    write_role = Role.ADMIN

    def get(self, request: Request) -> Response:
        return Response(DeskSerializer(the_desk()).data)

    def put(self, request: Request) -> Response:
        set_one_person(**validated(DeskSerializer, request.data), actor=signed_in(request))
        return self.get(request)


class PresetInput(serializers.Serializer[None]):
    name = serializers.ChoiceField(list(PRESETS))


class Ratings(viewsets.ReadOnlyModelViewSet[Rating]):
    queryset = Rating.objects.all()
    serializer_class = RatingSerializer
    write_role = Role.ADMIN

    def create(self, request: Request) -> Response:
        return self._save(Rating(), status=201)

    def update(self, request: Request, pk: str) -> Response:
        return self._save(self.get_object(), status=200)

    @extend_schema(request=PresetInput, responses={204: None})
    @action(detail=False, methods=["post"])
    def preset(self, request: Request) -> Response:
        """Retires the scale, and puts a ready-made one in its place."""
        use_preset(**validated(PresetInput, request.data), actor=signed_in(request))
        return Response(status=204)

    def _save(self, rating: Rating, status: int) -> Response:
        changes = validated(RatingSerializer, self.request.data)
        save_rating(rating, changes, actor=signed_in(self.request))
        return Response(RatingSerializer(rating).data, status=status)

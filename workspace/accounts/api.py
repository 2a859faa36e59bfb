from drf_spectacular.utils import extend_schema
from rest_framework import serializers, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from workspace.accounts.actions import add_user, issue_token
from workspace.accounts.models import Role, User
from workspace.accounts.permissions import signed_in
from workspace.api.input import validated


class UserSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["id", "username", "role", "is_active", "created_at"]


class NewUserSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=150)
    role = serializers.ChoiceField(Role.choices)
    password = serializers.CharField(default=None, trim_whitespace=False, max_length=1000)


class TokenSerializer(serializers.Serializer[None]):
    token = serializers.CharField(help_text="Shown this once.")


class Users(viewsets.ReadOnlyModelViewSet[User]):
    queryset = User.objects.all()
    serializer_class = UserSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(request=NewUserSerializer, responses={201: UserSerializer})
    def create(self, request: Request) -> Response:
        user = add_user(**validated(NewUserSerializer, request.data), actor=signed_in(request))
        return Response(UserSerializer(user).data, status=201)

    @extend_schema(request=None, responses={201: TokenSerializer})
    @action(detail=True, methods=["post"])
    def tokens(self, request: Request, pk: str) -> Response:
        key = issue_token(self.get_object(), actor=signed_in(request))
        return Response({"token": key}, status=201)

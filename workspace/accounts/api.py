from dataclasses import asdict

from django.contrib.auth import update_session_auth_hash
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, viewsets
from rest_framework.authentication import SessionAuthentication
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from workspace.accounts import actions, own_actions
from workspace.accounts import serializers as shapes
from workspace.accounts.links import public_link
from workspace.accounts.models import ApiToken, Role, User
from workspace.accounts.permissions import signed_in
from workspace.accounts.queries import colleagues
from workspace.accounts.tokens import hash_key
from workspace.accounts.totp import make_offer
from workspace.api.input import validated


class Colleagues(mixins.ListModelMixin, viewsets.GenericViewSet[User]):
    """The active people, who can be assigned a claim or mentioned."""

    queryset = colleagues()
    serializer_class = shapes.ColleagueSerializer


class Users(viewsets.ReadOnlyModelViewSet[User]):
    """Everyone who has had an account. For admins."""

    queryset = User.objects.prefetch_related("authenticator_set")
    serializer_class = shapes.UserSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(request=shapes.NewUserSerializer, responses={201: shapes.AddedUserSerializer})
    def create(self, request: Request) -> Response:
        """Adds a person."""
        fields = validated(shapes.NewUserSerializer, request.data)
        if password := fields.pop("password"):
            user = actions.add_user(**fields, password=password, actor=signed_in(request))
            link = None
        else:
            user, key = actions.invite_user(**fields, actor=signed_in(request))
            link = public_link(request, "invitation", key)
        return Response({**shapes.UserSerializer(user).data, "link": link}, status=201)

    @extend_schema(request=shapes.UserDetailsSerializer)
    def update(self, request: Request, pk: str) -> Response:
        """Sets the role and the e-mail address. An address that is left out is removed."""
        details = validated(shapes.UserDetailsSerializer, request.data)
        actions.change_user(self.get_object(), **details, actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=None, responses={201: shapes.InvitationSerializer})
    @action(detail=True, methods=["post"])
    def invitation(self, request: Request, pk: str) -> Response:
        """Makes a one-time link with which the person sets a new password."""
        user = self.get_object()
        key = actions.issue_invitation(user, actor=signed_in(request))
        link = public_link(request, "invitation", key)
        return Response({"username": user.username, "link": link}, status=201)

    @extend_schema(request=shapes.DeactivationSerializer)
    @action(detail=True, methods=["post"])
    def deactivate(self, request: Request, pk: str) -> Response:
        """Ends the person's sessions, tokens and invitation. Their history stays."""
        fields = validated(shapes.DeactivationSerializer, request.data)
        actions.deactivate_user(self.get_object(), **fields, actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def reactivate(self, request: Request, pk: str) -> Response:
        """Lets the person sign in again."""
        actions.reactivate_user(self.get_object(), actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(responses=shapes.UserSerializer)
    @action(detail=True, methods=["delete"])
    def totp(self, request: Request, pk: str) -> Response:
        """Turns off two-step sign-in for someone who has lost their phone."""
        actions.reset_totp(self.get_object(), actor=signed_in(request))
        return self.retrieve(request)

    @extend_schema(request=shapes.NewTokenSerializer, responses={201: shapes.IssuedTokenSerializer})
    @action(detail=True, methods=["post"])
    def tokens(self, request: Request, pk: str) -> Response:
        """Issues an API token that acts as this person."""
        fields = validated(shapes.NewTokenSerializer, request.data)
        key = actions.issue_token(self.get_object(), **fields, actor=signed_in(request))
        token = ApiToken.objects.get(sha256=hash_key(key))
        return Response({**shapes.TokenSerializer(token).data, "token": key}, status=201)


class Tokens(mixins.ListModelMixin, viewsets.GenericViewSet[ApiToken]):
    """The API tokens that work, without their keys. For admins."""

    queryset = ApiToken.objects.select_related("user")
    serializer_class = shapes.TokenSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(responses=shapes.TokenSerializer)
    def destroy(self, request: Request, pk: str) -> Response:
        """Revokes a token."""
        token = self.get_object()
        actions.revoke_token(token, actor=signed_in(request))
        return Response(shapes.TokenSerializer(token).data)


class Account(APIView):
    @extend_schema(responses=shapes.UserSerializer)
    def get(self, request: Request) -> Response:
        """Your own account."""
        return _own_account(request)

    @extend_schema(request=shapes.PreferencesSerializer, responses=shapes.UserSerializer)
    def put(self, request: Request) -> Response:
        """Sets your time zone."""
        fields = validated(shapes.PreferencesSerializer, request.data)
        own_actions.choose_time_zone(**fields, actor=signed_in(request))
        return _own_account(request)


class AccountPassword(APIView):
    @extend_schema(request=shapes.PasswordChangeSerializer, responses=shapes.UserSerializer)
    def post(self, request: Request) -> Response:
        """Changes your password, and ends your other sessions."""
        fields = validated(shapes.PasswordChangeSerializer, request.data)
        own_actions.change_password(**fields, actor=signed_in(request))
        if isinstance(request.successful_authenticator, SessionAuthentication):
            update_session_auth_hash(request, signed_in(request))
        return _own_account(request)


class AccountTotp(APIView):
    @extend_schema(responses=shapes.TotpOfferSerializer)
    def get(self, request: Request) -> Response:
        """A new secret for an authenticator app. Nothing changes until you confirm it."""
        offer = make_offer(signed_in(request))
        return Response(asdict(offer), headers={"Cache-Control": "no-store"})

    @extend_schema(request=shapes.TotpConfirmationSerializer, responses=shapes.UserSerializer)
    def post(self, request: Request) -> Response:
        """Turns on two-step sign-in, given the secret and the code that your app makes of it."""
        fields = validated(shapes.TotpConfirmationSerializer, request.data)
        own_actions.turn_on_totp(**fields, actor=signed_in(request))
        return _own_account(request)


class AccountTotpOff(APIView):
    @extend_schema(request=shapes.ProofSerializer, responses=shapes.UserSerializer)
    def post(self, request: Request) -> Response:
        """Turns off two-step sign-in, given your password or a code."""
        proof = validated(shapes.ProofSerializer, request.data)
        own_actions.turn_off_totp(**proof, actor=signed_in(request))
        return _own_account(request)


def _own_account(request: Request) -> Response:
    return Response(shapes.UserSerializer(signed_in(request)).data)

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from workspace.accounts.models import ApiToken, Role, User
from workspace.accounts.zones import known_zones
from workspace.api.input import OptionalText

_SHOWN_ONCE = "Shown this once."


class Password(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(trim_whitespace=False, max_length=1000, **options)


class ColleagueSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = ["id", "username", "role"]


class UserSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = [
            *ColleagueSerializer.Meta.fields,
            *("email", "time_zone", "has_totp", "is_active", "created_at", "last_login"),
        ]


class AddedUserSerializer(UserSerializer):
    link = serializers.URLField(
        allow_null=True, help_text=f"The invitation, unless a password was given. {_SHOWN_ONCE}"
    )

    class Meta(UserSerializer.Meta):
        fields = [*UserSerializer.Meta.fields, "link"]


class UserDetailsSerializer(serializers.Serializer[None]):
    role = serializers.ChoiceField(Role.choices)
    email = serializers.EmailField(
        default="", allow_blank=True, max_length=254, help_text="For single sign-on."
    )


class NewUserSerializer(UserDetailsSerializer):
    username = serializers.CharField(max_length=150)
    password = Password(default=None, help_text="Leave it out to get an invitation link.")


class DeactivationSerializer(serializers.Serializer[None]):
    reason = OptionalText(max_length=5000)


class InvitationSerializer(serializers.Serializer[None]):
    username = serializers.CharField()
    link = serializers.URLField(help_text=_SHOWN_ONCE)


class NewTokenSerializer(serializers.Serializer[None]):
    name = OptionalText(max_length=100, help_text="What the token is for.")


class TokenSerializer(serializers.ModelSerializer[ApiToken]):
    username = serializers.CharField(source="user.username")

    class Meta:
        model = ApiToken
        fields = ["id", "user", "username", "name", "created_at", "last_used_at"]


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text=_SHOWN_ONCE)

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "token"]


class PreferencesSerializer(serializers.Serializer[None]):
    time_zone = OptionalText(help_text="Such as Asia/Seoul. Blank follows the browser.")

    def validate_time_zone(self, name: str) -> str:
        if name and name not in known_zones():
            raise serializers.ValidationError(_("Give a time zone's name, such as Asia/Seoul."))
        return name


class PasswordChangeSerializer(serializers.Serializer[None]):
    old_password = Password()
    password = Password()


class TotpSecretSerializer(serializers.Serializer[None]):
    secret = serializers.RegexField(r"^[A-Z2-7]{32}$")


class TotpOfferSerializer(TotpSecretSerializer):
    uri = serializers.CharField(help_text="For an authenticator app.")
    qr_code = serializers.CharField(help_text="The same, as the data address of a picture.")


class TotpConfirmationSerializer(TotpSecretSerializer):
    code = serializers.CharField(max_length=20)


class ProofSerializer(serializers.Serializer[None]):
    password = Password(default="", allow_blank=True)
    code = OptionalText(max_length=20)

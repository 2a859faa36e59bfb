from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from claims.readers.dates import ORDERS
from workspace.api.input import OptionalText
from workspace.imports.models import Upload, Use


class Heading(serializers.CharField):
    def __init__(self) -> None:
        super().__init__(required=False, allow_blank=True, max_length=2000)


class ColumnsSerializer(serializers.Serializer[None]):
    """The heading of each field's column. A field left out is guessed, and a blank one has none."""

    text = Heading()
    title = Heading()
    source = Heading()  # type: ignore[assignment]
    author = Heading()
    url = Heading()
    date = Heading()
    id = Heading()


class ChoiceSerializer(serializers.Serializer[None]):
    columns = ColumnsSerializer(required=False)
    date_order = serializers.ChoiceField(ORDERS, default="", allow_blank=True)


class TableChoiceSerializer(ChoiceSerializer):
    file = serializers.CharField(max_length=4000, trim_whitespace=False)
    sheet = OptionalText(max_length=200, trim_whitespace=False)
    skip = serializers.BooleanField(default=False)


class StartImportSerializer(serializers.Serializer[None]):
    tables = serializers.ListField(child=TableChoiceSerializer(), default=list, max_length=200)


class FilesSerializer(serializers.Serializer[None]):
    file = serializers.ListField(
        child=serializers.FileField(allow_empty_file=True), min_length=1, max_length=100
    )
    path = serializers.ListField(
        child=serializers.CharField(max_length=1000),
        default=list,
        help_text="For each file, its name with its folders.",
    )

    def validate(self, given: dict[str, list[object]]) -> dict[str, list[object]]:
        if given["path"] and len(given["path"]) != len(given["file"]):
            raise serializers.ValidationError({"path": _("Give one for each file, or none.")})
        return given


class NewImportSerializer(FilesSerializer, ChoiceSerializer):
    use = serializers.ChoiceField(Use.choices, default=Use.EVIDENCE)
    confidential = serializers.BooleanField(default=False)
    collection = OptionalText(max_length=200)
    then = serializers.ChoiceField(["import", "preview", "wait"], default="import")


class UploadedSerializer(serializers.Serializer[None]):
    id = serializers.IntegerField()
    job = serializers.IntegerField(allow_null=True)


class DateQuestionSerializer(serializers.Serializer[None]):
    column = serializers.CharField()
    value = serializers.CharField()
    readings = serializers.DictField(child=serializers.CharField())


class PreviewSerializer(serializers.Serializer[None]):
    file = serializers.CharField()
    sheet = serializers.CharField()
    count = serializers.IntegerField()
    header = serializers.ListField(child=serializers.CharField())
    rows = serializers.ListField(child=serializers.ListField(child=serializers.CharField()))
    columns = serializers.DictField(child=serializers.CharField())
    questions = DateQuestionSerializer(many=True)


class UploadSerializer(serializers.ModelSerializer[Upload]):
    previews = PreviewSerializer(many=True, allow_null=True)

    class Meta:
        model = Upload
        fields = ["id", "use", "confidential", "collection", "job", "previews"]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("evidence", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="passage",
            name="first_dated",
            field=models.CharField(max_length=32, null=True),
        ),
    ]

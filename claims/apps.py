from django.apps import AppConfig
from django.db.models.signals import post_migrate


class ClaimsConfig(AppConfig):
    name = "claims"

    def ready(self) -> None:
        from claims.trigrams import prepare_trigrams

        post_migrate.connect(prepare_trigrams, sender=self)

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DecisionsConfig(AppConfig):
    name = "workspace.decisions"

    def ready(self) -> None:
        from workspace.decisions.scales import open_desk

        post_migrate.connect(open_desk, sender=self)

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class AuditConfig(AppConfig):
    name = "workspace.audit"

    def ready(self) -> None:
        from workspace.audit.guards import guard_log

        post_migrate.connect(guard_log, sender=self)

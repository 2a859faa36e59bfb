from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class QueueConfig(AppConfig):
    name = "workspace.queue"

    def ready(self) -> None:
        from workspace.audit.log import committing
        from workspace.queue import slots

        pre_migrate.connect(slots.stop_watching, sender=self)
        post_migrate.connect(slots.start_watching, sender=self)
        committing.connect(slots.refresh_slots)

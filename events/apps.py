from django.apps import AppConfig
from django.db.models.signals import post_migrate


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        from events.store import triggers

        post_migrate.connect(triggers.install_after_migrate, sender=self)

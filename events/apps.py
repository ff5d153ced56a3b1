from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_migrate

from games.kit import registry


class EventsConfig(AppConfig):
    name = "events"

    def ready(self) -> None:
        from events.store import triggers

        post_migrate.connect(triggers.install_after_migrate, sender=self)
        for package in settings.TURNLOG_GAMES:
            registry.require_game_from(package)

from django.apps import AppConfig

from games.kit import register
from games.ursuppe.game import GAME


class UrsuppeConfig(AppConfig):
    name = "games.ursuppe"

    def ready(self) -> None:
        register(GAME)

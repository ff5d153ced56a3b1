from django.apps import AppConfig

from games.corgis.game import GAME
from games.kit import register


class CorgisConfig(AppConfig):
    name = "games.corgis"

    def ready(self) -> None:
        register(GAME)

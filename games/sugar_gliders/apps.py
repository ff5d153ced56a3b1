from django.apps import AppConfig

from games.kit import register
from games.sugar_gliders.game import GAME


class SugarGlidersConfig(AppConfig):
    name = "games.sugar_gliders"
    verbose_name = "Sugar Gliders"

    def ready(self) -> None:
        register(GAME)

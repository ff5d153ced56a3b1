from django.apps import AppConfig

from api.accounts.signals import account_deleted


class ChatConfig(AppConfig):
    name = "api.chat"

    def ready(self) -> None:
        from api.chat import commands

        account_deleted.connect(commands.erase)

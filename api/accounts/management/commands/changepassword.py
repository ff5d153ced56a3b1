from getpass import getuser
from typing import Any

from django.contrib.auth.management.commands import changepassword

from api.accounts.commands import revoke_tokens
from api.accounts.models import Player


class Command(changepassword.Command):
    help = "Change a player's password, and revoke their tokens. The username may be in any case."

    def handle(self, *args: Any, **options: Any) -> str | None:
        username = Player.normalize_username(options["username"] or getuser())
        outcome = super().handle(*args, **options | {"username": username})
        revoke_tokens(Player.objects.get(username=username).id)
        return outcome

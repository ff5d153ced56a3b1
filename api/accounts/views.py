from django.db import transaction
from django.http import HttpResponse
from rest_framework.request import Request

from api import limits
from api.accounts import models
from api.accounts.callers import issue_token
from api.accounts.names import LONGEST_NAME
from api.accounts.shapes import NameRequest, Player, Session
from api.http import parsing
from api.http.endpoint import Endpoint, reply
from api.schema.operations import operation


class Guest(Endpoint):
    @operation(
        "create_guest",
        body=NameRequest,
        replies={201: Session},
        example={"name": "Ada"},
        needs_token=False,
    )
    def post(self, request: Request) -> HttpResponse:
        """Start playing under a name, with no password."""
        name = parsing.text("name", parsing.body(request, NameRequest).name, LONGEST_NAME)
        limits.spend("sign_ups", request.META["REMOTE_ADDR"])
        with transaction.atomic():
            account = models.Player.objects.create(name=name)
            return reply(Session(issue_token(account), Player.of(account)), 201)


class Me(Endpoint):
    open_to_banned = ("GET",)

    @operation("get_me", replies={200: Player}, needs_token=True)
    def get(self, request: Request) -> HttpResponse:
        """The player whom the token belongs to."""
        return reply(Player.of(self.player.account()))

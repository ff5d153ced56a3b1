"""For load balancers and supervisors."""

from django.db import connection
from django.http import HttpResponse
from rest_framework.request import Request

from api.http.endpoint import Endpoint, reply


class Alive(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> HttpResponse:
        return reply({"status": "ok"})


class Ready(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> HttpResponse:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM events_match LIMIT 1")
        return reply({"status": "ok"})

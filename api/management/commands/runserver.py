from api.management.commands import serve


class Command(serve.Command):
    help = "The same as serve. Django's own would run no sockets, bots or clocks."

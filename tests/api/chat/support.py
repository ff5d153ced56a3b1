from tests.support.client import ok


def post(client, match, text, **options):
    return client.post(match["url"] + "messages/", {"text": text}, **options)


def say(client, match, text, **options):
    return ok(post(client, match, text, **options), 201)


def texts(client, match, **query):
    return [message["text"] for message in client.every(match["url"] + "messages/", **query)]

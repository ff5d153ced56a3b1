"""Every change to a match's chat. Its readers hear of each one live."""

from api.chat import audience, shapes
from api.chat.models import Message
from api.live import publish


def hide(message: Message) -> None:
    """Take a message from the players' sight. Its text is kept, as evidence."""
    message.removed = True
    message.save(update_fields=["removed"])
    _announce(message)


def _announce(message: Message) -> None:
    frame = shapes.MessageFrame(message.match_id, shapes.Message.of(message))
    publish.to_players(audience.readers_of(message), frame)

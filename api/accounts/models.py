import unicodedata
from datetime import UTC, datetime
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from msgspec import Struct

LONGEST_NAME = 40
LONGEST_USERNAME = 150

FOR_GOOD = datetime(9000, 1, 1, tzinfo=UTC)
"""When a sanction without an end ends."""


class Sanction(Struct, frozen=True):
    """A ban or a mute that is in force. `until` is null when it is for good."""

    reason: str
    until: datetime | None


def validate_username(username: str) -> None:
    folded = Player.normalize_username(username)
    if not (1 <= len(folded) <= LONGEST_USERNAME and folded.isprintable()) or " " in folded:
        raise ValidationError(f"Use 1 to {LONGEST_USERNAME} printable characters, with no spaces.")


def name_for(username: str) -> str:
    """Names are public, so of an email address only the first part is used."""
    return (username.partition("@")[0] or username)[:LONGEST_NAME]


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=Player.normalize_username(username or ""))

    def create_guest(self, name: str) -> "Player":
        return self.create(name=name, password=make_password(None))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        validate_username(username)
        return self.create(
            username=Player.normalize_username(username),
            password=make_password(password),
            name=name_for(username),
            is_staff=True,
            is_superuser=True,
        )


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest is a player without a username."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    username = models.CharField(max_length=LONGEST_USERNAME, null=True, blank=True, unique=True)
    is_staff = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True, help_text="Off once the account is deleted.")
    created_at = models.DateTimeField(auto_now_add=True)

    banned_until = models.DateTimeField(null=True, blank=True)
    ban_reason = models.TextField(blank=True)
    muted_until = models.DateTimeField(null=True, blank=True)
    mute_reason = models.TextField(blank=True)

    objects = PlayerManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Folding can undo the normal form, as it does for ǰ.
        return unicodedata.normalize("NFKC", super().normalize_username(username).casefold())

    @property
    def ban(self) -> Sanction | None:
        return _in_force(self.ban_reason, self.banned_until)

    @property
    def mute(self) -> Sanction | None:
        return _in_force(self.mute_reason, self.muted_until)


def _in_force(reason: str, until: datetime | None) -> Sanction | None:
    if until is None or until <= timezone.now():
        return None
    return Sanction(reason, None if until == FOR_GOOD else until)


class Token(models.Model):
    """Only a token's SHA-256 is kept, so a copy of the database signs nobody in."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"a token of {self.player_id}"


class Block(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="one_block")]

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"

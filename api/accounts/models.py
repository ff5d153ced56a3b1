from datetime import UTC, datetime
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models

FOR_GOOD = datetime(9000, 1, 1, tzinfo=UTC)
"""When a sanction without an end ends."""


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=Player.normalize_username(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = Player(
            username=Player.normalize_username(username),
            name=username[:40],
            is_staff=True,
            is_superuser=True,
        )
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest is a player without a username."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=40)
    username = models.CharField(max_length=150, null=True, blank=True, unique=True)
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
        return super().normalize_username(username).casefold()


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

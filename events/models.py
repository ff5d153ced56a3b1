"""The log's table, and the two that cache it. Write to them only through `events.store`."""

from django.db import models


class MatchRecord(models.Model):
    """A match at the head of its log. `turnlog rebuild` remakes every column."""

    id = models.UUIDField(primary_key=True)
    seq = models.PositiveIntegerField()
    table_json = models.TextField()
    position_json = models.TextField()

    game = models.CharField(max_length=50)
    status = models.CharField(max_length=10)
    listed = models.BooleanField(help_text="Whether strangers find it in the list of matches.")
    has_bots = models.BooleanField()
    invite = models.CharField(max_length=32, null=True, blank=True, unique=True)
    rematch_of = models.UUIDField(null=True, unique=True)
    to_act = models.BigIntegerField(help_text="One bit for each seat.")
    created_at = models.DateTimeField()
    updated_at = models.DateTimeField()

    due_at = models.DateTimeField(null=True)
    due_for = models.CharField(max_length=10, blank=True)

    class Meta:
        db_table = "events_match"
        verbose_name = "match"
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["created_at", "id"], name="match_by_age"),
            models.Index(fields=["status", "created_at", "id"], name="match_by_status"),
            models.Index(
                fields=["game", "status", "created_at", "id"], name="match_by_game_status"
            ),
            models.Index(fields=["game", "created_at", "id"], name="match_by_game"),
            models.Index(
                fields=["due_for", "due_at"],
                name="match_due",
                condition=models.Q(due_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"


class SeatRecord(models.Model):
    """A person's seat, to find their matches by. Moves never touch it."""

    pk = models.CompositePrimaryKey("match", "seat")
    match = models.ForeignKey(MatchRecord, models.CASCADE, related_name="seats", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.UUIDField()
    active = models.BooleanField(help_text="They sit here, and the match has not ended.")

    class Meta:
        db_table = "events_seat"
        indexes = [
            models.Index(fields=["player", "match"], name="seat_by_player"),
            models.Index(
                fields=["player", "match"], name="seat_active", condition=models.Q(active=True)
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.match_id}"


class EventRecord(models.Model):
    """The truth. The database refuses to change or delete these rows."""

    pk = models.CompositePrimaryKey("match", "seq")
    # No constraint: the log must outlive its cache, not depend on it.
    match = models.ForeignKey(
        MatchRecord, models.DO_NOTHING, related_name="events", db_index=False, db_constraint=False
    )
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=20)
    seat = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField()
    payload = models.TextField()

    class Meta:
        db_table = "events_event"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.type} {self.seq} of {self.match_id}"

from django.conf import settings
from django.db import models


class KeptReply(models.Model):
    """The reply to a request that carried an `Idempotency-Key`."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(default=0)
    body = models.TextField()
    created_at = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_reply_per_key")]

    def __str__(self) -> str:
        return self.key

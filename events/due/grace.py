"""Nobody forfeits for being away while the server was.

Each node judges for itself: it calls time only once it has been in touch with the database,
without a break, for the whole grace. Players could then have moved through this node at least.
A node that joins others therefore holds nobody up, since those others go on calling time.
"""

from datetime import datetime, timedelta

from django.conf import settings

LONGEST_SILENCE = timedelta(seconds=5)
"""A longer gap between two contacts is a break: the database hung, or the machine slept."""


class Grace:
    def __init__(self) -> None:
        self.length = timedelta(seconds=settings.TURNLOG_GRACE_SECONDS)
        self._since: datetime | None = None
        self._latest: datetime | None = None

    def in_touch(self, now: datetime) -> None:
        if not self._unbroken(now):
            self._since = now
        self._latest = now

    def out_of_touch(self) -> None:
        self._latest = None

    def over(self, now: datetime) -> bool:
        return self._since is not None and self._unbroken(now) and now >= self._since + self.length

    def _unbroken(self, now: datetime) -> bool:
        return self._latest is not None and now - self._latest <= LONGEST_SILENCE

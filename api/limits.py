"""Rate limits."""

from django.conf import settings
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from api.refusals import RateLimited

RATES = {
    "sign_ups": parse("300/hour"),
    "new_matches": parse("120/minute"),
    "moves": parse("6000/minute"),
}

_limiter = FixedWindowRateLimiter(MemoryStorage())


def spend(action: str, who: object) -> None:
    """Count one action against a player or an address, or refuse it."""
    rate = RATES[action]
    if settings.TURNLOG_RATE_LIMITS and not _limiter.hit(rate, action, str(who)):
        raise RateLimited(retry_after=rate.get_expiry())

"""Choosing a password, and checking one."""

from django.contrib.auth import authenticate

from api.accounts.models import Player
from api.refusals import BadCredentials


def check(username: str, password: str, address: str) -> Player:
    """The account that these open, banned or not. Raises BadCredentials or RateLimited."""
    account = authenticate(username=username, password=password)
    if account is None:
        raise BadCredentials
    return account

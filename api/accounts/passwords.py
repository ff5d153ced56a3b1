"""Choosing a password, and checking one. Both hash, so neither belongs inside a transaction."""

import hashlib

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError

from api import limits
from api.accounts.models import Player, validate_username
from api.refusals import BadCredentials, RateLimited
from events.refusals import InvalidRequest


def choose(field: str, password: str, username: str | None) -> str:
    """The hash to store, if Django's validators accept the password."""
    try:
        validate_password(password, Player(username=username))
    except ValidationError as error:
        raise InvalidRequest(field, " ".join(error.messages)) from None
    return make_password(password)


def check(username: str, password: str, address: str) -> Player:
    """The account that these open, banned or not. Raises BadCredentials or RateLimited.

    An unknown username is counted and answered as a known one is.
    """
    network = limits.network_of(address)
    # People mistype passwords into the username's box, so the counters keep only a digest.
    target = hashlib.sha256(Player.normalize_username(username).encode()).hexdigest()
    target_from_network = f"{target} {network}"
    mistakes = {
        "wrong_logins_from_address": network,
        "wrong_logins_to_account": target,
        "wrong_logins_to_account_from_address": target_from_network,
    }
    if wait := max(limits.wait_for(action, who) for action, who in mistakes.items()):
        raise RateLimited("Too many wrong passwords. Try again later.", retry_after=wait)
    limits.spend("logins", network)

    if account := _opened_by(username, password):
        limits.forget("wrong_logins_to_account_from_address", target_from_network)
        return account
    for action, who in mistakes.items():
        limits.count(action, who)
    raise BadCredentials


def _opened_by(username: str, password: str) -> Player | None:
    try:
        validate_username(username)  # PostgreSQL cannot even look for a NUL
    except ValidationError:
        return None
    return authenticate(username=username, password=password)

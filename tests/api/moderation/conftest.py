import pytest

from tests.api.moderation.desk import Desk


@pytest.fixture
def mo(api):
    """A member of the Moderators group."""
    return Desk(api)


@pytest.fixture
def root(api):
    return Desk(api, "root", superuser=True)

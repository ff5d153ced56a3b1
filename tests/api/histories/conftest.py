import pytest

from tests.api.histories.tables import fix_seeds


@pytest.fixture(autouse=True)
def _same_draws_every_run(monkeypatch):
    fix_seeds(monkeypatch)

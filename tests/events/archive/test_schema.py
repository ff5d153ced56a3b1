import json

import pytest

from tests.events.archive import schema
from tests.events.archive.samples import sample


def test_the_published_schema_is_that_of_the_types():
    schema.validator().check_schema(schema.generated())
    assert json.loads(schema.FILE.read_text()) == schema.generated(), (
        "Run: python manage.py shell -c 'from tests.events.archive.schema import write; write()'"
    )


@pytest.mark.parametrize(
    ("fields", "valid"),
    [({"novelty": 1}, True), ({"draws": None}, False), ({"effects": [{}]}, False)],
)
def test_the_schema_allows_new_fields_but_not_wrong_ones(fields, valid):
    plain = sample("expired")
    plain["events"][0] |= fields
    assert schema.validator().is_valid(plain) == valid

"""The database itself keeps the log append-only.

The triggers are installed after every `migrate`, not by a migration: on SQLite, Django alters
a table by copying it, which silently drops them.
"""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, transaction

_REFUSAL = "'The event log is append-only.'"

_INSTALL = {
    "sqlite": [
        *(
            f"""CREATE TRIGGER IF NOT EXISTS events_refuse_{change} BEFORE {change} ON events_event
                BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END"""
            for change in ("update", "delete")
        ),
        # INSERT OR REPLACE deletes a row without firing its delete trigger.
        f"""CREATE TRIGGER IF NOT EXISTS events_refuse_replace BEFORE INSERT ON events_event
            WHEN EXISTS (SELECT 1 FROM events_event WHERE match_id = NEW.match_id AND seq = NEW.seq)
            BEGIN SELECT RAISE(ABORT, {_REFUSAL}); END""",
    ],
    "postgresql": [
        f"""CREATE OR REPLACE FUNCTION events_refuse() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN RAISE integrity_constraint_violation USING MESSAGE = {_REFUSAL}; END $$""",
        """CREATE OR REPLACE TRIGGER events_refuse_change
           BEFORE UPDATE OR DELETE OR TRUNCATE ON events_event
           FOR EACH STATEMENT EXECUTE FUNCTION events_refuse()""",
    ],
}


def install(using: str = DEFAULT_DB_ALIAS) -> None:
    connection = connections[using]
    with transaction.atomic(using), connection.cursor() as cursor:
        for statement in _INSTALL[connection.vendor]:
            cursor.execute(statement)


def install_after_migrate(using: str, **signal: Any) -> None:
    if "events_event" in connections[using].introspection.table_names():
        install(using)

from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from events import archive
from events.management.support import in_batches, printable, progress, require_database
from events.models import EventRecord
from events.refusals import NoSuchMatch


class Command(BaseCommand):
    help = "Replay every stored match, and name the first event that would differ. Only reads."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("matches", nargs="*", type=UUID, help="match ids (default: all)")

    def handle(self, *args: Any, matches: list[UUID], **options: Any) -> None:
        require_database()
        logs = EventRecord.objects.values_list("match_id", flat=True).distinct()
        ids = matches or in_batches(logs, "match_id")
        audited = differing = 0
        for match_id in progress(ids, "Auditing", len(matches) or logs.count()):
            try:
                fault = archive.audit(match_id)
            except NoSuchMatch:
                raise CommandError(f"There is no match {match_id}.") from None
            audited += 1
            if fault:
                differing += 1
                self.stdout.write(printable(f"{match_id}: {fault}"))
        if differing:
            raise CommandError(f"Matches audited: {audited}. Differing: {differing}.")
        self.stdout.write(f"Matches audited: {audited}. None differs.")

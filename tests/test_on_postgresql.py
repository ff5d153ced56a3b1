import os
import subprocess
import sys

from tests.support.processes import ROOT, environment


def test_what_is_tested_on_sqlite_in_process_holds_on_postgresql_too(postgres):
    """Every test that uses this process's database, run again."""
    settings = environment(TEST_DATABASE_URL=postgres.new_database())
    command = [sys.executable, "-m", "pytest", "-q", "--database-tests", "-p", "no:cacheprovider"]
    run = subprocess.run(command, env=settings, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == os.EX_OK, run.stdout[-6000:]

"""`turnlog CMD` is Django's `manage.py CMD`, wherever Turnlog is installed."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    execute_from_command_line(["turnlog", *sys.argv[1:]])

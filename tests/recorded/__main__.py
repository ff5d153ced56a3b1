import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.recorded.recording import record_missing  # noqa: E402

print(*(record_missing() or ["Nothing is missing."]), sep="\n")

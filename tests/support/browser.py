"""The system's Chromium, driven by Playwright. Import `browser` into a test module to use it."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.support.processes import require

# Without these, each context renders an address bar that nobody sees, on an emulated GPU.
FRUGAL = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,Translate",
    "--disable-gpu",
    "--disable-software-rasterizer",
]


@pytest.fixture(scope="module")
def browser():
    """One per module: while Playwright's event loop runs, Django's ORM refuses this thread."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium, "Chromium")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=FRUGAL)
        yield launched
        launched.close()

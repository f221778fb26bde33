"""Real pages in headless Chromium, against the real dashboard."""

import asyncio

import pytest

from tests.tui.driver import dashboard
from tests.web import browser

playwright = pytest.importorskip("playwright.async_api", reason="Playwright is not installed")
pytestmark = pytest.mark.skipif(
    not browser.CHROMIUM, reason="no Chromium on PATH, and SHIPBOARD_CHROMIUM is not set"
)
expect = playwright.expect

"""Headless Chromium, where there is one."""

import os
import shutil

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
CHROMIUM = os.environ.get("SHIPBOARD_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), "")
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
TV = {"viewport": {"width": 1920, "height": 1080}}


async def launch(playwright):
    return await playwright.chromium.launch(executable_path=CHROMIUM, args=list(_QUIET))

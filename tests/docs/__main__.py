"""Regenerates the manual's tables and pictures: `python -m tests.docs`."""

import asyncio

from tests.docs.pictures import picture
from tests.docs.reference import DOCS, pages

PICTURES = {
    "dashboard": ("witd", (160, 48), "d", "1", "enter"),
    "combat": ("dmd", (160, 48)),
    "small": ("witd", (80, 24), "down"),
}

for path, text in list(pages()):
    path.write_text(text, encoding="utf-8")
for name, scene in PICTURES.items():
    (DOCS / "pictures" / f"{name}.svg").write_text(asyncio.run(picture(*scene)), encoding="utf-8")

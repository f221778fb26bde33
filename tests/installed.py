"""Run by CI with an installed wheel, outside the checkout: every demo opens and takes an action."""

import asyncio
from importlib.resources import files

from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session
from shipboard.tui.app import ShipboardApp


async def play(ruleset):
    session = Session(copy_demo(ruleset))
    before = session.game.campaign.money
    async with ShipboardApp(session).run_test() as pilot:
        await pilot.press("e", "7", "enter")
    assert Session(session.save.path).game.campaign.money == before + 7


assert "site-packages" in str(files("shipboard"))
for name in demos():
    asyncio.run(play(name))
    print(f"The installed {name} demo plays.")

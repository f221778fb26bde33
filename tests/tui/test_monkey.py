"""Random keys and clicks: nothing may raise, and the save must agree with the screen."""

from random import Random
from types import SimpleNamespace

import pytest

from shipboard.engine.keys import Key
from shipboard.storage.folders import copy_demo, demos
from shipboard.storage.session import Session
from shipboard.tui.keymap import Move
from tests.tui.driver import dashboard

LEAVING = (Move.QUIT, Move.HOME, Move.SHARE)
HOTKEYS = [key.value for key in Key] + [move.value[0] for move in Move if move not in LEAVING]
OTHERS = ["enter"] * 12 + ["escape", "down", "up", "left", "right", "tab", "backspace"] * 3
OTHERS += [*"123456+-yn海[", "pagedown", "ctrl+z", "ctrl+w", "home"]


def any_key(rng):
    return rng.choice(HOTKEYS if rng.random() < 0.3 else OTHERS)


async def mash(ruleset, seed, presses):
    rng = Random(seed)
    size = rng.choice([(80, 24), (160, 48), (rng.randint(50, 200), rng.randint(16, 60))])
    campaign = SimpleNamespace(session=Session(copy_demo(ruleset), Random(seed)))
    async with dashboard(campaign, size) as gm:
        app = gm.app
        for turn in range(presses):
            key = any_key(rng)
            spot = app.surface.at(rng.randrange(size[0]), rng.randrange(size[1]))
            if rng.random() < 0.1 and not isinstance(spot.target, str):
                app.act(lambda page, spot=spot: page.click(spot))
            else:
                app.act(lambda page, key=key: page.press(key))
            assert len(app.surface.lines) == size[1], gm.text
            assert "hit a fault" not in gm.text and "panel failed" not in gm.text, gm.text
            if turn % 50 == 0:
                await gm.pilot.pause()
    assert Session(campaign.session.save.path).game.campaign == campaign.session.game.campaign


@pytest.mark.parametrize("ruleset", demos())
async def test_random_keys_and_clicks_break_nothing(ruleset):
    await mash(ruleset, 1, 300)

"""Screens that are short of room, or have too much of it."""

import pytest

from shipboard.drawing.text import Shade
from shipboard.storage import folders
from shipboard.storage.session import create
from tests.tui.driver import dashboard


@pytest.fixture
def ambush(start):
    ships = "ship add Runner blockade-runner skill=1", "ship add Raider pirate-raider skill=-9"
    return start("dmd", *ships, "fight start Runner Raider", "step dice=6,6,1,1")


async def test_position_stays_in_sight_while_it_is_being_spent(ambush):
    ambush.do("set Runner.position 7", "set Raider.position 0")
    async with dashboard(ambush) as gm:
        await gm.answer("63")
        assert "Spend Position" in gm.text
        assert any("Runner 7" in line and "Raider 0" in line for line in gm.lines)


async def test_everything_that_can_be_hit_is_listed_at_once(ambush):
    ambush.do("set Runner.position 0", "set Raider.position 0")
    async with dashboard(ambush) as gm:
        await gm.answer("66")
        assert len(gm.prompt.options) == 8
        assert "1 Gate Core" in gm.text
        assert "8 Bridge" in gm.text
        await gm.type("ord")
        assert "damaged, and a further hit" in gm.text


async def test_the_log_has_the_room_of_the_dice_until_some_are_rolled(ambush):
    async with dashboard(ambush, size=(160, 48)) as gm:
        assert "─ Dice ─" in gm.text
        await gm.command("note a lull")
        assert "─ Dice ─" not in gm.text
        assert any(line.startswith("╭─ Log") and line.count("╮") == 1 for line in gm.lines)


@pytest.fixture
def squadron(start):
    ships = "ship add Flag cruiser", "ship add Escort destroyer ours=yes", "ship add Foe monitor"
    return start("ftl", *ships, "fight start Flag Escort Foe")


async def test_the_ship_that_is_asked_about_is_on_screen(squadron):
    async with dashboard(squadron) as gm:
        for _ in range(6):
            if "for Escort" not in gm.text:
                await gm.press("enter")
        assert "for Escort" in gm.text
        assert "╭─ Escort" in gm.text
        assert "╭─ Foe" in gm.text


async def test_four_kinds_of_loss_fit_on_a_card(squadron):
    squadron.do("set Flag.lost screen,battery-2,fire-control,main-drive")
    squadron.do("contact add Moon 3", "set Flag.status warming")
    async with dashboard(squadron) as gm:
        await gm.press("v")
        assert all(loss in gm.text for loss in ("Screen", "Beam 2", "Firecon", "Drive"))
        assert "▼" not in gm.text


async def test_borrowing_marks_no_value_that_it_left_alone(start):
    campaign = start("witd", "ship add Kestrel upgrades=llewellyn-drive")
    async with dashboard(campaign, size=(160, 48)) as gm:
        await gm.command("borrow swn travel")
        await gm.press("tab")
        assert gm.prompt is None
        (fuel,) = (s for s in gm.app.page.board.spots if s.cell.field.endswith("warp_fuel"))
        assert gm.app.surface.lines[fuel.y][fuel.piece].back is not Shade.CHANGED


async def test_the_home_screen_names_the_game_of_a_campaign_that_was_never_opened():
    create(folders.named("reach"), "swn", "The Far Reach")
    folders.named("torn").write_text("ruleset = ")
    async with dashboard() as gm:
        assert any("The Far Reach" in line and "swn" in line for line in gm.lines)
        assert any("torn" in line and "cannot be read" in line for line in gm.lines)


async def test_with_no_ship_the_key_bar_offers_only_what_works(start):
    async with dashboard(start("dmd")) as gm:
        assert "Add ship" in gm.lines[-1]
        assert "Damage" not in gm.lines[-1]


async def test_left_goes_to_the_hull_itself_and_not_to_the_note_on_its_frame(start):
    async with dashboard(start("dmd", "ship add Runner blockade-runner")) as gm:
        await gm.press("left")
        spot = gm.app.page.board.spot
        assert spot.placed.panel.title == "Hull"
        assert spot.cell != spot.placed.panel.note


async def test_a_changed_figure_is_marked_and_its_neighbour_is_not(squadron):
    async with dashboard(squadron) as gm:
        await gm.command("add Flag.damage 1")
        lines = gm.app.surface.lines
        marked = [piece.text for line in lines for piece in line if piece.back is Shade.CHANGED]
        assert "23/24" in marked
        assert "2 screens" not in marked


async def test_a_lone_ship_is_told_which_key_adds_an_enemy(start):
    async with dashboard(start("ftl", "ship add Flag cruiser")) as gm:
        await gm.press("c")
        assert "Press a to add one" in gm.text


async def test_a_ship_that_has_left_gives_its_place_to_one_still_fighting(squadron):
    squadron.do("fight leave Flag")
    async with dashboard(squadron) as gm:
        await gm.press("c", "c")
        for _ in range(6):
            assert "╭─ Escort" in gm.text
            assert "╭─ Flag" not in gm.text
            await gm.press("S")


async def test_house_rules_line_up_however_long_a_value_is(start):
    async with dashboard(start("dmd")) as gm:
        await gm.press("H")
        prompts = "Show the odds", "Who picks"
        assert len({line.index(p) for p in prompts for line in gm.lines if p in line}) == 1


@pytest.fixture
def duel(start):
    ships = "ship add A free-merchant", "ship add B patrol-boat"
    return start("swn", *ships, "fight start A B dice=8,1")


@pytest.mark.parametrize("height", [32, 35, 38])
async def test_ships_that_face_each_other_are_drawn_to_one_scale(duel, height):
    async with dashboard(duel, (120, height)) as gm:
        bars = [y for y, line in enumerate(gm.lines) for _ in range(line.count(" HP "))]
        assert bars[0] == bars[1]

"""Every demo, at many sizes: each line fills the screen exactly, and nothing vital is hidden."""

from random import Random

import pytest
from rich.cells import cell_len

from shipboard.drawing.battle import lay_out_battle
from shipboard.drawing.dashboard import lay_out_dashboard, main_width
from shipboard.drawing.frames import frame
from shipboard.drawing.sheet import Arrangement
from shipboard.drawing.text import ASCII, clip, span, width_of, wrap
from shipboard.engine import console
from shipboard.engine.history import ledger
from shipboard.engine.log import log
from shipboard.storage.folders import demos
from shipboard.storage.session import Session
from tests.drawing.reading import plain_text


def sheets(ruleset, width, height, **view):
    session = Session(demos()[ruleset])
    game, lines = session.game, list(log(session.game, session.history))
    board = console.dashboard(game, game.active, ledger(session.history))
    yield lay_out_dashboard(board, lines, width, height, Arrangement(**view))
    if game.campaign.fight:
        yield lay_out_battle(console.battle(game, None), lines, width, height, Arrangement(**view))


@pytest.mark.parametrize("ruleset", demos())
def test_no_line_overflows_at_any_size(ruleset):
    rng = Random(ruleset)
    for _ in range(25):
        width, height = rng.randint(50, 240), rng.randint(9, 70)
        for sheet in sheets(ruleset, width, height, page=rng.randrange(8)):
            assert len(sheet.lines) == height
            for line in sheet.lines:
                assert width_of(line) == cell_len("".join(piece.text for piece in line)) <= width


@pytest.mark.parametrize("ruleset", demos())
@pytest.mark.parametrize("size", [(80, 20), (160, 44)])
def test_the_chief_panels_hide_and_cut_nothing(ruleset, size):
    for sheet in sheets(ruleset, *size):
        chief = [placed for placed in sheet.placed if placed.y <= 1]
        assert chief
        assert [placed.panel.title for placed in chief if placed.hidden] == []
        assert plain_text(sheet.lines).translate(ASCII).isascii()


@pytest.mark.parametrize("ruleset", demos())
def test_a_short_prompt_moves_no_panel_and_leaves_no_hole_on_a_roomy_screen(ruleset):
    rng = Random(ruleset)
    for _ in range(12):
        width, height, taken = rng.randint(120, 240), rng.randint(28, 60), rng.randint(1, 3)
        usual = next(sheets(ruleset, width, height))
        short = next(sheets(ruleset, width, height - taken, taken=taken))
        corners = {placed.key: (placed.x, placed.y * bool(placed.x)) for placed in usual.placed}
        assert all(corners[p.key] == (p.x, p.y * bool(p.x)) for p in short.placed)
        assert all(placed.y + placed.height <= short.height for placed in short.placed)
        assert {width_of(line) for line in short.lines} == {width}


@pytest.mark.parametrize("ruleset", demos())
def test_a_menu_over_a_prompt_of_any_length_leaves_no_hole_on_a_roomy_screen(ruleset):
    rng, session = Random(ruleset), Session(demos()[ruleset])
    game, lines = session.game, list(log(session.game, session.history))
    screens = [(lay_out_dashboard, console.dashboard(game, game.active))]
    screens += [(lay_out_battle, console.battle(game, None))] if game.campaign.fight else []
    for lay_out, screen in screens * 20:
        width, height, taken = rng.randint(120, 200), rng.randint(28, 46), rng.randint(0, 8)
        menu = [[span("m" * main_width(screen, width, height))]] * rng.randint(3, 11)
        sheet = lay_out(screen, lines, width, height - taken, Arrangement(menu=menu, taken=taken))
        assert {width_of(line) for line in sheet.lines} == {width}


def test_wrapping_loses_no_word_and_never_overflows():
    rng = Random(1)
    words = ["a", "海鷗海鷗", "Engine Trouble", "x" * 40, "é́", "one two three four five six seven"]
    for _ in range(500):
        pieces = [span(rng.choice(words)) for _ in range(rng.randint(1, 6))]
        width = rng.randint(4, 50)
        lines = wrap(pieces, width)
        assert all(width_of(line) <= width for line in lines)
        assert "".join(plain_text(lines).split()) == "".join(
            "".join(p.text for p in pieces).split()
        )


def test_a_wide_character_is_never_cut_in_half():
    assert plain_text([clip([span("海鷗海鷗")], 6)]) == "海鷗 …"


def test_control_characters_never_reach_the_terminal():
    assert span("a\x1b[2Jb\x9b\u202e").text == "a [2Jb  "


@pytest.mark.parametrize("rows", range(3, 12))
def test_a_menu_of_any_height_leaves_no_gap_beside_the_log_of_a_fight(rows):
    *_, sheet = sheets("dmd", 120, 31, menu=frame([], 60, rows, title=[]))
    assert all(line[0] in "╭│╰" for line in plain_text(sheet.lines[1:]).split("\n"))

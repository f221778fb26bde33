"""What gives way when there is too little room, and how."""

import pytest

from shipboard.drawing.abridging import abridged, first_figures
from shipboard.drawing.bars import rail
from shipboard.drawing.blocks import draw_blocks
from shipboard.drawing.frames import draw_log, draw_panel
from shipboard.drawing.hexmap import hexmap
from shipboard.views.panels import Cell, Gauge, Hex, HexMap, Panel, Step, aside, row
from shipboard.views.screens import LogLine
from tests.drawing.reading import plain_text


@pytest.mark.parametrize("now", range(14))
@pytest.mark.parametrize("width", [50, 80, 160])
def test_a_long_rail_names_or_counts_every_step(now, width):
    steps = [Step(f"Ship {n} ordnance", f"Ship {n} ord", n < now, n == now) for n in range(14)]
    text = plain_text([rail(Cell("Round 1"), steps, width)])
    words = text.replace("✓", "").split()
    counted = sum(int(words[n - 1]) for n, word in enumerate(words) if word in ("done", "more"))
    assert f"▶ Ship {now} ordnance" in text
    assert text.count("Ship") + counted == 14


def test_the_strip_of_other_panels_has_whole_names_and_counts_the_rest():
    foot = ("v", "Drills", "Equipment", "Build", "Cargo", "Ledger")
    lines = draw_panel(Panel("Map", ()), 40, 3, foot=foot).lines
    assert "v Drills · Equipment · Build +2 ─" in plain_text(lines)


def test_extra_rows_that_stand_together_among_the_facts_are_shown_whole_or_not_at_all():
    blocks = [row("top"), aside("a"), aside("b"), aside("c"), row("end")]
    assert plain_text(draw_blocks(blocks, 20, 4)).split() == ["top", "end"]
    assert plain_text(draw_blocks(blocks, 20, 5)).split() == ["top", "a", "b", "c", "end"]
    assert plain_text(draw_blocks(blocks[:-1], 20, 3)).split() == ["top", "a", "b"]


@pytest.mark.parametrize("column", [0, 3, 7])
def test_a_long_name_overhangs_its_hex(column):
    sector = HexMap(8, 2, (Hex(column, 0, Cell("Low Ember")),))
    assert "○ Low Ember" in plain_text(hexmap(sector, 76, 6))


def test_a_log_line_that_half_fits_keeps_its_start():
    log = [LogLine("The newest.", entry=2), LogLine("Raider stops the shot. It banks 4.", entry=1)]
    assert "Raider stops the shot." in plain_text(draw_log(log, 34, 4))


def test_a_description_is_shortened_to_a_sentence_or_a_clause():
    text = "Sell a spare ship, for its price. Any debt is paid first."
    assert abridged(text, 80) == text
    assert abridged(text, 40) == "Sell a spare ship, for its price."
    assert abridged(text, 25) == "Sell a spare ship…"
    assert abridged(text, 15) == "Sell a spare…"


def test_odds_are_never_cut_in_the_middle_of_a_figure():
    assert first_figures("hit 55% · miss 45%", 16) == "hit 55%…"
    assert first_figures("hit 55% · miss 45%", 6) == ""


def test_a_gauge_gives_up_some_bar_to_keep_the_end_of_its_label():
    gauge = Gauge(Cell("Sending 2 restores on 5+"), 2, 6)
    assert plain_text(draw_blocks([gauge], 27, 1)) == "▆▁ Sending 2 restores on 5+"
